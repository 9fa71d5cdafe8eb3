"""Checks a file's trade codes against its UWPs."""

from collections.abc import Mapping

from exporters.wording import counted
from readers.report import Kind, Report
from schema.addresses import Hex
from schema.given import Given
from worldgen.rulesets import RULESETS
from worldgen.worlds.trade_codes import T5_CODES

# A file does not say which edition it follows, so a code that any of them gives is right.
_TABLES = (T5_CODES, *(ruleset.trade_codes for ruleset in RULESETS.values()))
_CODES = frozenset(code for table in _TABLES for code in table.codes)


def check_trade_codes(worlds: Mapping[Hex, Given], report: Report) -> None:
    wrong = [(code, hex) for hex, given in worlds.items() for code in _unearned(given)]
    if wrong:
        code, hex = wrong[0]
        detail = (
            f"Kept as written: {counted(len(wrong), 'trade code')} that the world's UWP does not"
            f" earn. The first is {code} at {hex.number}."
        )
        report.note(None, Kind.TRADE_CODES, detail)


def _unearned(given: Given) -> list[str]:
    if given.uwp is None or not given.t5.remarks:
        return []
    earned = {code for table in _TABLES for code in table.classify(given.uwp)}
    return [code for code in given.t5.remarks if code in _CODES and code not in earned]
