"""The writers' short cuts give what the libraries would."""

import random
import textwrap

import orjson
import pytest
import yaml

from contractgen.openapi_yaml import to_yaml
from exporters import csv, json, text
from exporters.documents import Bullets, Column, Document, Table
from schema.addresses import DEFAULT_SECTOR
from schema.choices import Rules
from tests.worldgen.charts import edited, region


@pytest.mark.parametrize("rules", Rules)
def test_json_with_shared_parts_is_that_of_the_records(rules):
    edits = '0101:"Ünë" 星:XZZZZZZ-Z::bases=CW:note=a\\b;0102::A000060-0'
    sector = region(edited(edits, rules=rules, politics=True), DEFAULT_SECTOR)
    assert orjson.dumps(json.writable(sector)) == orjson.dumps(sector.record)


def test_text_wraps_as_textwrap_does():
    chance = random.Random(9)
    for _ in range(500):
        gaps = chance.choice([" ", " ", " \t\n\u00a0"])
        lengths = chance.choices([0, 1, 2, 5, 9, 70, 71, 75], [1, 9, 9, 9, 9, 2, 1, 1], k=12)
        words = "".join(chance.choice(gaps) + ("a-é" * 25)[:length] for length in lengths)[1:]
        expected = textwrap.fill(
            words, 72, initial_indent="- ", subsequent_indent="  ", break_on_hyphens=False
        )
        assert text.write(Document("T", [Bullets([words])])) == f"T\n\n{expected}\n"


def test_one_odd_cell_in_a_column_is_still_seen_to():
    rows = [("safe", 1, -1), (None, True, None), ("=1+1", 0, "-1")]
    columns = [Column(name, None, lambda row, at=at: row[at]) for at, name in enumerate("abc")]
    assert csv.write(Table(columns, rows)).split() == [
        "a,b,c",
        "safe,1,-1",
        ",true,",
        "'=1+1,0,'-1",
    ]


def test_yaml_reads_back_as_it_was():
    document = {"200": ["0608", "true", "", "a: b", None, 1.5, 7, False], "none": {}, "few": [[]]}
    assert yaml.safe_load(to_yaml(document)) == document
    assert b"'0608'" in to_yaml(document)
