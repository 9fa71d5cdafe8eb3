"""One worker's resident memory as it answers every kind of request. It should stay under 120 MB."""

import secrets
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO

from openpyxl import Workbook

from benchmarks.client import Ask, Client
from benchmarks.usage import megabytes
from service.operations.registry import OPERATIONS
from tests.servers import running

ROUNDS = 3
WORLDS = 20_000

_PLACES = {"seed": "SEED", "hex": "0101", "subsector": "A", "sector": "0,0"}
_EDITS = "edit=0101::A867899-C;0505::A867899-C"  # so that every seed has worlds to ask about
_QUERIES = {
    "Weather": "days=365",
    "Journey": "to=0505&by=ship&jump=3",
    "Area": "x=0&y=0&width=32&height=40",
}
_ROWS = [("hex", "name", "uwp")] + [
    (f"{column:02}{row:02}", f"World {column} {row}", "B572666-9")
    for column in range(1, 33)
    for row in range(1, 41, 2)
]


def _views(*formats: str, surfaces: bool = False) -> list[Ask]:
    """Every resource that has one of these formats."""
    return [
        Ask(f"{each.path.format(**_PLACES)}.{format}?{_EDITS}&{_QUERIES.get(each.name, '')}")
        for each in OPERATIONS
        for format in formats
        if format in each.formats
        and not each.path.endswith("/imports")
        and surfaces == (each.name in ("Surface", "Globe"))
    ]


def _imports() -> list[Ask]:
    book, workbook = Workbook(write_only=True), BytesIO()
    sheet = book.create_sheet()
    for row in _ROWS:
        sheet.append(row)
    book.save(workbook)
    csv = "\n".join(map(",".join, _ROWS)).encode()
    return [Ask("/v1/SEED/imports", file) for file in (csv, workbook.getvalue())]


def _kinds() -> dict[str, list[Ask]]:
    return {
        "Every resource as JSON": _views("json"),
        "CSV, text, Markdown and sector files": _views("csv", "txt", "md", "sec", "tab", "xml"),
        "GraphQL": [
            Ask.graphql('sector(address: "0,0") { worlds { name uwp description } }'),
            Ask.graphql("world { brief { arrival } weather(days: 365) { days { summary } } }"),
        ],
        "Pages": [Ask("/"), *_views("html")],
        "SVG and PNG maps": _views("svg", "png"),
        "PDFs": _views("pdf"),
        "Surfaces and globes": _views("json", "html", "svg", "png", "pdf", surfaces=True),
        "Imports of CSV and Excel": _imports(),
        "The contracts": [Ask("/openapi.json"), Ask("/openapi.yaml"), Ask("/schema.graphql")],
    }


def measure() -> Iterator[tuple[str, ...]]:
    kinds = _kinds()
    steps = {
        "Start-up": [Ask("/healthz")],
        **kinds,
        f"{WORLDS:,} worlds": [Ask("/v1/SEED/world")] * WORLDS,
        f"Every kind, {ROUNDS} times more": [ask for asks in kinds.values() for ask in asks]
        * ROUNDS,
    }
    yield "After", "MB now", "MB at the peak so far"
    with running() as server, closing(Client(server.port)) as client:
        for name, asks in steps.items():
            for ask in asks:
                status = client.ask(ask, secrets.token_hex(4), "gzip").status
                assert status == 200, f"{ask.path} was answered with {status}"
            yield name, *(str(megabytes(server, peak=peak)) for peak in (False, True))
