"""The colours of each style. Colour only ever repeats what a shape or a dash already says."""

from dataclasses import dataclass

from exporters.drawing.picture import channels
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
    garden: str
    ice: str
    hostile: str
    link: str  # an atlas's own routes
    course: str  # of a journey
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
    dry="#e8bf7e",
    garden="#72d67e",
    ice="#dff1fb",
    hostile="#dd7fd6",
    link="#4cc46a",
    course="#fff3c9",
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
    garden="#000",
    ice="#ccc",
    hostile="#555",
    link="#333",
    course="#000",
    jumps=("#888", "#222", "#222", "#222"),
    amber="#000",
    red="#000",
    blue="#000",
)

PALETTES = {palette.style: palette for palette in (SCREEN, PRINT)}

DARKEST = 0.55  # where white is 0 and black is 1


def legible(colour: str) -> str:
    """Lighten a colour that is too dark for the screen, since an atlas may choose navy or black."""
    red, green, blue = channels(colour)
    darkness = 1 - (0.3 * red + 0.59 * green + 0.11 * blue)
    return mix(colour, "#fff", 1 - DARKEST / darkness) if darkness > DARKEST else colour


def mix(one: str, other: str, share: float) -> str:
    """Return the colour that lies this share of the way from one to the other."""
    pairs = zip(channels(one), channels(other), strict=True)
    return "#" + bytes(round(255 * (a + (b - a) * share)) for a, b in pairs).hex()
