"""Every resource can be reached and used by clicking."""

import io
import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.steps import at, campaign_of, follow, form, heading, pdf_pages, tab
from tests.servers import running

WORLD = "/v1/1977/worlds/0304"
WORLD_TABS = (
    *("Brief", "Society", "Encounters", "Weather", "System", "Surface"),
    *("Animals", "Market", "Shipping", "Journey", "Voyage", "Neighbours", "Throws", "Overview"),
)


def open_every_tab(page):
    name = heading(page).inner_text()
    for words in WORLD_TABS:
        tab(page, words).click()
        expect(tab(page, words)).to_have_attribute("aria-current", "page")
        expect(heading(page)).to_contain_text(name)
        expect(page.locator(".problem")).to_have_count(0)
        page.wait_for_load_state()
        assert page.locator("main img").evaluate_all(
            "all => all.every(img => img.naturalWidth > 0 || img.loading == 'lazy')"
        )


def test_every_page_of_a_world_is_a_tab(visit):
    open_every_tab(visit(f"{WORLD}.html?rules=mongoose2&politics=true"))


def test_a_named_atlas_opens_from_the_front_page_and_reaches_beyond_itself(visit, tmp_path):
    file = tmp_path / "reach.csv"
    file.write_text("Hex,Name,UWP,Notes\n0304,Tarn,B572666-9,The mayor lies\n0305,Ys,A788899-C,\n")
    with running("--atlas", f"reach={file}") as server:
        page = visit("/", base_url=server.url)
        page.get_by_role("link", name="reach").click()
        page.get_by_role("link", name="Tarn", exact=True).click()
        expect(page.locator(".secret")).to_have_text("The mayor lies")
        open_every_tab(page)

        page.get_by_role("navigation", name="Where this is").get_by_role("link").first.click()
        expect(page.locator("#worlds")).to_contain_text(": 2 worlds")
        page.get_by_text("Rules and options").click()
        page.get_by_label("Around your worlds").select_option("seed")
        page.get_by_role("button", name="Change the universe").click()
        expect(page.locator("#worlds")).to_have_text(re.compile(r"\d{3} worlds"))


def test_the_first_screen_of_a_world_has_what_the_brief_says_of_an_arrival(visit, client):
    brief = client.get(f"{WORLD}/brief?date=200-1105").json()["brief"]
    law = client.get(WORLD).json()["world"]["law"]
    page = visit(f"{WORLD}.html?date=200-1105", viewport={"width": 1366, "height": 768})
    essentials = page.locator(".essentials")
    assert brief["fuel"] == ["unrefined", "water"]
    fuel = ["unrefined at the port", "melt local ice"]  # its water is frozen
    wanted = [brief["site"]["name"], *fuel, brief["wear"][:-1], *law["prohibited"]]
    for words in [*wanted, brief["weather"][0]["summary"]]:
        expect(essentials).to_contain_text(words, ignore_case=True)
    for part in (essentials, page.locator(".onward"), page.get_by_alt_text("from orbit")):
        expect(part).to_be_in_viewport(ratio=0.75)


def test_the_way_to_another_world_starts_from_an_empty_form(visit, client):
    stops = client.get(f"{WORLD}/journey?to=0608").json()["journey"]["stops"]
    page = visit(f"{WORLD}.html", java_script_enabled=False)
    assert follow(page, page.get_by_role("link", name="Plan a journey")) == 200
    page.get_by_label("Destination").fill(f"{stops[-1]['name']} ")
    page.get_by_role("button", name="Find the way").click()
    expect(page.locator("tbody a")).to_have_text([stop["name"] for stop in stops])


def test_forms_offer_a_worlds_own_sites_and_terrains(visit, client):
    surface = client.get(f"{WORLD}/surface").json()["surface"]
    town = surface["settlements"][-1]["name"]
    page = visit(f"{WORLD}/weather.html")
    form(page, "Weather").get_by_label("Site", exact=True).select_option(town)
    page.get_by_role("button", name="Show the weather").click()
    expect(page.get_by_role("heading", name="Weather from")).to_contain_text(town)

    tab(page, "Animals").click()
    offered = page.get_by_label("Terrain").locator("option")
    expect(offered.first).to_have_text("Every terrain")
    terrains = {cell["terrain"] for cell in surface["cells"]}
    assert set(offered.evaluate_all("all => all.map(each => each.value)")) == {"", *terrains}


def test_a_sectors_worlds_are_filtered_and_sorted_with_no_script(visit, client):
    url = "/v1/1977/sectors/0,0/worlds?starport=A&population=9-15"
    found = client.get(url).json()["worlds"]
    page = visit("/v1/1977/sectors/0,0.html", java_script_enabled=False)
    search = form(page, "Search")
    search.get_by_label("A", exact=True).check()
    search.get_by_label("Population", exact=True).select_option(label="High: billions")
    search.get_by_role("button", name="Search").click()
    names = page.get_by_role("rowheader")
    assert len(found) > 3
    expect(names).to_have_text([world["name"] for world in found])

    for sign in (-1, 1):
        page.get_by_role("link", name="Tech", exact=True).click()
        in_order = sorted(found, key=lambda world: sign * world["tech"]["value"])
        expect(names).to_have_text([world["name"] for world in in_order])


def test_the_star_map_opens_from_a_world(visit):
    page = visit(f"{WORLD}.html?density=dense", java_script_enabled=False)
    assert follow(page, tab(page, "Star map")) == 200
    expect(page).to_have_url(at("/v1/1977/map.html?density=dense&hex=0304@0,0"))


def test_a_regions_trade_leads_to_its_markets(visit):
    page = visit("/v1/1977/subsectors/A.html")
    tab(page, "Trade").click()
    page.locator("tbody a").first.click()
    expect(heading(page)).to_contain_text("Market at")


def test_a_campaigns_date_travels_with_every_link(visit):
    page = visit(f"{WORLD}.html", java_script_enabled=False)
    form(page, "Campaign date").get_by_label("Date").fill("45-1105 ")
    page.get_by_role("button", name="Set").click()
    page.locator(".onward .lanes a").first.click()
    expect(page.locator(".essentials")).to_contain_text("045-1105")
    page.get_by_role("navigation", name="Where this is").get_by_role("link").last.click()
    page.get_by_role("link", name="Rimward").click()
    page.locator("a.world").first.click()
    page.get_by_role("textbox", name="Name").fill("Haven")
    page.get_by_role("button", name="Change the world").click()
    tab(page, "Brief").click()
    expect(heading(page)).to_have_text(re.compile("Haven .*045-1105"))


def test_rules_and_layers_are_chosen_on_a_regions_page(visit):
    page = visit("/v1/1977/subsectors/F.html?edit=0911:Haven:B572666-9")
    page.get_by_text("Rules and options").click()
    settings = form(page, "Rules and options")
    expect(settings.get_by_label("Rules").locator("option")).to_have_count(5)
    for label, value in (("Rules", "cepheus"), ("Politics", "true"), ("Climates", "mild")):
        settings.get_by_label(label).select_option(value)
    settings.get_by_role("button").click()
    expect(page).to_have_url(re.compile("/subsectors/F.html$"))
    assert campaign_of(page)["options"] == {
        "rules": "cepheus",
        "climates": "mild",
        "politics": "true",
    }

    uwp = page.locator(".viewport text", has_text="B572666-9")
    expect(uwp.first).to_be_visible()
    page.get_by_text("Map layers").click()
    page.get_by_label("UWPs").uncheck()
    follow(page, page.get_by_role("button", name="Redraw"))
    expect(page.locator(".viewport text", has_text="Haven").first).to_be_visible()
    expect(uwp).to_have_count(0)


def handout(visit, kind, known=(), hidden=()):
    page = visit(
        "/v1/hush/subsectors/A.html?edit=0101:Open:A788899-C::note=Spy;0102:Lair:E100100-5;0103:Far:C555555-5"
    )
    page.get_by_text("Handouts", exact=True).click()
    page.get_by_label("Make").select_option(kind)
    for group, names in (("Known worlds", known), ("Hidden worlds", hidden)):
        for name in names:
            page.get_by_role("group", name=group).get_by_label(name).check()
    with page.expect_request(re.compile(r"/subsectors/A\.(pdf|png)")) as asked:
        page.get_by_role("button", name="Make the file").click()
    return page.request.get(asked.value.url).body()


def test_a_handout_holds_only_what_the_party_knows(visit, program):
    text = "".join(pdf_pages(program, handout(visit, "pdf", ["0101 Open"], ["0102 Lair"])))
    assert "Open" in text
    assert [secret for secret in ("hush", "Spy", "Lair", "C555555-5") if secret in text] == []


def test_the_tabletop_map_has_no_frame_and_the_page_gives_its_grids(visit):
    assert Image.open(io.BytesIO(handout(visit, "tabletop"))).size == (722, 1050)
    page = visit("/v1/hush/subsectors/A.html")
    page.get_by_text("Into a virtual tabletop", exact=True).click()
    rows = page.get_by_role("table", name="Grids").get_by_role("row")
    # 8⅓ steps of 69.585 pixels, by 10½ of 79.689.
    expect(rows).to_contain_text(["Grid", "722 × 1050", "505 × 735", "580 × 837"])


@pytest.mark.parametrize("seed", ["Étoile", "Мир"])
def test_a_download_is_named_after_its_seed_its_region_and_its_kind(visit, seed):
    page = visit(f"/v1/{seed}/subsectors/A@-4,-1.html?name=Far Reach")
    for words, name in (
        (".csv Spreadsheet", f"{seed}-Far_Reach-Subsector.csv"),
        (".csv Routes", f"{seed}-Far_Reach-SubsectorRoutes.csv"),
        (".png Tabletop", "Far_Reach-Subsector-tabletop-players.png"),
    ):
        with page.expect_download() as download:
            page.get_by_role("link", name=words).click()
        assert download.value.suggested_filename == name


def test_a_worlds_first_screen_has_a_small_globe(visit):
    globe = visit("/v1/1977/worlds/0304.html").get_by_role("img", name="from orbit")
    expect(globe).to_have_js_property("naturalWidth", 400)


@pytest.mark.parametrize(("typed", "found"), [("c", ["Twelve"]), ("12+", ["Twelve", "Fifteen"])])
def test_the_tech_filter_takes_a_letter_and_an_open_range(visit, typed, found):
    edit = "0101:QqEleven:A788899-B;0102:QqTwelve:A788899-C;0103:QqFifteen:A788899-F"
    page = visit(f"/v1/1977/subsectors/A/worlds.html?edit={edit}")
    page.get_by_label("Name").fill("Qq")
    page.get_by_label("Tech level").fill(typed)
    page.get_by_role("button", name="Search").click()
    expect(page.get_by_role("rowheader")).to_have_text([f"Qq{each}" for each in found])


def test_encounters_go_on_to_the_next_week(visit):
    page = visit("/v1/1977/worlds/0304/encounters.html?date=360-1105&days=7&site=starport")
    page.get_by_role("link", name="Next week").click()
    expect(page.locator(".title")).to_contain_text("002-1106 to 008-1106, at ")


def test_animals_mark_the_terrain_of_the_port(visit, client):
    world = "/v1/1977/worlds/0304"
    site = client.get(f"{world}/weather?site=starport&uwp=A867899-C").json()["weather"]["site"]
    marked = visit(f"{world}/animals.html?uwp=A867899-C").get_by_role("heading", name="starport")
    expect(marked).to_have_text(f"{site['cell']['terrain'].capitalize()}, around the starport")


def test_an_empty_limit_says_what_it_stands_for(visit):
    page = visit("/v1/1977/subsectors/A/trade.html")
    expect(page.get_by_label("Show at most")).to_have_attribute("placeholder", "20")


def test_random_keeps_the_rules_and_no_edit(visit):
    page = visit("/v1/1977/worlds/0304.html?rules=cepheus&politics=true&edit=0304:Haven")
    page.get_by_role("link", name="Random").click()
    expect(page).to_have_url(re.compile(r"/subsectors/A.html\?rules=cepheus&politics=true$"))
