from hashlib import sha256

import pytest

from schema.text import capitals, compose, fold, read_label, read_name, read_seed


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


def test_a_seed_of_the_most_decomposed_letters_is_valid():
    assert read_seed("\u03b1\u0313\u0300\u0345" * 64) == "\u1f82" * 64


@pytest.mark.parametrize("read", [read_seed, read_name, read_label])
def test_overlong_text_is_refused_without_being_composed(read, monkeypatch):
    monkeypatch.setattr("schema.text.unicodedata", None)
    with pytest.raises(ValueError, match="characters, not 32000"):
        read("\u0301" * 16_000 + "\u0316" * 16_000)


def test_characters_newer_than_unicode_14_neither_combine_nor_fold():
    assert read_seed("a\U0001e08f\u0323") == "a\U0001e08f\u0323"
    assert read_label("\ua7cb") == "\ua7cb"


@pytest.mark.parametrize(
    ("change", "digest"),
    [(compose, "fe6c13d1d57ea8b2"), (fold, "5cab24f2da2485b3"), (capitals, "785eebf44e123411")],
)
def test_every_character_is_treated_as_python_3_11_treats_it(change, digest):
    """The digests are of that Python's own `normalize`, `casefold` and `upper`."""
    characters = map(chr, [*range(0xD800), *range(0xE000, 0x20000)])
    text = "".join(f"a{each}\u0323\u0334{each}{each}\u0307 " for each in characters)
    assert sha256(change(text).encode()).hexdigest()[:16] == digest
