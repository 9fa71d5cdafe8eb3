"""The manual's examples run, its links lead somewhere, and it leaves no option out."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from schema.errors import Code
from service.operations.registry import OPERATIONS

ROOT = Path(__file__).parents[1]
PAGES = {
    path: path.read_text(encoding="utf-8")
    for path in [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
}
MANUAL = "\n".join(PAGES.values())


def blocks(language):
    return [
        pytest.param(block, id=f"{path.name} {number}")
        for path, text in PAGES.items()
        for number, block in enumerate(re.findall(f"```{language}\n(.*?)```", text, re.DOTALL), 1)
    ]


@pytest.mark.parametrize("block", blocks("sh"))
def test_a_shell_example_runs(block, server, program, tmp_path):
    prelude = f"""
        curl() {{ "{program("curl")}" --silent --show-error --fail-with-body --noproxy '*' "$@"; }}
        spacelanes() {{ "{sys.executable}" -m service "$@"; }}
    """
    script = prelude + re.sub("uv run (--no-dev )?", "", block.replace("localhost:8000", server))
    done = subprocess.run([program("bash"), "-ec", script], cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b""), done.stdout
    assert done.stdout or any(tmp_path.iterdir())
    assert b'"errors"' not in done.stdout


@pytest.mark.parametrize("block", blocks("graphql"))
def test_a_query_is_answered(block, ask):
    assert list(ask(block)) == ["data"]


@pytest.mark.parametrize("block", blocks("python"))
def test_the_recipe_for_a_uwp_agrees_with_the_service(block, client, capsys):
    worlds = client.get("/v1/1977/sectors/0,0").json()["sector"]["worlds"]
    for world in worlds:
        exec(block.replace("2,-36", f"{world['x']},{world['y']}"), {})
    assert capsys.readouterr().out.split() == [world["uwp"] for world in worlds]


def test_the_vectors_of_dice_are_the_pinned_ones():
    vectors = re.findall(r"\| ((?:[1-6]{10} ){4})\|", MANUAL)
    pins = (ROOT / "tests" / "pins" / "dice.json").read_text(encoding="utf-8")
    assert [vector.replace(" ", "") in pins for vector in vectors] == [True] * 3


@pytest.mark.parametrize("url", sorted(set(re.findall(r"`(/v1/[^`{…]+)`", MANUAL))))
def test_a_url_in_the_text_answers(client, url):
    assert client.get(url).status_code == 200


@pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        path = Path(os.path.normpath(page.parent / target)) if target else page
        assert path.exists()
        if anchor:
            assert f"# {anchor.replace('-', ' ')}\n" in PAGES[path].lower()


def test_every_parameter_error_and_page_is_in_the_manual():
    names = {each.name for resource in OPERATIONS for each in resource.in_query.values()}
    assert [name for name in {*names, *Code} if not re.search(f"`{name}[`=]", MANUAL)] == []
    readme = PAGES[ROOT / "README.md"]
    assert [path for path in ROOT.glob("docs/*.md") if f"docs/{path.name}" not in readme] == []


def test_the_readmes_map_is_the_products(client):
    path = "/v1/1977/subsectors/A.svg"
    is_current = (ROOT / "docs" / "subsector.svg").read_bytes() == client.get(path).content
    assert is_current, f"Run: uv run spacelanes get {path} -o docs/subsector.svg"
