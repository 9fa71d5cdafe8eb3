"""The endless map. Its URL tells where it is: x and y in hexes, and a hex's height in pixels."""

import re
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from exporters.drawing.picture import channels
from exporters.maps.palette import SCREEN, mix
from tests.browser.steps import campaign_of
from tests.browser.test_importing import with_notes
from tests.servers import running

MAP = "/v1/1977/map.html"
SMALL = {"viewport": {"width": 700, "height": 560}}
PHONE = {"viewport": {"width": 390, "height": 700}, "has_touch": True, "is_mobile": True}
HAVEN = "edit=0304:Haven:A867899-C:55"  # a garden, at x = 2 and y = -36


def settle(page):
    expect(page.locator("canvas")).to_have_attribute("aria-busy", "false")
    return page


def position(page):
    settle(page).wait_for_timeout(500)  # the URL follows once the map has rested
    return [float(each) for each in page.evaluate("location.hash")[1:].split(",")]


def middle(page):
    box = page.locator("canvas").bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def colour_at(page, across, down):
    """So many pixels from the middle."""
    script = """(canvas, [x, y]) => [...canvas.getContext("2d")
        .getImageData(canvas.width / 2 + x, canvas.height / 2 + y, 1, 1).data]"""
    return "#" + bytes(page.locator("canvas").evaluate(script, [across, down])[:3]).hex()


def areas_asked(page):
    asked = []
    page.on("request", lambda it: "/area?" in it.url and asked.append(it))
    return asked


def query_of(request):
    return {name: value for name, [value] in parse_qs(urlsplit(request.url).query).items()}


def test_a_click_opens_a_world_in_the_same_campaign_and_back_returns(visit):
    page = settle(visit(f"{MAP}?{HAVEN}&rules=cepheus&date=045-1107#0,-36,104", **SMALL))
    assert colour_at(page, 180 + 7, -9) == SCREEN.garden
    x, y = middle(page)
    page.mouse.move(x + 180, y)
    expect(page.get_by_label("World")).to_contain_text("0304@0,0 · A867899-C")
    page.mouse.click(x + 180, y)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Haven")
    campaign = campaign_of(page)
    assert (campaign["options"], campaign["date"]) == ({"rules": "cepheus"}, "045-1107")
    page.go_back()
    assert position(page) == [0, -36, 104]


def test_a_drag_pans_and_the_wheel_zooms_about_the_pointer(visit):
    page = settle(visit(f"{MAP}#0,0,104", **SMALL, reduced_motion="reduce"))
    x, y = middle(page)
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 180, y - 104, steps=3)
    page.mouse.up()
    assert position(page) == [-2, 1, 104]
    page.mouse.wheel(0, 260)
    expect(page).to_have_url(re.compile("#-4,2,52$"))
    page.reload()
    assert position(page) == [-4, 2, 52]


def test_fingers_pinch_and_pan_and_a_tap_opens_a_world_only_close_up(visit):
    page = settle(visit(f"{MAP}?{HAVEN}#2,-36,13", **PHONE, reduced_motion="reduce"))
    (x, y), device = middle(page), page.context.new_cdp_session(page)

    def swipe(*moments):
        kinds = ["touchStart", *["touchMove"] * (len(moments) - 1), "touchEnd"]
        for kind, offsets in zip(kinds, [*moments, ()], strict=True):
            points = [{"x": x + offset, "y": y, "id": n} for n, offset in enumerate(offsets)]
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    swipe((-50, 50), (-75, 75), (-100, 100))
    assert position(page) == pytest.approx([2, -36, 26], abs=0.05)
    page.touchscreen.tap(x, y)
    assert position(page) == pytest.approx([2, -36, 52], abs=0.1)
    swipe((0,), (45,), (90,))
    assert position(page) == pytest.approx([0, -36, 52], abs=0.1)
    assert page.evaluate("[visualViewport.scale, document.body.scrollWidth]") == [1, 390]
    page.touchscreen.tap(x + 90, y)
    expect(page.get_by_role("heading", level=1)).to_contain_text("Haven")


def test_the_keyboard_reaches_and_opens_a_world(visit):
    page = settle(visit(f"{MAP}?{HAVEN}&hex=0101", **SMALL))
    page.keyboard.press("Shift+ArrowRight")
    page.keyboard.press("+")
    assert position(page) == [5, -38.5, 156]
    for key in ("Home", "ArrowRight", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowDown"):
        page.keyboard.press(key)
    expect(page.get_by_label("World")).to_contain_text("Haven")
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/worlds/0304@0,0.html"))


def test_search_goes_to_a_name_or_an_address_and_shows_names_as_text(visit):
    page = settle(visit(f"{MAP}?edit=0304:<i>Zyx:A867899-C#0,0,104", **SMALL))
    page.keyboard.press("/")
    page.keyboard.type("zyx")
    page.get_by_role("option", name="<i>Zyx").click()
    assert position(page) == [2, -36, 104]
    expect(page.get_by_role("heading", level=2)).to_have_text("<i>Zyx")
    box = page.get_by_role("combobox")
    box.fill("3240@999,999")
    box.press("Enter")
    expect(page).to_have_url(re.compile("#31999,39960.5,104$"))
    expect(settle(page).get_by_role("alert")).to_be_hidden()
    box.fill("qqqq")
    expect(page.get_by_role("status")).to_contain_text("Nothing near here")


def test_the_far_view_has_a_floor_and_asks_once_for_each_outline(visit):
    page = settle(visit(f"{MAP}#16,-20,104", **SMALL, reduced_motion="reduce"))
    asked = areas_asked(page)
    page.evaluate("location.hash = '#16,-20,0.01'")
    expect(page).not_to_have_url(re.compile("0.01$|104$"))
    assert position(page)[2] >= 4
    for zoom in (104, 1):
        page.evaluate(f"location.hash = '#16,-20,{zoom}'")
        position(page)
    queries = [query_of(each) for each in asked]
    assert {each["detail"] for each in queries} == {"outline"}
    assert 10 < len(queries) == len({(each["x"], each["y"]) for each in queries}) < 48


def test_a_polity_washes_its_hexes_in_its_colour(visit, client):
    area = client.get("/v1/1977/area?politics=true").json()["area"]
    polity = max(area["polities"], key=lambda each: len(each["hexes"]))
    page = settle(visit(f"{MAP}?politics=true&hex={polity['label']['address']}", **SMALL))
    washed = channels(mix(SCREEN.ground, polity["colour"], 0.12))
    spots = [channels(colour_at(page, across, 20)) for across in (-35, -10, 10, 35)]
    assert pytest.approx(washed, abs=0.025) in spots


def test_few_sectors_are_asked_for_at_once_and_those_left_behind_are_cancelled(visit):
    page = settle(visit(f"{MAP}#16,-20,104", **SMALL))
    held, cancelled = [], []
    page.route("**/area?*", lambda route: held.append(route))
    page.on("requestfailed", lambda request: cancelled.append(request))
    page.evaluate("location.hash = '#9000,0,5'")
    page.wait_for_timeout(2000)
    assert len(held) == 3
    page.evaluate("location.hash = '#16,-20,104'")
    position(page)
    assert {each.url for each in cancelled} >= {each.request.url for each in held[:3]}
    for route in held:
        route.abort()


@pytest.mark.parametrize(("status", "words"), [(429, "busy"), (500, "failed")])
def test_a_server_in_trouble_is_asked_again_but_a_refusal_is_shown(visit, status, words):
    page = settle(visit(f"{MAP}?{HAVEN}#500,500,104", **SMALL))
    page.route("**/area?*", lambda it: it.fulfill(status=status, headers={"Retry-After": "1"}))
    page.evaluate("location.hash = '#2,-36,104'")
    expect(page.get_by_role("alert")).to_contain_text(words)
    page.unroute("**/area?*")
    expect(page.get_by_role("alert")).to_be_hidden()
    assert colour_at(settle(page), 7, -9) == SCREEN.garden

    page.route("**/area?*", lambda it: it.fulfill(status=404, json={"detail": "No such atlas."}))
    page.evaluate("location.hash = '#900,900,104'")
    expect(settle(page).get_by_role("alert")).to_have_text("No such atlas.")


def test_a_long_packed_atlas_works_under_a_prefix_and_sends_no_referer(visit, client):
    atlas = client.post("/v1/x/imports", content=with_notes(200, 150)).json()["universe"]["atlas"]
    assert len(atlas) > 40_000
    with running("--root-path", "/traveller") as server:
        page = visit("healthz", base_url=f"{server.url}/traveller/", **SMALL)
        requests = []
        page.on("request", lambda request: requests.append(request))
        page.goto(f"v1/50%25%3F/map.html?atlas={atlas}#0,-39,5")
        settle(page).get_by_role("combobox").fill("aland")
        page.get_by_role("option").first.click()
        page.get_by_role("link", name="Åland").click()
        expect(page.get_by_role("heading", level=1)).to_contain_text("Åland")
    assert {(it["x"], it["y"]) for it in map(query_of, requests) if "detail" in it} == {
        ("0", "-39")
    }
    assert not any("atlas" in each.headers.get("referer", "") for each in requests)


def test_without_scripts_it_leads_to_the_pages_that_need_none(visit):
    page = visit(f"{MAP}?hex=0304@1,2&date=045-1107", java_script_enabled=False)
    expect(page.get_by_text("This map needs JavaScript")).to_be_visible()
    page.get_by_role("main").get_by_role("link").first.click()
    expect(page).to_have_url(re.compile(r"/subsectors/A@1,2.html\?date=045-1107"))


# A wide name, which reaches over the world beside it.
CROWDED = "edit=0304:Wwwwwwwwwwww:A867999-C;0404:East:E100100-5;0305:South:E100100-5"


@pytest.mark.parametrize(("zoom", "across", "down"), [(20, 17, 12), (46, 24, 15)])
@pytest.mark.parametrize("device", [SMALL, PHONE], ids=["mouse", "finger"])
def test_a_printed_name_opens_its_world_though_it_lies_over_another(
    visit, device, zoom, across, down
):
    page = settle(visit(f"{MAP}?density=rift&{CROWDED}#2,-36,{zoom}", **device))
    x, y = middle(page)
    (page.mouse.click if device is SMALL else page.touchscreen.tap)(x + across, y + down)
    expect(page).to_have_url(re.compile("/worlds/0304@0,0.html"))


def test_a_tap_on_a_cards_text_opens_the_cards_world(visit):
    page = settle(visit(f"{MAP}?{HAVEN}&hex=0304", **PHONE))
    box = page.get_by_label("World").locator("p").first.bounding_box()
    page.touchscreen.tap(box["x"] + 20, box["y"] + 8)
    expect(page).to_have_url(re.compile("/worlds/0304@0,0.html"))


def test_search_finds_a_state_and_a_distant_subsector_that_are_printed(visit, client):
    wide = {"viewport": {"width": 1500, "height": 420}}
    page = settle(visit(f"{MAP}?politics=true#16,-20,12.5", **wide))
    area = client.get("/v1/1977/area?x=64&politics=true&detail=outline").json()["area"]
    polity = max(area["polities"], key=lambda each: len(each["hexes"]))
    for kind, name in (("Polity", polity["name"]), ("Subsector", area["subsectors"][1]["name"])):
        page.get_by_role("combobox").fill(name)
        expect(page.get_by_role("option", name=f"{name} {kind}").first).to_be_visible()
    page.get_by_role("option", name="Subsector · E@2,0").click()
    expect(page.get_by_role("link", name=f"{name} subsector")).to_be_visible()


def test_both_searches_ignore_accents_and_apostrophes(visit):
    edit = "edit=0304:Préscøtt’s Luck:A867899-C"
    page = settle(visit(f"{MAP}?{edit}#900,900,104", **SMALL))
    page.get_by_role("combobox").fill("prescotts luck")
    expect(page.get_by_role("option")).to_contain_text(["Préscøtt’s Luck"])
    page.goto(f"/v1/1977/subsectors/A/worlds.html?{edit}&q=prescotts luck")
    expect(page.get_by_role("rowheader")).to_have_text(["Préscøtt’s Luck"])


def test_a_request_that_hangs_is_shown_as_loading_and_then_made_again(visit):
    page = settle(visit(f"{MAP}?{HAVEN}#500,500,104", **SMALL, reduced_motion="reduce"))
    page.clock.install()
    held = []
    page.route("**/area?*", lambda route: held.append(route), times=1)
    page.evaluate("location.hash = '#10,-20,104'")
    expect(page.get_by_text("Loading the map")).to_be_visible()
    page.clock.fast_forward(21_000)
    expect(settle(page).get_by_text("Loading the map")).to_be_hidden()
    expect(page.get_by_role("link", name="subsector")).to_be_visible()
    held[0].abort()
