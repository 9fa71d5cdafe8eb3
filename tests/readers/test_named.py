import pytest

from readers.named import open_atlas
from schema.addresses import SectorAddress
from schema.limits import SECTORS_SEARCHED
from tests.readers.files import CSV, LEGACY, T5_TAB, XML, read


@pytest.fixture
def opened(tmp_path):
    def opened(files, path=""):
        for name, text in files.items():
            (tmp_path / name).write_text(text, encoding="utf-8")
        complaints = {}
        atlas = open_atlas("a", tmp_path / path, lambda at, why: complaints.update({at.name: why}))
        return atlas, complaints

    return opened


def listed(atlas):
    return {sector.address: sector.name for sector in atlas.contents.values()}


def entry(x, name, data="", more=""):
    return (
        f"<Sector><X>{x}</X><Y>0</Y><Name>{name}</Name><DataFile>{data}</DataFile>{more}</Sector>"
    )


def test_a_file_takes_the_metadata_beside_it(opened):
    atlas, complaints = opened({"reach.tab": T5_TAB, "Reach.XML": XML}, "reach.tab")
    assert dict(atlas.sectors) == {(3, -1): read(T5_TAB, xml=XML.encode())}
    assert (listed(atlas), atlas.home, complaints) == ({"3,-1": "Far Reach"}, (3, -1), {})


def test_a_bad_file_in_a_folder_is_named_and_stops_no_other(opened):
    atlas, complaints = opened(
        {
            "a.csv": CSV,
            "b.sec": "# 1,0\n" + LEGACY,
            "b.xml": "<Sector>",
            "c.csv": CSV,
            "d.txt": "Hi",
        }
    )
    assert listed(atlas) == {"0,0": None, "1,0": None}
    assert complaints.keys() == {"b.xml", "c.csv", "d.txt"}
    assert "as a.csv does" in complaints["c.csv"]


@pytest.mark.parametrize("path", ["", "M1.xml"])
def test_a_milieus_index_places_its_files_whatever_their_case(opened, path):
    entries = (
        entry(1, "East", "EAST.sec", "<MetadataFile>east.XML</MetadataFile>")
        + entry(2, "Unmapped")
        + entry(3, "Lost", "lost.sec")
        + entry(4, "West", "west.csv", '<Routes><Route Start="0304" End="0305"/></Routes>')
    )
    files = {"east.sec": LEGACY, "East.xml": XML, "west.csv": CSV}
    atlas, complaints = opened(files | {"M1.xml": f"<Sectors>{entries}</Sectors>"}, path)
    assert listed(atlas) == {"1,0": "East", "4,0": "West"}
    assert [len(file.links) for file in atlas.sectors.values()] == [2, 1]
    assert atlas.sectors.get(SectorAddress(2, 0)) is None
    assert list(complaints) == ["lost.sec"]


def test_an_edited_file_takes_effect_at_the_next_start(opened):
    first, _ = opened({"a.csv": CSV})
    second, _ = opened({"a.csv": CSV.replace("Tarn", "Mere")})
    assert first.sectors[SectorAddress(0, 0)] == read(CSV)
    assert first.digest != second.digest == opened({})[0].digest


def test_a_large_atlas_knows_which_files_mention_a_name(opened):
    files = {f"{x}.sec": f"# {x},0\n{LEGACY}" for x in range(SECTORS_SEARCHED + 1)}
    files["7.sec"] = files["7.sec"].replace("Tarn          ", "Fourteen Chärs")
    atlas, _ = opened(files)
    assert atlas.mentioning("fourteen chärs") == [(7, 0)]
    assert atlas.mentioning("teen") == []


def test_a_path_that_is_not_there_is_named(opened):
    atlas, complaints = opened({}, "none.tab")
    assert (listed(atlas), complaints) == ({}, {"none.tab": "No such file or directory."})
