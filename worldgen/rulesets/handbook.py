"""A ruleset's tables as records, for those who want to show or check them."""

from collections.abc import Iterable, Iterator, Mapping

from schema.choices import Rules, Severity
from schema.ehex import EHEX
from schema.tables import (
    Criterion,
    ModifierRow,
    OccurrenceRow,
    RouteRow,
    SeverityRow,
    StarportRow,
    Tables,
    TradeCodeRow,
)
from worldgen.digits import digits
from worldgen.rulesets import RULESETS
from worldgen.rulesets.ruleset import Ruleset
from worldgen.weather.storms import KINDS
from worldgen.worlds import labels, tables
from worldgen.worlds.trade_codes import TradeCode


def handbook(name: Rules) -> Tables:
    rules = RULESETS[name]
    return Tables(
        name=name,
        description=rules.description,
        occurrence=[
            OccurrenceRow(density, dm, tables.WORLD_OCCURS)
            for density, dm in tables.DENSITY_DM.items()
        ],
        starports=[_starport(rules, code, port) for code, port in tables.PORTS.items()],
        routes=[RouteRow("-".join(pair), [*targets]) for pair, targets in tables.ROUTES.items()],
        size=rules.labels.size[: 10 + 1],
        atmosphere=rules.labels.atmosphere[: 15 + 1],
        hydrographics=rules.labels.hydrographics[: 10 + 1],
        population=rules.labels.population[: 10 + 1],
        government=rules.labels.government[: 15 + 1],
        law=rules.labels.law[: 18 + 1],
        tech=rules.labels.tech[: 18 + 1],
        modifiers=[*_modifiers(rules)],
        trade_codes=[_trade_code(row) for row in rules.trade_codes.rows],
        tilt=labels.TILT,
        temperature=labels.TEMPERATURE,
        severity=[_severity(*row) for row in dict.fromkeys(tables.SEVERITY.values())],
        weather_kinds=[*KINDS],
    )


def _starport(rules: Ruleset, code: str, port: tables.Port) -> StarportRow:
    throws = sorted(digits(port.throws))
    return StarportRow(rules.labels.starport[code], throws, port.naval_base, port.scout_base)


def _severity(severity: Severity, skill_dm: int) -> SeverityRow:
    throws = [throw for throw, row in tables.SEVERITY.items() if row[0] is severity]
    return SeverityRow(severity, throws, skill_dm)


def _trade_code(row: TradeCode) -> TradeCodeRow:
    criteria = [Criterion(column, _codes(values)) for column, values in row.criteria().items()]
    return TradeCodeRow(row.code, row.label, criteria)


def _modifiers(rules: Ruleset) -> Iterator[ModifierRow]:
    yield from _rows("hydrographics", {"atmosphere": rules.hydrographics_dm})
    for code, port in tables.PORTS.items():
        if port.tech_dm:
            yield ModifierRow("tech", "starport", [code], port.tech_dm)
    yield from _rows("tech", rules.tech_dm)
    yield from _rows("severity", tables.SEVERITY_DM)


def _rows(throw: str, table: Mapping[str, Mapping[int, int]]) -> Iterator[ModifierRow]:
    for characteristic, dms in table.items():
        for dm in filter(None, dict.fromkeys(dms.values())):
            values = [value for value in dms if dms[value] == dm]
            yield ModifierRow(throw, characteristic, _codes(values), dm)


def _codes(values: Iterable[int]) -> list[str]:
    return [EHEX[value] for value in sorted(values)]
