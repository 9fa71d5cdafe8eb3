"""The editions of the rules: the tables in which they differ. All throw the same dice."""

from dataclasses import dataclass

from schema.choices import Rules
from worldgen.digits import dms
from worldgen.worlds.trade_codes import BOOK_2, MONGOOSE, TradeTable


@dataclass(frozen=True)
class Ruleset:
    description: str
    hydrographics_dm: dict[int, int]  # by atmosphere
    trade: TradeTable


RULESETS = {
    Rules.CLASSIC: Ruleset(
        "Book 3 as the articles give it, with the trade codes of Book 2 and of Mongoose Traveller.",
        hydrographics_dm=dms({"0,1,9+": -4}),
        trade=TradeTable(BOOK_2 + MONGOOSE),
    ),
    Rules.BOOK77: Ruleset(
        "Book 3 as printed in 1977, with the six trade codes of Book 2.",
        hydrographics_dm=dms({"0,1,A+": -4}),
        trade=TradeTable(BOOK_2),
    ),
}
