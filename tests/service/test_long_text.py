"""Composing a run of marks takes time that grows with its square, so length is checked first."""

import unicodedata
from contextlib import suppress

import pytest

from schema.edits import Edits
from schema.errors import RefusalError
from service.operations.registry import OPERATIONS

MARKS = "a" + "\u0301\u0316" * 2500
PARAMETERS = {id(each): each for operation in OPERATIONS for each in operation.all_parameters}


@pytest.fixture
def composed(monkeypatch):
    """The length of each text that is composed."""
    lengths, normalize = [0], unicodedata.normalize

    def measured(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    return lengths


@pytest.mark.parametrize("form", ["{}", "0101@{}", "0101:{}", "0101::::note={}", "{}@1,1"])
def test_no_parameter_composes_a_text_past_its_limit(composed, form):
    for parameter in PARAMETERS.values():
        with suppress(RefusalError):
            parameter.read(form.format(MARKS))
        assert max(composed) < len(MARKS), parameter.name


@pytest.mark.parametrize("sector", [MARKS, "a" + " " * 5000 + "b"])
def test_an_edits_address_is_measured_before_its_sector_is_sought(sector):
    sought = []
    with pytest.raises(ValueError, match="an address has at most"):
        Edits.parse(f"0101@{sector}", sector_called=sought.append)
    assert sought == []
