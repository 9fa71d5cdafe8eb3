"""The heading above a map, and the four directions around it."""

from exporters.maps import svg
from exporters.maps.chart import Heading
from exporters.maps.geometry import Box, Point
from exporters.maps.lettering import Setting, fit
from exporters.maps.palette import Palette
from schema.addresses import LETTERS

HEADING_HEIGHT = 104
_CELL = 15 + 19j  # of the locator


def draw_heading(heading: Heading, letter: str | None, width: float, palette: Palette) -> str:
    """From point 0."""
    room = width - (4 * _CELL.real + 24 if letter else 0)
    name = fit(heading.name, [Setting(size, room) for size in (44, 36, 28, 22, 18)])
    facts = (Setting(14, room), Setting(12, room), Setting(9.5, room, lines=2))
    seed = f"Seed {heading.seed} · {heading.particulars}"
    kind = fit(f"{heading.kind} · {heading.whereabouts}".upper(), facts[:2])
    return "".join(
        [
            kind.draw(11j, fill=palette.accent, font_weight=500),
            name.draw(-1 + 58j, fill=palette.ink, font_weight=500),
            fit(seed, facts).draw(85j, fill=palette.muted),
            _locator(letter, width - 4 * _CELL.real + 4j, palette) if letter else "",
            rule(HEADING_HEIGHT * 1j, width, palette.accent),
        ]
    )


def draw_directions(box: Box, size: float, palette: Palette) -> str:
    """Centred on the sides of a box."""
    x, y = box.middle.real, box.middle.imag
    directions = (
        ("COREWARD", complex(x, box.top), 0),
        ("RIMWARD", complex(x, box.bottom), 0),
        ("SPINWARD", complex(box.left, y), -90),
        ("TRAILING", complex(box.right, y), 90),
    )
    return svg.group(
        *(
            svg.text(word, size * 0.36j, transform=f"{svg.translate(at)} rotate({turn})")
            for word, at, turn in directions
        ),
        font_size=size,
        font_weight=500,
        letter_spacing=size * 0.45,
        text_anchor="middle",
        fill=palette.accent,
    )


def rule(start: Point, width: float, colour: str) -> str:
    return svg.path(f"M{svg.pair(start)}h{svg.number(width)}", stroke=colour)


def _locator(letter: str, corner: Point, palette: Palette) -> str:
    """The sector's sixteen subsectors, with this one filled."""
    cells = []
    for at, each in enumerate(LETTERS):
        middle = corner + complex((at % 4 + 0.5) * _CELL.real, (at // 4 + 0.5) * _CELL.imag)
        here = each == letter
        box = Box.around(middle, _CELL.real, _CELL.imag)
        cells += [
            svg.rect(box, fill=palette.accent if here else "none", stroke=palette.grid),
            svg.text(each, middle + 3j, fill=palette.page if here else palette.faint),
        ]
    return svg.group(*cells, font_size=8.5, text_anchor="middle", aria_hidden="true")
