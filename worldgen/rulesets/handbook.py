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
from worldgen.rulesets import RULESETS, Ruleset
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
        starports=[_starport(code, port) for code, port in tables.PORTS.items()],
        routes=[RouteRow("-".join(pair), [*targets]) for pair, targets in tables.ROUTES.items()],
        size=labels.SIZE[: 10 + 1],
        atmosphere=labels.ATMOSPHERE[: 15 + 1],
        hydrographics=labels.HYDROGRAPHICS[: 10 + 1],
        population=labels.POPULATION[: 10 + 1],
        government=labels.GOVERNMENT[: 15 + 1],
        law=labels.LAW[: 18 + 1],
        tech=labels.TECH[: 18 + 1],
        modifiers=[*_modifiers(rules)],
        trade_codes=[_trade_code(row) for row in rules.trade.rows],
        tilt=labels.TILT,
        temperature=labels.TEMPERATURE,
        severity=[_severity(*row) for row in dict.fromkeys(tables.SEVERITY.values())],
        weather_kinds=[*KINDS],
    )


def _starport(code: str, port: tables.Port) -> StarportRow:
    throws = sorted(digits(port.throws))
    return StarportRow(labels.STARPORT[code], throws, port.naval_base, port.scout_base)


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
    yield from _rows("tech", tables.TECH_DM)
    yield from _rows("severity", tables.SEVERITY_DM)


def _rows(throw: str, table: Mapping[str, Mapping[int, int]]) -> Iterator[ModifierRow]:
    for characteristic, dms in table.items():
        for dm in filter(None, dict.fromkeys(dms.values())):
            values = [value for value in dms if dms[value] == dm]
            yield ModifierRow(throw, characteristic, _codes(values), dm)


def _codes(values: Iterable[int]) -> list[str]:
    return [EHEX[value] for value in sorted(values)]
