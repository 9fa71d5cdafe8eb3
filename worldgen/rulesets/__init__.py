"""The editions of the rules. Each is one module, and one line here."""

from schema.choices import Rules
from worldgen.rulesets.book77 import Book77
from worldgen.rulesets.book81 import Book81
from worldgen.rulesets.cepheus import Cepheus
from worldgen.rulesets.classic import Classic
from worldgen.rulesets.mongoose2 import Mongoose2
from worldgen.rulesets.ruleset import Ruleset

RULESETS: dict[Rules, Ruleset] = {
    Rules.CLASSIC: Classic(),
    Rules.BOOK77: Book77(),
    Rules.BOOK81: Book81(),
    Rules.CEPHEUS: Cepheus(),
    Rules.MONGOOSE2: Mongoose2(),
}
