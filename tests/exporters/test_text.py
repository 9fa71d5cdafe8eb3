import re


def table(text):
    """The rows under the line of dashes, by heading."""
    headings, dashes, *rows = text.split("\n\n")[1].splitlines()
    spans = [slice(*found.span()) for found in re.finditer("-+", dashes)]
    return [{headings[span].strip(): row[span].strip() for span in spans} for row in rows]


def test_a_card_is_name_and_uwp_then_description_and_climate(client):
    query = "uwp=E572366-5&name=Nadir+Prime&climate=52"
    card = client.get(f"/v1/x/world.txt?{query}").text
    description = client.get(f"/v1/x/world?{query}").json()["world"]["description"]
    assert card.splitlines()[0].split() == ["NADIR", "PRIME", "E572366-5"]
    assert "".join(description.split()) in "".join(card.split())
    assert "Climate 52: Cold, -10°F (-23°C)" in card
    assert max(map(len, card.splitlines())) <= 72


def test_weather_is_a_table_of_days(client):
    path = "/v1/x/worlds/0101/weather{}?uwp=B867899-9&days=30"
    days = client.get(path.format("")).json()["weather"]["days"]
    text = client.get(path.format(".txt")).text
    for row, day in zip(table(text), days, strict=True):
        event, sky = day["event"], day["conditions"]["sky"]
        assert (row["Date"], row["Wind"]) == (day["date"], day["conditions"]["wind"])
        assert row["Weather"] == ("{severity} {kind}".format(**event) if event else sky)
        assert f"{day['date']}: {day['summary']}" in " ".join(text.split())


def test_a_column_with_nothing_in_it_is_left_out(client):
    text = client.get("/v1/x/worlds/0101/weather.txt?uwp=B100899-9&climate=25").text
    assert list(table(text)[0]) == ["Date", "Temperature", "Wind", "Visibility", "Weather"]


def test_throws_show_dice_and_dms(client):
    rows = {row["Throw"]: row for row in table(client.get("/v1/1977/worlds/0304/throws.txt").text)}
    size = rows["size"]
    assert size["DM"] == "-2"
    assert sum(map(int, size["Dice"].split())) - 2 == int(size["Result"])


def test_what_the_user_gave_is_not_among_the_throws(client):
    text = client.get("/v1/1977/worlds/0304/throws.txt?uwp=A867977-C&climate=52").text
    names = {row["Throw"] for row in table(text)}
    assert "naval base" in names
    assert names.isdisjoint({"starport", "size", "population", "law", "tech", "temperature"})


def test_a_journey_is_a_table_of_stops(client):
    edit = "0101:Haven:A867899-C;0102:Tarn:C867899-C"
    text = client.get(f"/v1/x/worlds/Haven/journey.txt?to=Tarn&edit={edit}").text
    assert text.startswith("Haven to Tarn: 1 jump, 1 parsec\n")
    assert [(row["Jump"], row["World"], row["Fuel"].split(",")[0]) for row in table(text)] == [
        ("", "Haven", "refined"),
        ("1", "Tarn", "unrefined"),
    ]


def test_only_a_lot_of_several_tons_has_a_price_for_part_of_it(client):
    one, five = (
        " ".join(
            client.get(f"/v1/Oriole/worlds/{at}/market.txt?rules=book81&date=163-1105").text.split()
        )
        for at in ("1613", "0911")
    )
    assert "Radioactives, 1 ton" in one
    assert "for part of it" not in one
    assert "for part of it" in five
