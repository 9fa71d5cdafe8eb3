"""The colours of each style. Colour only ever repeats what a shape or a dash already says."""

from dataclasses import dataclass

from schema.choices import Style


@dataclass(frozen=True)
class Palette:
    style: Style
    page: str
    ground: str  # inside the frame
    grid: str
    border: str
    ink: str
    muted: str
    faint: str
    accent: str
    water: str
    dry: str
    jumps: tuple[str, str, str, str]
    amber: str
    red: str
    blue: str


SCREEN = Palette(
    Style.SCREEN,
    page="#080c16",
    ground="#0d1424",
    grid="#233049",
    border="#566b94",
    ink="#f2ede1",
    muted="#a3b1ca",
    faint="#8092b3",
    accent="#f2b04e",
    water="#58b0ee",
    dry="#e3cda3",
    jumps=("#c48c3a", "#4fc2b2", "#ab95f2", "#f08aa4"),
    amber="#f5d547",
    red="#f2554d",
    blue="#6c9bff",
)

PRINT = Palette(
    Style.PRINT,
    page="#fff",
    ground="#fff",
    grid="#b8b8b8",
    border="#444",
    ink="#000",
    muted="#333",
    faint="#666",
    accent="#000",
    water="#000",
    dry="#000",
    jumps=("#999", "#222", "#222", "#222"),
    amber="#000",
    red="#000",
    blue="#000",
)

PALETTES = {palette.style: palette for palette in (SCREEN, PRINT)}
