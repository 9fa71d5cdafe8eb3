"""The heading above a map, the four directions around it, and the notes below it."""

from exporters.drawing.geometry import Box, Point, line, rectangle
from exporters.drawing.lettering import Typesetting, fit, squeezed
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Shape
from exporters.maps.chart import Chart
from exporters.maps.palette import Palette
from schema.addresses import LETTERS
from schema.text import capitals

HEADING_HEIGHT = 104
_CELL, _NAMED_CELL = 15 + 19j, 104 + 21j  # of the key to the subsectors
_SMALLER = (36, 28, 22, 18)  # sizes for a long title
_MOST_NOTES = 12


def draw_heading(chart: Chart, width: float, palette: Palette) -> list[Item]:
    """Draw the title and the subtitle, from point 0."""
    heading = chart.heading
    cell = _NAMED_CELL if chart.subsectors else _CELL if chart.letter else 0j
    room = width - (4 * cell.real + 24 if cell else 0)
    facts = (Typesetting(14, room), Typesetting(12, room), Typesetting(9.5, room, lines=2))
    kind = capitals(f"{heading.kind} · {heading.whereabouts}")
    return [
        *squeezed(kind, 11j, Font(14, palette.accent, True, "start"), room, 12),
        *squeezed(heading.name, -1 + 58j, Font(44, palette.ink, True, "start"), room, *_SMALLER),
        *fit(heading.particulars, facts).draw(85j, Font(0, palette.muted, anchor="start")),
        *([_subsectors(chart, width - 4 * cell.real + 4j, cell, palette)] if cell else []),
        rule(HEADING_HEIGHT * 1j, width, palette.accent),
    ]


def draw_directions(box: Box, size: float, palette: Palette) -> list[Item]:
    """Write the four directions, centred on the sides of a box."""
    x, y = box.middle.real, box.middle.imag
    directions = (
        ("COREWARD", complex(x, box.top), 0),
        ("RIMWARD", complex(x, box.bottom), 0),
        ("SPINWARD", complex(box.left, y), -90),
        ("TRAILING", complex(box.right, y), 90),
    )
    font = Font(size, palette.accent, bold=True, spacing=size * 0.45)
    return [
        Group([Label(word, size * 0.36j, font)], at, turn=turn) for word, at, turn in directions
    ]


def draw_notes(chart: Chart, width: float, palette: Palette) -> tuple[Group, float]:
    """Draw the notes from point 0, and return their height too."""
    noted = [system for system in chart.systems.values() if system.note]
    notes = [f"{each.hex.number} {each.name}: {each.note}" for each in noted[:_MOST_NOTES]]
    if more := len(noted) - len(notes):
        notes.append(f"The notebook has these notes, and {more} more.")
    labels: list[Label] = []
    for note in notes:
        lettering = fit(note, [Typesetting(12.5, width), Typesetting(12.5, width, lines=3)])
        top = labels[-1].at + 19j if labels else 4j
        labels += lettering.draw(top, Font(0, palette.muted, anchor="start"))
    return Group(labels, name="notes"), labels[-1].at.imag + 12 if labels else 0


def rule(start: Point, width: float, colour: str) -> Shape:
    return Shape([line(start, start + width)], pen=Pen(colour))


def _subsectors(chart: Chart, corner: Point, cell: complex, palette: Palette) -> Group:
    """Draw the sixteen subsectors: named on a sector, or with one filled on a subsector."""
    names = {address.letter: name for address, name in chart.subsectors.items()}
    items: list[Item] = []
    for at, letter in enumerate(LETTERS):
        middle = corner + complex((at % 4 + 0.5) * cell.real, (at // 4 + 0.5) * cell.imag)
        box, here = Box.around(middle, cell.real, cell.imag), letter == chart.letter
        place = complex(box.left + _CELL.real / 2, middle.imag + 3)
        items += [
            Shape([rectangle(box)], palette.accent if here else None, Pen(palette.grid)),
            Label(letter, place, Font(8.5, palette.page if here else palette.faint)),
        ]
        if names:
            font, room = Font(8.5, palette.muted, anchor="start"), cell.real - _CELL.real - 3
            items += squeezed(names[letter], place + _CELL.real / 2, font, room, 7.5)
    return Group(items, silent=not names)
