"""Markets, a region's trade and journeys, as REST, GraphQL, files and pages give them."""

import csv
import html
import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.asking import get

SEED = "/v1/1977"
MARKET = f"{SEED}/worlds/0404/market"  # Medina's Prize
JOURNEY = f"{SEED}/worlds/0304/journey"


def rows(client, url):
    return list(csv.DictReader(get(client, url).text.splitlines()))


def in_universe(ask, query):
    return ask(f'{{ universe(seed: "1977") {{ {query} }} }}')["data"]["universe"]


def links(client, url):
    """Each link's words, path and query."""
    found = re.findall(r'<a [^>]*?href="([^"]*)"[^>]*>([^<]*)</a>', get(client, url).text)
    urls = [(html.unescape(words), urlsplit(html.unescape(href))) for href, words in found]
    return [(words, url.path, parse_qs(url.query)) for words, url in urls]


def test_a_market_is_the_same_by_any_way_of_asking(client, ask):
    market = get(client, f"{MARKET}?date=100-1105").json()["market"]
    by_name = get(client, f"{SEED}/worlds/medina's prize/market?date=106-1105")
    assert by_name.json()["market"] == market
    fields = "offer { good price } resale { price } destinations { freight passengers { low } }"
    fields += " export(format: CSV)"
    query = f'world(address: "0404") {{ market(date: "103-1105") {{ {fields} }} }}'
    found = in_universe(ask, query)["world"]["market"]
    assert found == {
        "offer": {key: market["offer"][key] for key in ("good", "price")},
        "resale": [{"price": each["price"]} for each in market["resale"]],
        "destinations": [
            {"freight": each["freight"], "passengers": {"low": each["passengers"]["low"]}}
            for each in market["destinations"]
        ],
        "export": get(client, f"{MARKET}.csv?date=100-1105").text,
    }


def test_a_markets_csv_has_the_offer_each_resale_and_each_destination(client):
    market = get(client, f"{MARKET}?broker=1").json()["market"]
    offer, *others = rows(client, f"{MARKET}.csv?broker=1")
    assert (offer["kind"], int(offer["total"])) == ("offer", market["offer"]["total"])
    assert [(row["kind"], row["good"], int(row["broker_fee"])) for row in others[:36]] == [
        ("resale", each["good"], each["broker_fee"]) for each in market["resale"]
    ]
    assert [(row["destination"], row["freight"], int(row["high"])) for row in others[36:]] == [
        (each["world"]["address"], " ".join(map(str, each["freight"])), each["passengers"]["high"])
        for each in market["destinations"]
    ]
    assert {row["world"] for row in (offer, *others)} == {"0404@0,0"}


@pytest.mark.parametrize("edit", ["0404:Haven", "0404:Haven:X000000-0", "0404:Haven:::zone=R"])
def test_each_heading_of_a_market_names_its_world(client, edit):
    headings = re.findall("^#.*", get(client, f"{MARKET}.md?edit={edit}").text, re.MULTILINE)
    assert len(headings) >= 3
    assert [heading for heading in headings if "Haven" not in heading] == []


def test_a_destination_links_to_its_market_on_arrival_for_the_same_ship(client):
    found = links(client, f"{MARKET}.html?date=360-1105&jump=1&skill=2&broker=1&rules=book77")
    options = {"date": "009-1106", "jump": "1", "skill": "2", "broker": "1", "rules": "book77"}
    query = {name: [value] for name, value in options.items()}
    assert ("Last Straw", f"{SEED}/worlds/0304/market.html", query) in found


def test_the_last_week_of_the_calendar_links_to_no_later_market(client):
    assert "Last Straw" in get(client, f"{MARKET}.html?date=365-9999").text
    assert "Last Straw" not in [
        words for words, *_ in links(client, f"{MARKET}.html?date=365-9999")
    ]


def test_a_regions_trade_is_the_same_in_json_csv_and_graphql(client, ask):
    path = f"{SEED}/subsectors/A/trade"
    trade = get(client, f"{path}?jump=1&limit=3").json()["trade"]
    table = rows(client, f"{path}.csv?jump=1&limit=3")
    assert [(row["start"], int(row["back_speculation"])) for row in table[:3]] == [
        (run["start"]["address"], run["back"]["speculation"]) for run in trade["runs"]
    ]
    assert [row["worlds"].split() for row in table[3:]] == [
        [world["address"] for world in main["worlds"]] for main in trade["mains"]
    ]
    query = 'subsector(address: "A") { trade(jump: 1, limit: 3) { runs { expected } } }'
    found = in_universe(ask, query)["subsector"]
    assert found["trade"]["runs"] == [{"expected": run["expected"]} for run in trade["runs"]]


def test_waypoints_come_by_hex_or_name_with_sectors_and_repeats(client, ask):
    via = ["0404@0,0", "hattippar", "0404", "Last Straw@0,0"]
    joined = get(client, f"{JOURNEY}?by=ship&to=0303&via={', '.join(via)}").json()["journey"]
    hexes = ["0304", "0404", "0403", "0404", "0304", "0303"]
    assert [stop["address"] for stop in joined["stops"]] == [f"{hex}@0,0" for hex in hexes]
    repeated = get(client, f"{JOURNEY}?by=ship&to=0303&via={'&via='.join(via)}")
    assert repeated.json()["journey"] == joined
    listed = ", ".join(f'"{world}"' for world in via)
    journey = f'journey(by: SHIP, to: "0303", via: [{listed}]) {{ days }}'
    query = f'world(address: "0304") {{ {journey} }}'
    found = in_universe(ask, query)["world"]
    assert found["journey"] == {"days": 63}


@pytest.mark.parametrize("avoid", ["RED", "amber,red", "0404", "Medina's Prize"])
def test_avoid_takes_zones_and_worlds(client, avoid):
    url = f"{JOURNEY}?by=ship&to=0505&edit=0404::::zone=R;0504::C555555-5"
    assert "0404@0,0" in get(client, url).text
    assert "0404@0,0" not in get(client, f"{url}&avoid={avoid}").text


def test_a_day_of_arrival_links_to_that_days_market(client):
    query = {"date": ["107-1105"], "jump": ["1"]}
    assert ("107-1105", f"{MARKET}.html", query) in links(
        client, f"{JOURNEY}.html?by=ship&to=0505&date=100-1105"
    )


@pytest.mark.parametrize(
    ("url", "parameter"),
    [
        (f"{MARKET}?broker=5", "broker"),
        (f"{MARKET}?skill=-1", "skill"),
        (f"{MARKET}?jump=7", "jump"),
        (f"{SEED}/sectors/0,0/trade?limit=1001", "limit"),
        (f"{JOURNEY}?to=0404&via=0404,,0403", "via"),
        (f"{JOURNEY}?to=0404&via={','.join(['0404@0,0'] * 33)}", "via"),
        (f"{JOURNEY}?to=0404&avoid=9999", "avoid"),
    ],
)
def test_an_option_out_of_bounds_is_refused_by_name(client, url, parameter):
    response = client.get(url)
    assert (response.status_code, response.json()["parameter"]) == (400, parameter)


@pytest.mark.parametrize(("date", "opens"), [("001-1105", "009-1105"), ("360-1105", "001-1106")])
def test_a_market_links_to_the_first_day_of_its_next_week(client, date, opens):
    query = {"date": [opens], "jump": ["2"]}
    assert (opens, f"{MARKET}.html", query) in links(client, f"{MARKET}.html?date={date}")


def test_a_resale_names_the_inhabited_neighbour_with_a_better_dm(client):
    """Gems take +8 on a rich world, and Cybernetic Parts +4 on a non-industrial or empty one."""
    edit = "0404::A559855-9;0403:Opulence:A569855-9;0405:Void:X559000-0;0304:-;0505:-"
    text = get(client, f"{MARKET}.md?jump=1&skill=1&edit={edit}").text
    better = dict(re.findall(r"^\| \d\d \| (.*?) \|.*\| (.*) \|$", text, re.MULTILINE))
    assert (better["Gems"], better["Cybernetic Parts"]) == ("Opulence (+9)", "")


def test_a_name_to_avoid_is_sought_in_the_journeys_own_sector_too(client):
    worlds = {"0101": "Here", "0102": "Trap", "0103": "There", "0201": "One", "0202": "Two"}
    edit = ";".join(f"{hex}@1,1:{name}:A555555-5" for hex, name in worlds.items())
    url = f"{SEED}/worlds/0101@1,1/journey?by=ship&to=There&avoid=Trap&edit={edit}"
    names = [stop["name"] for stop in get(client, url).json()["journey"]["stops"]]
    assert (len(names), names[-1], "Trap" in names) == (4, "There", False)


def test_a_market_gives_the_ports_own_berthing_where_the_ruleset_has_one(client):
    query = "?rules=mongoose2&uwp=A565655-9"
    fee = get(client, f"{SEED}/worlds/0404{query}").json()["world"]["starport"]["berthing"]

    def berthing(query):
        lines = get(client, f"{MARKET}.txt{query}").text.splitlines()
        return next(line for line in lines if "Berthing" in line).split(maxsplit=1)[1]

    assert berthing(query) == f"Cr{fee:,}"
    assert berthing("?rules=mongoose2&uwp=E565655-9") == "free"
    assert berthing("?rules=mongoose2&uwp=X565655-9") == "no starport"
    assert berthing("?uwp=A565655-9") == "Cr100 for six days"


@pytest.mark.parametrize(
    ("ship", "named"),
    [
        ("yacht", "free-trader"),
        ("scout:hould=5", "did you mean `hold`"),
        ("scout:jump=7", "`jump`"),
        ("scout:funds=lots", "`funds`"),
        ("scout:cargo=11x4", "`hold` is 3"),
    ],
)
def test_a_bad_figure_of_a_ship_is_refused_by_name(client, ship, named):
    problem = get(client, MARKET, 400, ship=ship).json()
    assert problem["parameter"] == "ship"
    assert named in problem["detail"]


def test_a_markets_links_move_the_ship_on_with_its_accounts(client):
    def followed(url, words):
        [(path, query)] = [link for text, *link in links(client, url) if text == words]
        return f"{path}?{urlencode(query, doseq=True)}"

    url = f"{MARKET}.html?rules=mongoose2&ship=far-trader:funds=250000:skill=2"
    market = get(client, url.replace(".html", "")).json()["market"]
    best = max(market["destinations"], key=lambda row: row["load"]["profit"])
    there = followed(url, f"Load and jump to {best['world']['name']}")
    arrived = get(client, there.replace(".html", "")).json()["market"]
    load, ship = best["load"], arrived["ship"]
    assert ship["funds"] == 250_000 + load["income"] - load["earnings"]["goods"] - load["costs"]
    assert ship["cargo"] == [each["cargo"] for each in load["purchases"]] != []

    sale = arrived["sales"][0]
    sold = followed(there, f"Sell {sale['cargo']['good']}")
    after = get(client, sold.replace(".html", "")).json()["market"]["ship"]
    assert (after["funds"], after["cargo"]) == (ship["funds"] + sale["total"], ship["cargo"][1:])


@pytest.mark.parametrize(
    ("figures", "reason"),
    [
        (f"funds=9000000:cargo={','.join(['11x1@100'] * 32)}", "at most 32 lots"),
        ("funds=999999999:cargo=11x1@100", "cannot pass Cr999,999,999"),
        ("funds=-999999999", "cannot pass Cr999,999,999"),
    ],
)
def test_a_market_has_no_link_to_a_ship_that_would_be_refused(client, figures, reason):
    url = f"{MARKET}.html?rules=mongoose2&ship=far-trader:{figures}"
    assert reason in get(client, url).text
    moves = [link for _, *link in links(client, url) if link[0].endswith("/market.html")]
    assert moves
    for path, query in moves:
        get(client, f"{path.removesuffix('.html')}?{urlencode(query, doseq=True)}")


def test_the_settings_form_will_not_turn_a_cargo_into_other_goods(client):
    ship = "far-trader:cargo=11x5@9000"
    page = get(client, f"{SEED}/campaign.html", rules="mongoose2", ship=ship).text
    assert 'name="cargo_rules" value="mongoose2"' in page
    sent = {"page": "/campaign", "ship": ship, "cargo_rules": "mongoose2", "rules": "classic"}
    assert "would become other goods" in get(client, f"{SEED}/go/settings", 400, **sent).text
    get(client, f"{SEED}/go/settings", 302, **sent, trade_rules="mongoose2")
