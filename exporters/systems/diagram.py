"""Draws each star at the left of a strip, with its bodies in order. Nothing is to scale."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import asin, ceil, degrees, log
from typing import NamedTuple

from exporters.drawing.geometry import Box, Point, Trace, arc, circle, polygon, rectangle
from exporters.drawing.lettering import squeezed
from exporters.drawing.picture import Font, Group, Item, Label, Pen, Picture, Shape
from exporters.maps.palette import PALETTES, Palette
from exporters.systems import figures
from exporters.systems.wording import contents, destination, figure, useful_trips
from prose.systems.durations import duration
from schema.addresses import short
from schema.choices import Style
from schema.systems import Body, BodyKind, Star, StarSystem, TripKind
from worldgen.systems.trips import THRUSTS

MARGIN, HEADER, GAP, LINE, CORNER = 24, 84, 10, 17, 10
STAR_AT, FIRST_COLUMN, COLUMN = 84, 226, 104
NARROWEST, MOST_COLUMNS = 960, 11
# A strip's height, and that of the line on which its bodies lie. A moon needs room above its giant.
STRIP, AXIS, MOON_ROOM, BARE_STRIP = 226, 76, 44, 104
REACH = 52  # of an orbit's arc, above and below the axis
CURVE = 240  # how far to the left of a strip its orbits have their centre
HABITABLE = "#3fae7c"


class Strip(NamedTuple):
    """One panel of the diagram."""

    star: Star
    orbits: Sequence[Body]  # moons are drawn with their planets
    continued: bool  # its star is in a strip above
    twin: Star | None  # a companion inside every orbit

    @property
    def width(self) -> float:
        """Return the least width that it needs."""
        return _column(max(len(self.orbits), 1) - 0.35)


def draw_system(system: StarSystem, style: Style) -> Picture:
    strips = [*_strips(system)]
    width = max(NARROWEST, *(strip.width for strip in strips))
    artist = _Artist(system, PALETTES[style], width)

    items, top = [*artist.header()], float(HEADER)
    for row in _rows(strips, width):
        left, height = float(MARGIN), max(map(artist.height, row))
        spare = (width + GAP - sum(strip.width + GAP for strip in row)) / len(row)
        for strip in row:
            box = Box(0, 0, strip.width + spare, height)
            drawn = [*artist.strip(strip, box)]
            items.append(Group(drawn, complex(left, top), clip=[rectangle(box, CORNER)]))
            left += box.width + GAP
        top += height + GAP
    items.append(Group([*artist.footer()], complex(MARGIN, top + LINE)))
    height = top + LINE * (len(artist.trips) + 1) + MARGIN
    return Picture(artist.title, width + 2 * MARGIN, height, artist.palette.page, items)


def _strips(system: StarSystem) -> Iterator[Strip]:
    innermost = system.bodies[0].orbit_au if system.bodies[0].star == system.stars[0].name else 0
    twin = next((star for star in system.stars[1:] if (star.orbit_au or 0) < innermost), None)
    for star in system.stars:
        if star is not twin:
            orbits = [body for body in system.bodies if body.star == star.name and not body.moon_of]
            each = ceil(len(orbits) / ceil(len(orbits) / MOST_COLUMNS)) if orbits else 1
            for start in range(0, len(orbits) or 1, each):
                beside = None if star.orbit_au else twin
                yield Strip(star, orbits[start : start + each], start > 0, beside)


def _rows(strips: list[Strip], width: float) -> list[list[Strip]]:
    """Arrange the strips in rows, which short ones share."""
    rows = [strips[:1]]
    for strip in strips[1:]:
        if sum(each.width + GAP for each in rows[-1]) + strip.width > width:
            rows.append([])
        rows[-1].append(strip)
    return rows


def _column(number: float) -> float:
    return FIRST_COLUMN + number * COLUMN


def _time_column(thrust: int) -> float:
    return 170 + 86 * thrust


def _column_at(au: float, orbits: Sequence[Body]) -> float:
    """Find where a distance falls among a strip's evenly spaced orbits."""
    known = [orbits[0].orbit_au / 1.6, *(body.orbit_au for body in orbits)]
    for number, (near, far) in enumerate(pairwise([*known, known[-1] * 1.6]), -1):
        if au <= far:
            return number + max(log(au / near) / log(far / near), 0)
    return len(orbits)


def _orbit(x: float, axis: float) -> Trace:
    """Trace an orbit through a point of the axis."""
    sweep = degrees(asin(REACH / (x + CURVE)))
    return arc(complex(-CURVE, axis), x + CURVE, -sweep, sweep)


class _Artist:
    def __init__(self, system: StarSystem, palette: Palette, width: float):
        self.palette, self.title = palette, f"The {system.world.name} system"
        self.trips = [
            trip for trip in useful_trips(system.trips) if trip.kind is not TripKind.OUTPOST
        ]
        self._world, self._system, self._width = system.world, system, width
        self._moons = {body.moon_of: body for body in system.bodies if body.moon_of}

    def header(self) -> Iterator[Item]:
        font = Font(28, self.palette.ink, bold=True, anchor="start")
        yield from squeezed(self.title, complex(MARGIN, 46), font, self._width, 20)
        words = f"{short(self._world.address)}  ·  {contents(self._system)}"
        yield Label(words, complex(MARGIN, 68), Font(13, self.palette.muted, anchor="start"))

    def footer(self) -> Iterator[Item]:
        faint, muted = Font(11, self.palette.faint, anchor="end"), Font(12, self.palette.muted)
        yield Label("From the main world to", 0, faint._replace(anchor="start"))
        for thrust in THRUSTS:
            yield Label(f"{thrust} G", _time_column(thrust), faint)
        for row, trip in enumerate(self.trips, 1):
            yield from _line(
                destination(trip), row * LINE * 1j, muted._replace(anchor="start"), 175
            )
            for thrust, hours in zip(THRUSTS, trip.hours, strict=True):
                at = complex(_time_column(thrust), row * LINE)
                yield Label(duration(hours), at, muted._replace(anchor="end"))
        yield Label("The shaded band is the habitable zone.", self._width, faint)
        yield Label("Dots are moons. Nothing is to scale.", complex(self._width, LINE), faint)

    def height(self, strip: Strip) -> float:
        has_moon = any(body.name in self._moons for body in strip.orbits)
        return STRIP + MOON_ROOM * has_moon if strip.orbits else BARE_STRIP

    def strip(self, strip: Strip, box: Box) -> Iterator[Item]:
        palette, height = self.palette, box.height
        axis = AXIS + (height - STRIP) if strip.orbits else height / 2
        yield Shape([rectangle(box, CORNER)], palette.ground)
        if strip.orbits:
            yield from self._habitable_zone(strip, axis, height)
        if strip.continued:
            words, at = f"{strip.star.class_}, further out", complex(STAR_AT, axis + 4)
            yield Label(words, at, Font(12, palette.faint))
        else:
            yield from self._stars(strip, axis)
        for number, body in enumerate(strip.orbits):
            x = _column(number)
            if body.diameter_km:
                yield Shape([_orbit(x, axis)], pen=Pen(palette.border, 1, opacity=0.55))
            yield Group([*self._body(body, x)], complex(x, axis), title=body.description)
        yield Shape([rectangle(box, CORNER)], pen=Pen(palette.grid, 2))

    def _habitable_zone(self, strip: Strip, axis: float, height: float) -> Iterator[Item]:
        star = strip.star
        edges = (star.habitable_from_au, star.habitable_to_au)
        near, far = (_column(max(_column_at(au, strip.orbits), -0.55)) for au in edges)
        if far - near > 8:
            # Its edges are bent to follow the orbits.
            def edge(x: float) -> list[Point]:
                heights = (height * step / 12 for step in range(13))
                bend = 2 * (x + CURVE)
                return [complex(x - (y - axis) ** 2 / bend, y) for y in heights]

            colour = HABITABLE if self.palette.style is Style.SCREEN else self.palette.faint
            yield Shape([polygon([*edge(near), *reversed(edge(far))])], colour, opacity=0.13)

    def _stars(self, strip: Strip, axis: float) -> Iterator[Item]:
        star, palette = strip.star, self.palette
        yield Group(figures.sun(star, palette), complex(STAR_AT, axis))
        lines = [f"{star.class_} {star.label}"]
        if star.orbit_au:
            lines.append(f"{figure(star.orbit_au)} AU from the primary")
        if twin := strip.twin:
            at = complex(STAR_AT + figures.star_radius(star) + 20, axis - 30)
            yield Group(figures.sun(twin, palette), at, scale=0.55)
            lines += [f"with {twin.class_} {twin.label}", f"at {figure(twin.orbit_au or 0)} AU"]
        at, room, font = complex(STAR_AT, axis + REACH + 22), 152, Font(11.5, palette.muted)
        if not strip.orbits:  # the words go beside the star
            at, room = complex(FIRST_COLUMN - 74, axis - 12), 138
            font = font._replace(anchor="start")
        yield from _line(star.name, at, font._replace(size=14, colour=palette.ink, bold=True), room)
        for row, words in enumerate(lines, 1):
            yield from _line(words, at + row * 16j, font, room)

    def _body(self, body: Body, x: float) -> Iterator[Item]:
        palette, radius = self.palette, figures.body_radius(body)
        if body.diameter_km:
            yield from self._globe(body)
        else:
            yield figures.belt(body, x + CURVE, REACH, palette)
        moon = self._moons.get(body.name)
        count = len(body.moons) - bool(moon)
        for number in range(count):
            at = complex((number - (count - 1) / 2) * 6.5, radius + 12)
            yield Shape([circle(at, 1.9)], palette.muted, Pen(palette.ground, 0.8))
        if moon:
            yield Group([*self._moon(moon)], -(radius + 24) * 1j)
        yield from self._caption(body)

    def _globe(self, body: Body) -> Iterator[Item]:
        yield from figures.globe(body, self.palette)
        if body.kind is BodyKind.MAIN_WORLD:
            halo = circle(0, figures.body_radius(body) + 5)
            yield Shape([halo], pen=Pen(self.palette.accent, 1.6))

    def _moon(self, moon: Body) -> Iterator[Item]:
        palette = self.palette
        if moon.diameter_km:
            yield from self._globe(moon)
        at = -(figures.body_radius(moon) + 12) * 1j
        yield from _line(moon.name, at - 15j, Font(14, palette.accent, bold=True), 2 * COLUMN)
        yield Label(moon.uwp or "", at, Font(11.5, palette.ink, halo=palette.ground))

    def _caption(self, body: Body) -> Iterator[Item]:
        palette, room = self.palette, COLUMN - 6
        main = body.kind is BodyKind.MAIN_WORLD
        # "Regina IV" is just "IV" here, where every column would begin with the same word.
        name = body.name.removeprefix(f"{self._world.name} ")
        rows = [
            (name, Font(14 if main else 13, palette.accent if main else palette.ink, bold=True)),
            (body.uwp or "gas giant", Font(11.5, palette.ink if main else palette.muted)),
            (f"{figure(body.orbit_au)} AU", Font(11.5, palette.faint)),
        ]
        if outpost := body.outpost:
            font = Font(11, palette.jumps[1])
            rows += [(outpost.name, font._replace(bold=True)), (outpost.kind, font)]
        for row, (words, font) in enumerate(rows):
            yield from _line(words, (REACH + 22 + 15.5 * row) * 1j, font, room)


def _line(words: str, at: Point, font: Font, room: float) -> list[Label]:
    return squeezed(words, at, font, room, font.size * 0.85)
