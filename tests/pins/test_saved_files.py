"""Files that a release wrote import whole in every later one. Add to files/, and change none."""

import json
from pathlib import Path

import pytest

FILES = Path(__file__).with_name("files")
HEADERS = json.loads(FILES.with_name("csv_headers.json").read_text())
SEED = "/v1/saved"
EDIT = '0101@1,-2:=Ærø, "the" Far:A867899-C;0102@1,-2:1138:BFGA9MZ-J'
KEPT = ("address", "name", "uwp", "bases", "t5")


@pytest.mark.parametrize("name", ["1.0.sec", "1.0.tab", "1.0.csv"])
def test_a_saved_subsector_comes_back(client, name):
    region = client.get(f"{SEED}/subsectors/A@1,-2", params={"edit": EDIT, "density": "rift"})
    # Another seed, so that nothing can come back by being thrown again. A .tab has no coordinates.
    query = {"strict": "true", "sector": "1,-2" if name.endswith("tab") else ""}
    answer = client.post("/v1/other/imports", params=query, content=(FILES / name).read_bytes())

    def kept(worlds):
        return [{field: world[field] for field in KEPT} for world in worlds]

    assert answer.json()["warnings"] == []
    assert kept(answer.json()["sector"]["worlds"]) == kept(region.json()["subsector"]["worlds"])


@pytest.mark.parametrize("path", HEADERS)
def test_a_csv_gains_columns_only_at_its_end(client, path):
    header = client.get(f"/v1/1977/{path}").text.splitlines()[0].split(",")
    pinned = HEADERS[path].split(",")
    assert header[: len(pinned)] == pinned
