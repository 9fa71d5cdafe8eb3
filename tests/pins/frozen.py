"""The frozen values of each record. A new field joins no pin until it is listed here."""


def named(names, **nested):
    return dict.fromkeys(names.split()) | nested


DIGIT = named("code value")
PLACE = named("address name")
LAW = named("code value avoid_arrest")
TEMPERATURE = named("code value fahrenheit celsius")
CLIMATE = named(
    "code seasonal_swing day_night_swing midsummer",
    tilt=named("code value degrees"),
    temperature=TEMPERATURE,
)
WORLD = named(
    "address hex sector subsector x y name uwp bases trade_codes",
    starport=named("code fuel"),
    size=named("code value diameter_miles diameter_km gravity item_slots"),
    atmosphere=DIGIT,
    hydrographics=named("code value percent"),
    population=named("code value inhabitants concentration"),
    government=named(
        "code value", held_by=PLACE, territories=named("name", government=DIGIT, law=LAW)
    ),
    law=LAW,
    tech=DIGIT,
    climate=CLIMATE,
    t5=named(
        "remarks importance economic cultural resource_units nobility bases zone pbg worlds"
        " allegiance stars"
    ),
)
ROUTE = named("jump charted", start=PLACE, end=PLACE)
EVENT = named("kind severity intensity skill_dm hour minutes")
DAY = named("date season", temperature=TEMPERATURE, high=TEMPERATURE, low=TEMPERATURE, event=EVENT)

ANSWERS = {
    "world": WORLD,
    "sector": named("address name", worlds=WORLD, routes=ROUTE, subsectors=PLACE),
    "weather": named("hemisphere place next_date", world=PLACE, climate=CLIMATE, days=DAY),
    "throws": named("name dice modifier result"),
    "journey": named("jumps parsecs"),
}


def frozen(value, fields):
    if fields is None or value is None:
        return value
    if isinstance(value, list):
        return [frozen(each, fields) for each in value]
    return {name: frozen(value[name], inner) for name, inner in fields.items()}


def frozen_answer(answer):
    kind = [kind for kind in ANSWERS if kind in answer][-1]  # `throws` has a `world` beside it
    return frozen(answer[kind], ANSWERS[kind])
