import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

from tests.browser.steps import at, campaign_of, follow, form, heading

WORLD = "/v1/1977/worlds/0304"
SECTOR = "/v1/1977/sectors/0,0"


@pytest.mark.parametrize(
    ("path", "title", "typed", "right"),
    [
        ("/", "Explore a universe", {"Seed": "a/b"}, "ab"),
        ("/", "Bring your own world", {"Name": "Tarn", "UWP": "A7I2666-9"}, "A712666-9"),
        (f"{WORLD}.html", "Edit this world", {"Referee’s note": "Hm", "Climate": "ZZ"}, "52"),
        (f"{WORLD}.html", "Campaign date", {"Date": "soon"}, "2-1105"),
        ("/v1/1977/worlds/0103.html", "Put a world here", {"Name": "Ys", "UWP": "B5"}, "B572666-9"),
        (f"{WORLD}/weather.html", "Weather", {"Days": "3", "Date": "366-1105"}, "365-1105"),
        (f"{WORLD}/market.html", "Market", {"Broker": "2", "Date": "1105"}, "45-1105"),
        (
            f"{WORLD}/journey.html",
            "Journey",
            {"Avoiding": "red", "Destination": "Kirsitza"},
            "0203",
        ),
        (f"{SECTOR}/worlds.html", "Search", {"Name": "ta", "Tech level": "high"}, "12-15"),
        ("/v1/1977/subsectors/A.html", "Rename", {"New name": "a:b"}, "ab"),
    ],
)
def test_a_mistake_is_explained_beside_the_form_as_it_was_filled(visit, path, title, typed, right):
    page = visit(path, java_script_enabled=False)
    if title == "Rename":
        page.get_by_text(title, exact=True).first.click()
    fields = form(page, title)

    def field(label):
        return fields.get_by_label(re.compile(f"^{label}"))

    for label, text in typed.items():
        field(label).fill(text)
    assert follow(page, fields.get_by_role("button").first) in (400, 404)
    expect(fields.get_by_role("alert")).to_be_visible()
    for label, text in typed.items():
        expect(field(label)).to_have_value(text)
    field([*typed][-1]).fill(right)
    assert follow(page, fields.get_by_role("button").first) == 200


def test_a_wrong_world_in_a_handout_is_explained_beside_its_form(visit):
    page = visit(f"{SECTOR}.html?density=rift")
    page.get_by_text("Handouts", exact=True).click()
    page.get_by_label("Paper").select_option("letter")
    page.get_by_label("Hidden worlds").fill("0103")
    page.get_by_role("button", name="Make the file").click()
    expect(page.get_by_role("alert")).to_contain_text("holds no world")
    expect(page.get_by_label("Hidden worlds")).to_have_value("0103")
    expect(page.get_by_label("Paper")).to_have_value("letter")


@pytest.mark.parametrize(
    ("path", "way_on"),
    [
        ("/v1/1977/", "/subsectors/A.html"),
        ("/v1/1977/subsectors/C@1,-2.htm", "/subsectors/C@1,-2.html"),
        ("/v1/1977/subsectors/C@1,-2.html.", "/subsectors/C@1,-2.html"),
        ("/v1/1977/subsectors/Z@1,-2", "/sectors/1,-2.html"),
        ("/v1/1977/worlds/9999@1,-2.html", "/sectors/1,-2.html"),
        (f"{WORLD}/markt.html", "/worlds/0304.html"),
    ],
)
def test_a_bad_path_gets_a_page_that_keeps_the_campaign(visit, path, way_on):
    query = "?rules=book77&edit=0304:Haven:B572666-9&date=045-1105"
    page = visit(path + query)
    page.get_by_role("link", name="Go to").click()
    expect(page).to_have_url(re.compile(f"{way_on}[?]date=045-1105$"))
    campaign = campaign_of(page)
    assert (campaign["options"], campaign["edits"][0]["name"]) == ({"rules": "book77"}, "Haven")
    assert page.request.get(path.replace(".html", "x") + query).json()["status"] in (400, 404)


def test_a_path_outside_any_universe_gets_a_page_too(visit):
    expect(heading(visit("/foo"))).to_have_text("Not found")


def test_a_misspelt_option_is_offered_its_right_name(visit):
    page = visit("/v1/1977/subsectors/C.html?densty=rift&rules=book77")
    expect(page.locator("#explanation")).to_contain_text("did you mean density?")
    page.get_by_role("link", name="Try it with density").click()
    expect(page).to_have_url("/v1/1977/subsectors/C.html?density=rift&rules=book77")


def word_document():
    with zipfile.ZipFile(content := io.BytesIO(), "w") as archive:
        archive.writestr("[Content_Types].xml", "<Types/>")
        archive.writestr("word/document.xml", "<document/>")
    return content.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("map.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "a picture"),
        ("notes.docx", word_document(), "Word"),
    ],
    ids=["png", "docx"],
)
def test_a_file_of_another_kind_is_told_for_what_it_is(visit, name, content, words):
    page = visit("/")
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    page.get_by_label("Sector file").set_input_files(file)
    page.get_by_role("button", name="Chart it").click()
    expect(page.get_by_role("status")).to_contain_text(words)


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("/map?rules=book77", "/map.html?rules=book77"),
        (
            "/sector/1,0.html?density=rift&date=045-1105",
            "/sectors/1,0.html?density=rift&date=045-1105",
        ),
        ("/world/0109/markt", "/worlds/0109/market.html"),
        ("/map.html?styl=print&hex=0109", "/map.html?hex=0109"),
        ("/map.html?hx=0109", "/map.html?hex=0109"),
    ],
)
def test_a_slip_in_an_address_leads_to_the_page_that_was_meant(visit, wrong, right):
    page = visit(f"/v1/Ember{wrong}")
    expect(page.locator("#explanation")).not_to_contain_text("1977")
    assert follow(page, page.get_by_role("link", name="Try it")) == 200
    expect(page).to_have_url(at(f"/v1/Ember{right}"))
