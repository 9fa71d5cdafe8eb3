"""The later editions, transcribed a second time. Nothing here may come from `worldgen`.

Each function takes the sums of the dice, by the throw's name, and gives the book's result.
"""

from tests.worldgen import book
from tests.worldgen.book import DIGITS, held

PORTS = dict(zip(range(2, 12), "XEEDDCCBBA", strict=True))
GRAVITY = [0.05, 0.15, 0.25, 0.35, 0.45, 0.7, 0.9, 1, 1.25, 1.4]
BANDS = {"frozen": "01", "cold": "23", "temperate": "4567", "hot": "89", "boiling": "ABC"}
MONGOOSE_PORTS = {
    "A": {"highport": 6, "military base": 8, "naval base": 8, "scout base": 10},
    "B": {"highport": 8, "military base": 8, "naval base": 8, "scout base": 9},
    "C": {"highport": 10, "military base": 10, "scout base": 9},
    "D": {"highport": 12, "scout base": 8, "corsair base": 12},
    "E": {"corsair base": 10},
    "X": {"corsair base": 10},
}
BERTHING = {"A": 1000, "B": 500, "C": 100, "D": 10, "E": 0, "X": 0}


def book81(t):
    size, air = _size_and_air(t)
    dry = 4 if air <= 1 or air >= 10 else 0
    water = held(t["hydrographics"] - 7 + air - dry, 0, 10) if size else 0
    people = t["population"] - 2
    rulers = held(t["government"] - 7 + people, 0, 15)
    law = held(t["law"] - 7 + rulers, 0, 18)
    start = _written(book.STARPORT[t["starport"]], size, air, water, people, rulers, law)
    return f"{start}-{DIGITS[held(t['tech'] + book.tech_dm(start), 0, 18)]}"


def cepheus(t):
    size, air = _size_and_air(t)
    dry = 4 if air in (0, 1, 10, 11, 12) else 2 if air == 14 else 0
    water = held(t["hydrographics"] - 7 + size - dry, 0, 10) if size > 1 else 0
    dm = (
        {6: 3, 5: 1, 8: 1}.get(air, 0) - (size <= 2) - 2 * (air >= 10) - 2 * (not water and air < 3)
    )
    people = held(t["population"] - 2 + dm, 0, 10)
    port = PORTS[held(t["starport"] - 7 + people, 2, 11)]
    if not people:
        return _written(port, size, air, water, 0, 0, 0) + "-0"
    rulers = held(t["government"] - 7 + people, 0, 15)
    law = held(t["law"] - 7 + rulers, 0, 18) if rulers else 0
    tech = t["tech"] + _tech_dm(port, size, air, water, rulers)
    tech += (people <= 5) + (people == 9) + 2 * (people == 10)
    if water in (0, 10) and people >= 6:
        tech = max(tech, 4)
    if air in (4, 7, 9):
        tech = max(tech, 5)
    if air <= 3 or air in (10, 11, 12) or (air in (13, 14) and water == 10):
        tech = max(tech, 7)
    return f"{_written(port, size, air, water, people, rulers, law)}-{DIGITS[held(tech, 0, 18)]}"


def mongoose2(t):
    size, air = _size_and_air(t)
    dry = 4 if air <= 1 or air >= 10 else 0
    if air != 13:
        dry += {"hot": 2, "boiling": 6}.get(band(t["temperature"], air), 0)
    water = held(t["hydrographics"] - 7 + air - dry, 0, 10) if size > 1 else 0
    people = t["population"] - 2
    port = PORTS[held(t["starport"] + (-2, -2, -2, -1, -1, 0, 0, 0, 1, 1, 2)[people], 2, 11)]
    if not people:
        return _written(port, size, air, water, 0, 0, 0) + "-0"
    rulers = held(t["government"] - 7 + people, 0, 15)
    law = held(t["law"] - 7 + rulers, 0, 18)
    tech = t["tech"] + _tech_dm(port, size, air, water, rulers)
    tech += (0, 1, 1, 1, 1, 1, 0, 0, 1, 2, 4)[people]
    return f"{_written(port, size, air, water, people, rulers, law)}-{DIGITS[held(tech, 0, 18)]}"


UWPS = {"book81": book81, "cepheus": cepheus, "mongoose2": mongoose2}


def band(throw, air):
    result = throw + (0, 0, -2, -2, -1, -1, 0, 0, 1, 1, 2, 6, 6, 2, -1, 2)[air]
    return list(BANDS)[(result > 2) + (result > 4) + (result > 9) + (result > 11)]


def life_support(air):
    return (8, 8, 5, 5, 3, 0, 0, 3, 0, 3, 8, 9, 10, 5, 5, 8)[air]


def codes(rules, s, a, h, p, g, law, tl):
    if rules == "book81":
        more = {"As": s == 0, "Ic": a <= 1 and h >= 1, "Va": a == 0}
        more |= {"De": a >= 2 and h == 0, "Wa": h == 10}
        return sorted(book.book_2_codes(s, a, h, p, g, tl) + [code for code in more if more[code]])
    met = dict.fromkeys(book.classic_codes(s, a, h, p, g, tl), True)
    met |= {"Ni": 4 <= p <= 6, "As": s == a == h == 0, "Ba": p == g == law == 0}
    if rules == "mongoose2":
        met["In"] = a in (0, 1, 2, 4, 7, 9, 10, 11, 12) and p >= 9
    else:
        met |= {"De": a >= 2 and h == 0, "Wa": h == 10, "Lt": tl <= 5}
        met["Ga"] = a in (5, 6, 8) and 4 <= h <= 9 and 4 <= p <= 8
        met["Ri"] = a in (6, 8) and 6 <= p <= 8
    return sorted(code for code in met if met[code])


def _size_and_air(t):
    size = t["size"] - 2
    return size, held(t["atmosphere"] - 7 + size, 0, 15) if size else 0


def _tech_dm(port, size, air, water, rulers):
    return (
        book.tech_dm(_written(port, size, air))
        + {0: 1, 9: 1, 10: 2}.get(water, 0)
        + {0: 1, 5: 1, 7: 2, 13: -2, 14: -2}.get(rulers, 0)
    )


def _written(port, *values):
    return port + "".join(DIGITS[value] for value in values)
