"""A ruleset's tables as records, for those who want to show or check them."""

from collections.abc import Iterable, Iterator

from schema.choices import Rules, Severity
from schema.ehex import EHEX
from schema.filters import UWP_DIGITS
from schema.limits import LONGEST_JUMP
from schema.ships import ShipSpec, ShipType
from schema.tables import (
    Criterion,
    LeastTechRow,
    ModifierRow,
    OccurrenceRow,
    RouteRow,
    SeverityRow,
    StarportRow,
    StepRow,
    Tables,
    TargetRow,
    TradeCodeRow,
)
from schema.trade_tables import GoodRow, PriceRow, TradeTables
from worldgen.core.digits import digits
from worldgen.editions import labels, tables
from worldgen.editions.creation import NAVAL_BASE, SCOUT_BASE
from worldgen.editions.registry import RULESETS
from worldgen.editions.ruleset import LeastTech, Modifier, Ruleset
from worldgen.editions.trade_codes import TradeCode
from worldgen.trade.registry import OWN_TRADE_RULES, TRADE_RULESETS
from worldgen.trade.ruleset import TradeRuleset
from worldgen.trade.ships import build_ship
from worldgen.weather.storms import KINDS


def handbook(name: Rules) -> Tables:
    rules = RULESETS[name]
    return Tables(
        name=name,
        description=rules.description,
        occurrence=[
            OccurrenceRow(density, dm, tables.WORLD_OCCURS)
            for density, dm in tables.DENSITY_DM.items()
        ],
        starports=[_starport(rules, code) for code in tables.PORTS],
        routes=[RouteRow("-".join(pair), [*targets]) for pair, targets in tables.ROUTES.items()],
        size=rules.labels.size[: 10 + 1],
        atmosphere=rules.labels.atmosphere[: 15 + 1],
        hydrographics=rules.labels.hydrographics[: 10 + 1],
        population=rules.labels.population[: 10 + 1],
        government=rules.labels.government[: 15 + 1],
        law=rules.labels.law[: 18 + 1],
        tech=rules.labels.tech[: 18 + 1],
        modifiers=[*_modifiers(rules)],
        trade_codes=[
            TradeCodeRow(row.code, row.label, _criteria(row)) for row in rules.trade_codes.rows
        ],
        tilt=labels.TILT,
        temperature=labels.TEMPERATURE,
        severity=[_severity(*row) for row in dict.fromkeys(tables.SEVERITY.values())],
        weather_kinds=[*KINDS],
        title=rules.title,
        procedure=[StepRow(*step) for step in rules.procedure().items()],
        least_tech=[LeastTechRow(row.level, _criteria(row)) for row in rules.least_tech],
        trade=_trade(TRADE_RULESETS[OWN_TRADE_RULES[name]]),
    )


def _trade(rules: TradeRuleset) -> TradeTables:
    resale = rules.resale_prices.percents
    return TradeTables(
        name=rules.name,
        goods=[GoodRow(**vars(good)) for good in rules.goods],
        price_dice=rules.resale_prices.dice,
        prices=[
            PriceRow(result, percent, resale[result])
            for result, percent in rules.purchase_prices.percents.items()
        ],
        fares=[rules.fares(parsecs) for parsecs in range(1, LONGEST_JUMP + 1)],
        ships=[build_ship(rules, ShipSpec(each)) for each in ShipType],
    )


def _starport(rules: Ruleset, code: str) -> StarportRow:
    targets = rules.targets[code]
    return StarportRow(
        rules.labels.starport[code],
        [throw for throw in range(2, 12 + 1) if rules.starports[throw] == code],
        targets.get(NAVAL_BASE),
        targets.get(SCOUT_BASE),
        [TargetRow(rule.name, target) for rule, target in targets.items()],
        rules.berthing.get(code),
    )


def _severity(severity: Severity, skill_dm: int) -> SeverityRow:
    throws = [throw for throw, row in tables.SEVERITY.items() if row[0] is severity]
    return SeverityRow(severity, throws, skill_dm)


def _modifiers(rules: Ruleset) -> Iterator[ModifierRow]:
    modifiers = list(rules.modifiers())
    first_of_tech = next(each for each in modifiers if each.throw == "tech")
    modifiers += (Modifier("severity", *row) for row in tables.SEVERITY_DM.items())
    for modifier in modifiers:
        if modifier is first_of_tech:
            for code, port in tables.PORTS.items():
                if port.tech_dm:
                    yield ModifierRow("tech", "starport", [code], port.tech_dm, [])
        throw, characteristic, dms, atmospheres = modifier
        only_with = [Criterion("atmosphere", _codes(atmospheres))] if atmospheres else []
        for dm in filter(None, dict.fromkeys(dms.values())):
            codes = _codes(value for value in dms if dms[value] == dm)
            yield ModifierRow(throw, characteristic, codes, dm, only_with)


def _criteria(row: TradeCode | LeastTech) -> list[Criterion]:
    cells = {column: getattr(row, column, "") for column in UWP_DIGITS}
    return [Criterion(column, _codes(digits(cell))) for column, cell in cells.items() if cell]


def _codes(values: Iterable[int]) -> list[str]:
    return [EHEX[value] for value in sorted(values)]
