"""The editions of the rules. Each is one module, and one line here."""

from schema.choices import Rules
from worldgen.rulesets.book77 import Book77
from worldgen.rulesets.classic import Classic
from worldgen.rulesets.ruleset import Ruleset

RULESETS: dict[Rules, Ruleset] = {
    Rules.CLASSIC: Classic(),
    Rules.BOOK77: Book77(),
}
