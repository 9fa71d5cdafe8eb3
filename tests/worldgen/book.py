"""The tables and rules, transcribed a second time. Nothing here may come from `worldgen`."""

from itertools import product

DIGITS = "0123456789ABCDEFGHJKLMNPQRSTUVWXYZ"
D6 = range(1, 7)
TWO_D6 = range(2, 13)
PAIRS = list(product(D6, D6))

LOWEST_OCCURRENCE = {"rift": 6, "sparse": 5, "standard": 4, "dense": 3}
STARPORT = dict(zip(TWO_D6, "AAABBCCDEEX", strict=True))
NAVAL_BASE = {"A": 8, "B": 8}
SCOUT_BASE = {"A": 10, "B": 9, "C": 8, "D": 7}

_ROUTES = """
    A-A 1 2 4 5    A-B 1 3 4 5    A-C 1 4 6 -    A-D 1 5 - -    A-E 2 - - -
    B-B 1 3 4 6    B-C 2 4 6 -    B-D 3 6 - -    B-E 4 - - -
    C-C 3 6 - -    C-D 4 - - -    C-E 4 - - -
    D-D 4 - - -    D-E 5 - - -
    E-E 6 - - -
""".split()  # noqa: SIM905
ROUTES = {
    _ROUTES[at]: [int(target) for target in _ROUTES[at + 1 : at + 5] if target != "-"]
    for at in range(0, len(_ROUTES), 5)
}

TECH_DM = {
    "starport": {"A": 6, "B": 4, "C": 2, "X": -4},
    "size": {"0": 2, "1": 2, "2": 1, "3": 1, "4": 1},
    "atmosphere": dict.fromkeys("0123ABCDEF", 1),
    "hydrographics": {"9": 1, "A": 2},
    "population": {"1": 1, "2": 1, "3": 1, "4": 1, "5": 1, "9": 2, "A": 4},
    "government": {"0": 1, "5": 1, "D": -2},
}
DRY_FROM = {"classic": 9, "book77": 10}

TILT_DEGREES = [-90, -50, 0, 1, 3, 15, 20, 25, 30, 50, 90]
TILT_LABELS = 2 * ["Extreme"] + 3 * ["None"] + 4 * ["Slight"] + 2 * ["Extreme"]
TEMPERATURES = [
    ("Frigid", -225),
    ("Cold", -70),
    ("Cold", -10),
    ("Cool", 20),
    ("Cool", 40),
    ("Temperate", 50),
    ("Temperate", 60),
    ("Warm", 80),
    ("Hot", 110),
    ("Hot", 160),
    ("Searing", 220),
    ("Searing", 220),
    ("Inferno", 330),
]
SEVERITY = dict(
    zip(
        TWO_D6,
        ["extreme"] + 3 * ["major"] + 3 * ["moderate"] + 3 * ["minor"] + ["limited"],
        strict=True,
    )
)
SKILL_DM = {"extreme": -4, "major": -3, "moderate": -2, "minor": -1, "limited": 0}


def held(value, low, high=99):
    return max(low, min(high, value))


def route_target(one, other, jump):
    """7 where there is never a route."""
    row = ROUTES.get("-".join(sorted(one + other)), [])
    return row[jump - 1] if jump <= len(row) else 7


def hydrographics_dm(rules, atmosphere):
    return -4 if atmosphere in (0, 1) or atmosphere >= DRY_FROM[rules] else 0


def tech_dm(uwp):
    """Of a UWP as text, whose first six digits are the table's six rows."""
    return sum(row.get(digit, 0) for row, digit in zip(TECH_DM.values(), uwp, strict=False))


def severity_dm(size, atmosphere):
    air = 1 if 1 <= atmosphere <= 5 else -1 if 8 <= atmosphere <= 12 else 0
    return air - (size >= 5) - (size >= 10) - (size >= 15)


def book_2_codes(s, a, h, p, g, tl):
    return _met(
        Ag=4 <= a <= 9 and 4 <= h <= 8 and 5 <= p <= 7,
        Na=a <= 3 and h <= 3 and p >= 6,
        In=a in (0, 1, 2, 4, 7, 9) and p >= 9,
        Ni=p <= 6,
        Ri=a in (6, 8) and 6 <= p <= 8 and 4 <= g <= 9,
        Po=2 <= a <= 5 and h <= 3,
    )


def classic_codes(s, a, h, p, g, tl):
    mongoose = _met(
        As=s == 0,
        Ba=p == 0,
        De=2 <= a <= 9 and h == 0,
        Fl=a >= 10 and h >= 1,
        Ga=6 <= s <= 8 and a in (5, 6, 8) and 5 <= h <= 7,
        Hi=p >= 9,
        Ht=tl >= 12,
        Ic=a <= 1 and h >= 1,
        Lo=1 <= p <= 3,
        Lt=p >= 1 and tl <= 5,
        Va=a == 0,
        Wa=(3 <= a <= 9 or a >= 13) and h >= 10,
    )
    return sorted(book_2_codes(s, a, h, p, g, tl) + mongoose)


def t5_codes(s, a, h, p, g, tl):
    wet = (3 <= a <= 9 or 13 <= a <= 15) and h == 10
    fertile = 4 <= a <= 9 and 4 <= h <= 8
    return _met(
        As=s == 0,
        De=2 <= a <= 9 and h == 0,
        Fl=10 <= a <= 12 and h >= 1,
        Ga=6 <= s <= 8 and a in (5, 6, 8) and 5 <= h <= 7,
        He=3 <= s <= 12 and a in (2, 4, 7, 9, 10, 11, 12) and h <= 2,
        Ic=a <= 1 and h >= 1,
        Oc=s >= 10 and wet,
        Va=a == 0,
        Wa=3 <= s <= 9 and wet,
        Ba=p == 0 and tl == 0,
        Di=p == 0 and tl >= 1,
        Lo=1 <= p <= 3,
        Ni=4 <= p <= 6,
        Ph=p == 8,
        Hi=p >= 9,
        Pa=fertile and p in (4, 8),
        Ag=fertile and 5 <= p <= 7,
        Na=a <= 3 and h <= 3 and p >= 6,
        Pi=a in (0, 1, 2, 4, 7, 9) and p in (7, 8),
        In=a in (0, 1, 2, 4, 7, 9, 10, 11, 12) and p >= 9,
        Po=2 <= a <= 5 and h <= 3,
        Pr=a in (6, 8) and p in (5, 9),
        Ri=a in (6, 8) and 6 <= p <= 8,
    )


TRADE_CODES = {"classic": classic_codes, "book77": book_2_codes}


def _met(**criteria):
    return sorted(code for code, met in criteria.items() if met)
