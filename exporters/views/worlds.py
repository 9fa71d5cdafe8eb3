"""A world as a card for chat, and as a page of the notebook."""

from exporters import wording
from exporters.documents import Block, Column, Document, Paragraph, Secret, Table, Verbatim
from schema.addresses import short
from schema.text import capitals
from worldgen.worlds.mainworld import Mainworld

_PROFILE: list[Column[tuple[str, str, str]]] = [
    Column(None, "Characteristic", lambda row: row[0]),
    Column(None, "Code", lambda row: row[1]),
    Column(None, "Meaning", lambda row: row[2]),
]


def card(world: Mainworld) -> Document:
    """After the example in the worlds article."""
    record = world.record
    marks = [f"Hex {short(world.address)}", " ".join(world.trade_codes)]
    marks += [f"{base} base" for base in record.bases]
    return Document(
        f"{capitals(world.name)}     {world.uwp}",
        [
            Paragraph(f"Climate {record.climate.code}: {wording.climate(record.climate)}"),
            Paragraph(", ".join(filter(None, [*marks, *wording.remarks(record)]))),
            *_note(world),
        ],
        subtitle=record.description,
    )


def world_document(world: Mainworld) -> Document:
    return Document(world_title(world), world_blocks(world))


def world_title(world: Mainworld) -> str:
    return f"{world.hex.number} {world.name}"


def world_blocks(world: Mainworld) -> list[Block]:
    """What a notebook says of every world."""
    record = world.record
    remarks = ", ".join(filter(None, [" ".join(world.trade_codes), *wording.remarks(record)]))
    return [
        Paragraph((Verbatim(record.uwp), f" {remarks}".rstrip())),
        Paragraph(record.description),
        *_note(world),
        Table(_PROFILE, wording.characteristics(record)),
    ]


def _note(world: Mainworld) -> list[Block]:
    return [Secret([Paragraph(f"Note: {world.note}")])] if world.note else []
