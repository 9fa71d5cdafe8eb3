"""Polities' names and codes. They are frozen, like all names.

Any two polities that touch one sector have their capitals within a block of 8 by 8 subsectors. So
the codes are dealt into 64 hands, one for each place in such a block, and a polity takes a name
that fits a code from its own hand. No polity has to know of another.
"""

from collections import defaultdict
from functools import cache

from schema.polities import PolityKind
from worldgen.core.dice import SeedStreams
from worldgen.core.roller import Roller
from worldgen.names.patterns import Pattern, listed, spaced
from worldgen.names.permutation import permute
from worldgen.names.tongues import TONGUES

BLOCK = 8
_KEY_BYTES = 80

# The two-letter codes to which TravellerMap gives a meaning of its own, in lower case.
STOCK_CODES = frozenset(
    spaced("""
        ac ak al as ax az ba bi bs ca cb cd cl cm cp cr cs ct cu cz da dg dh dn dr es fa fh fl fr fw
        ga gf gi gl go gr gs hc hl hn ho hv hy id im is ja jc jd jh jm jn jo jp jr ju jv kc ke kk kl
        ko kr kt kv kw lk ln lp ls ly ma mc me mi mk ml mn mo mu na nc ow pb pe pl pm pt qu ra re rh
        rm sc sf sl so sr sw sy ta tb tc td tr ug uh va vb vd ve vf vg vh vi vj vk vl vn vo vp vq vr
        vs vt vu vv vw vx wd wi xx zc zh zp zu
    """)
)

EPITHETS = spaced("""
    Abiding Adamant Amaranthine Ancient Argent Ascendant Auric Azure Boreal Brazen Bright Cardinal
    Celestial Cerulean Cobalt Constant Crimson Dawnward Diamond Ebon Eightfold Elder Emerald
    Enduring Eternal Exalted Farther Fifth Fivefold Fourth Gilded Golden Halcyon Harmonious High
    Illustrious Imperishable Indigo Inner Iron Ivory Jade Lambent Lucent Meridian New Ninefold
    Obsidian Old Onyx Opal Outer Perpetual Radiant Reformed Resolute Restored Sable Saffron Sapphire
    Scarlet Second Serene Sevenfold Silver Sovereign Steadfast Sublime Third Topaz Twilight Umbral
    Unbroken Undivided Vermilion Vigilant Viridian White
""")

# fmt: off
FORMS = {
    #                        of a great power                      of a lesser one
    PolityKind.EMPIRE:       ("Empire, Imperium, Throne, Dynasty", "Duchy, Principality, Kingdom"),
    PolityKind.REPUBLIC:     ("Republic, Commonwealth, Union",     "Republic, Commonwealth"),
    PolityKind.FEDERATION:   ("Federation, Confederation",         "Federation, Assembly, Cantons"),
    PolityKind.LEAGUE:       ("League, Alliance, Concord",         "League, Compact, Pact, Worlds"),
    PolityKind.CORPORATE:    ("Combine, Consortium",               "Company, Syndicate, Holdings"),
    PolityKind.TECHNOCRACY:  ("Technocracy, Ascendancy",           "Technate, Collegium, Guilds"),
    PolityKind.BUREAUCRACY:  ("Directorate, Union, Coalition",     "Mandate, Authority, Polity"),
    PolityKind.DICTATORSHIP: ("Hegemony, Dominion, Autarchy",      "Protectorate, Domain, Regency"),
    PolityKind.THEOCRACY:    ("Theocracy, Communion",              "Covenant, Synod, See"),
}
# fmt: on


def hand_of(streams: SeedStreams, across: int, down: int) -> list[str]:
    """List the codes that a capital may have in a subsector, numbered over the plane."""
    codes, key = list(_words()), streams.raw("codes of polities", (0, 0), _KEY_BYTES)
    slots = range(across % BLOCK * BLOCK + down % BLOCK, len(codes), BLOCK * BLOCK)
    return [codes[permute(slot, len(codes), key, 0)] for slot in slots]


def throw_word(roller: Roller, codes: list[str]) -> tuple[str, str]:
    """Throw one of the codes, and a word that it stands for."""
    code, word = roller.choose([(code, word) for code in codes for word in _words()[code]])
    return code, roller.choose(word.frames).replace("*", word.words[0])


def throw_name(roller: Roller, word: str, kind: PolityKind, great: bool) -> str:
    form = roller.choose(listed(FORMS[kind][0 if great else 1]))
    turned = word not in EPITHETS and roller.one_in(3)
    return f"{form} of {word}" if turned else f"{word} {form}"


@cache
def _words() -> dict[str, list[Pattern]]:
    """Group the stems by code: their initial and the next letter that makes no stock code."""
    words = defaultdict(list)
    for stems, frames in (*TONGUES, Pattern(EPITHETS)):
        for stem in stems:
            codes = (stem[0] + letter for letter in stem[1:] if letter.isalpha())
            if code := next((code for code in codes if code.lower() not in STOCK_CODES), None):
                words[code].append(Pattern((stem,), frames))
    return dict(sorted(words.items()))
