import pytest

from schema.text import read_label, read_name, read_seed


@pytest.mark.parametrize("seed", ["1977", "Nadir Prime", "...", "50%?#&", "a:b;c", "🎲", "x" * 64])
def test_a_seed_is_kept_as_typed(seed):
    assert read_seed(seed) == seed


def test_a_seed_is_composed_before_it_is_counted():
    assert read_seed("e\u0301" * 64) == "é" * 64


@pytest.mark.parametrize(
    "seed",
    ["", "x" * 65, ".", "..", "a/b", " a", "a\u00a0", "a\nb", "a\0", "a\x85b", "\ufffd", "a\ud800"],
    ids=ascii,
)
def test_a_bad_seed_is_refused(seed):
    with pytest.raises(ValueError, match="a seed"):
        read_seed(seed)


def test_a_name_is_trimmed_and_composed_and_keeps_its_case():
    assert read_name(" Cafe\u0301 d'Or/2 ") == "Café d'Or/2"
    assert read_name("n" * 40) == "n" * 40


@pytest.mark.parametrize("name", ["", " ", "n" * 41, "a:b", "a;b", "a\tb", "a🎲"], ids=ascii)
def test_a_bad_name_is_refused(name):
    with pytest.raises(ValueError, match="a name"):
        read_name(name)


def test_a_label_is_trimmed_composed_and_case_folded():
    assert read_label("  Große CAFE\u0301 ") == "grosse café"
    assert read_label(" ") == ""
    assert read_label("X" * 64) == "x" * 64


@pytest.mark.parametrize("label", ["x" * 65, "a\nb", "\ud800"], ids=ascii)
def test_a_bad_label_is_refused(label):
    with pytest.raises(ValueError, match="a label"):
        read_label(label)
