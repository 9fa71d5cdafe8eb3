from playwright.sync_api import expect

from tests.servers import running

# In Windows-1252, which only survives if the file is sent as it is.
FILE = """\
Hex;Name;UWP
0101;Åland;A788899-C
0904;Gamma;B434456-A
0505;Broken;A78
""".encode("cp1252")


def upload(page, content, seed="1977"):
    form = page.get_by_role("form", name="Bring your own sector")
    file = {"name": "home.csv", "mimeType": "text/csv", "buffer": content}
    form.get_by_label("Sector file").set_input_files(file)
    form.get_by_label("Seed").fill(seed)
    form.get_by_role("button", name="Chart it").click()


def test_an_upload_is_charted_with_its_warnings_and_downloads(visit, client):
    page = visit("/")
    upload(page, FILE, seed="50%?")
    expect(page.locator(".notice")).to_contain_text("Line 4")
    page.get_by_role("link", name="Åland", exact=True).click()
    expect(page.get_by_role("heading", name="Åland")).to_be_in_viewport()

    with page.expect_download() as download:
        page.get_by_role("button", name=".sec").click()
    expected = client.post("/v1/50%25%3F/imports.sec", content=FILE).content
    assert download.value.suggested_filename == "home-spacelanes.sec"
    assert download.value.path().read_bytes() == expected


def test_an_import_opens_by_subsector_and_goes_back_under_a_prefix(visit):
    with running("--root-path", "/traveller") as server:
        page = visit("./", base_url=f"{server.url}/traveller/")
        names = page.get_by_role("rowheader")
        upload(page, FILE)
        page.get_by_role("button", name="B · 1 world").click()
        expect(names).to_have_text(["Gamma"])
        page.go_back()
        expect(names).to_have_text(["Åland", "Gamma"])
        page.go_back()
        expect(page.get_by_role("button", name="Chart it")).to_be_visible()


def test_a_file_with_no_world_is_explained_beside_the_form(visit, client):
    detail = client.post("/v1/1977/imports", content=b"Dear diary").json()["detail"]
    page = visit("/")
    upload(page, b"Dear diary")
    expect(page.get_by_role("status")).to_contain_text(detail.replace("`", ""))
    upload(page, FILE)
    expect(page.get_by_role("rowheader")).to_have_count(2)
