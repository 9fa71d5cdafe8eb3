import pytest
from starlette.testclient import TestClient

from service.app import create_app

EDIT = "/go/edit?seed=x&hex=0304"
REDIRECTS = {
    "/v1/1977": "/v1/1977/subsectors/A.html",
    "/v1/50%25%3F?density=RIFT&style=print&utm_source=chat": (
        "/v1/50%25%3F/subsectors/A.html?density=rift&style=print"
    ),
    "/go/universe?seed=Nadir+Prime+&density=standard&rules=classic": (
        "/v1/Nadir%20Prime/subsectors/A.html"
    ),
    "/go/universe?seed=%C3%85%23&density=dense&rules=book77": (
        "/v1/%C3%85%23/subsectors/A.html?rules=book77&density=dense"
    ),
    "/go/universe?seed=x&density=rift&rules=classic&random=true": (
        "/random/subsectors/A.html?density=rift"
    ),
    "/go/universe?seed=+&rules=book77": "/random/subsectors/A.html?rules=book77",
    "/go/world?seed=x&uwp=e572366+5&name=": "/v1/x/world.html?uwp=E572366-5",
    f"{EDIT}&name=Haven&uwp=b5726669&density=rift": (
        "/v1/x/worlds/0304.html?density=rift&edit=0304:Haven:B572666-9"
    ),
    f"{EDIT}&name=Port+Haven&edit=0405:Tarn;0304:Haven:B572666-9": (
        "/v1/x/worlds/0304.html?edit=0405:Tarn%3B0304:Port%20Haven:B572666-9"
    ),
    f"{EDIT}&uwp=B572666-9&edit=0304:-": "/v1/x/worlds/0304.html?edit=0304::B572666-9",
    "/go/edit?seed=x&hex=0911@1,-2&name=Gone&remove=true": (
        "/v1/x/subsectors/F@1,-2.html?edit=0911@1,-2:-"
    ),
}


@pytest.mark.parametrize(("url", "target"), REDIRECTS.items())
def test_a_form_redirects_to_its_seed_url(client, url, target):
    response = client.get(url)
    assert (response.status_code, response.headers["location"]) == (302, target)


@pytest.mark.parametrize(("url", "target"), REDIRECTS.items())
def test_a_redirect_keeps_the_path_prefix(url, target):
    with TestClient(create_app("/traveller"), follow_redirects=False) as client:
        assert client.get(f"/traveller{url}").headers["location"] == f"/traveller{target}"


def test_a_field_left_as_it_stood_is_no_edit(client):
    world = client.get("/v1/x/world").json()["world"]
    page = f"/v1/x/worlds/{world['hex']}.html"
    form = {key: world[key] for key in ("hex", "name", "uwp")}
    form |= {"seed": "x", "climate": world["climate"]["code"]}
    assert client.get("/go/edit", params=form).headers["location"] == page
    renamed = client.get("/go/edit", params=form | {"name": "Haven"})
    assert renamed.headers["location"] == f"{page}?edit={world['hex']}:Haven"


def test_an_edit_past_the_hundredth_is_refused(client):
    edits = ";".join(f"{column}{row}:Here" for column in range(10, 20) for row in range(10, 20))
    response = client.get(f"{EDIT}&uwp=B572666-9&edit={edits}")
    assert response.status_code == 400
    assert "at most 100 edits" in response.text
