import pytest
from click.testing import CliRunner

from service.cli import main

FILE = b"hex,name,uwp\n0101,Nadir Prime,E572366-5\n0102,Haven,B57\n"


def run(*arguments, input=None):
    return CliRunner().invoke(main, arguments, input=input, catch_exceptions=False)


@pytest.mark.parametrize(
    "path", ["/v1/1977/subsectors/A.sec", "/v1/Nadir Prime/world?name=Ærø", "/v1/a%3Fb/world.txt"]
)
def test_get_answers_as_the_server_does(client, path):
    assert run("get", path).stdout_bytes == client.get(path).content


def test_get_takes_a_whole_seed_url_and_writes_a_file(client, tmp_path):
    path = "/v1/1977/worlds/0304/neighbours.png"
    run("get", f"https://example.org{path}", "-o", str(tmp_path / "map.png"))
    assert (tmp_path / "map.png").read_bytes() == client.get(path).content


def test_get_follows_a_redirect_and_says_where(client):
    result = run("get", "/random/world")
    assert result.stdout_bytes == client.get(result.stderr.strip()).content


@pytest.mark.parametrize(
    ("path", "cause"),
    [
        ("/v1/x/subsectors/Q", "a letter from A to P"),
        ("/v1/1977/worlds/0304/throws.svg", "json, txt"),
        ("/v1/x?density=thick", "rift"),
    ],
)
def test_a_mistake_is_explained_and_leaves_no_file(path, cause, tmp_path):
    result = run("get", path, "-o", str(tmp_path / "out"))
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert list(tmp_path.iterdir()) == []


def test_import_answers_as_the_endpoint_does_and_warns_on_standard_error(client):
    result = run("import", "-", "--seed", "x", "--format", "sec", "--sector", "1,-2", input=FILE)
    assert result.stdout_bytes == client.post("/v1/x/imports.sec?sector=1,-2", content=FILE).content
    assert result.stderr.startswith("Warning: line 3:")


@pytest.mark.parametrize(
    ("options", "file", "cause"),
    [
        (["--strict"], FILE, "line 3"),
        (["--format", "doc"], FILE, "sec, tab"),
        ([], b"#" * (2 * 1024 * 1024 + 1), "2 MB"),
    ],
    ids=["strict", "format", "size"],
)
def test_a_refused_import_names_the_cause(options, file, cause):
    result = run("import", "-", "--seed", "x", *options, input=file)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr


def test_import_takes_its_format_from_the_outputs_name(tmp_path):
    run("import", "-", "--seed", "x", "-o", str(tmp_path / "mine.TAB"), input=FILE)
    assert (tmp_path / "mine.TAB").read_text().startswith("Sector\tSS\t")


def test_serve_refuses_a_prefix_that_is_no_path():
    result = run("serve", "--root-path", "a b")
    assert result.exit_code == 2
    assert "plain path" in result.stderr
