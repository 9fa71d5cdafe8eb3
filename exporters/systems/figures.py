"""Small portraits of stars, planets and belts. Each is drawn around point 0, lit from the left."""

from cmath import rect
from collections.abc import Iterator
from hashlib import shake_128
from math import fsum, log10, sqrt

from exporters.drawing.geometry import Box, arc, circle, ellipse, rectangle
from exporters.drawing.picture import Group, Item, Pen, Shape, channels
from exporters.maps.palette import Palette, mix
from schema.choices import Style
from schema.ehex import VALUES
from schema.systems import Body, BodyKind, Star

# By the first word of a star's label.
STARLIGHT = {
    "blue": "#8fb0ff",
    "blue-white": "#b4ccff",
    "white": "#dfe8ff",
    "yellow-white": "#fff1c4",
    "yellow": "#ffd75e",
    "orange": "#ffa347",
    "red": "#ff6842",
    "brown": "#93403f",
    "neutron": "#a9e6ff",
    "black": "#b08cff",
}
# By a word of a gas giant's description. One that names no colour is sandy.
CLOUDS = {
    "black": "#5a4a52",
    "azure": "#4f8fe6",
    "red": "#b85f45",
    "salmon": "#e09a84",
    "white water": "#eef0ee",
    "pearl": "#d5dfe8",
    "gold": "#e6c87e",
    "cream": "#ddd3bd",
    "yellow": "#e3d05e",
    "green": "#7fc7ae",
    "blue": "#4f74d6",
    "violet": "#9b8fd0",
    "grey": "#8d9bad",
}
SAND = "#d9a86c"
ROCK, DUST, FUMES, LAND, SEA, ICE = "#a39d96", "#c98f5e", "#d6bd5c", "#7fa65a", "#3f8fd6", "#dcebf5"
NIGHT, WHITE = "#05070d", "#ffffff"


def star_radius(star: Star) -> float:
    if star.label in ("white dwarf", "neutron star", "black hole"):
        return 8
    swollen = 10 * ("giant" in star.label)
    return min(max(33 + 5 * log10(star.luminosity), 13), 44) + swollen


def sun(star: Star, palette: Palette) -> list[Item]:
    """Draw a star. Its glow, and its shading towards the rim, are discs laid one on another."""
    radius, colour = star_radius(star), STARLIGHT[star.label.split()[0]]
    disc, is_hole = [circle(0, radius)], star.label == "black hole"
    if palette.style is Style.PRINT:
        return [Shape(disc, NIGHT if is_hole else palette.ground, Pen(palette.ink, 2))]
    spreads = (1 + 0.004 * step**2 for step in range(2, 18))
    glow = [Shape([circle(0, radius * spread)], colour, opacity=0.028) for spread in spreads]
    if is_hole:
        return [*glow, Shape(disc, NIGHT, Pen(colour, 2))]
    whiteness = 0.8 * (star.luminosity > 1e-4)
    depths = (step / 24 for step in range(24))
    body = [
        Shape([circle(0, radius * (1 - it))], mix(colour, WHITE, whiteness * it)) for it in depths
    ]
    return [*glow, *body]


def body_radius(body: Body) -> float:
    """Scale a body by the square root of its size, so that a rock and a giant can share a row."""
    return min(sqrt(body.diameter_km or 0) / 15 + 5, 33)


def globe(body: Body, palette: Palette) -> Iterator[Item]:
    radius, chance = body_radius(body), _chance(body)
    disc = circle(0, radius)
    if body.kind is BodyKind.GAS_GIANT:
        look = body.description.partition(".")[0]
        ground = _ink(next((CLOUDS[word] for word in CLOUDS if word in look), SAND), palette)
        marks = [*_bands(radius, ground, chance)]
    else:
        ground, patch, count = _surface(body)
        ground, marks = _ink(ground, palette), [*_patches(radius, count, patch, chance, palette)]
    # Crescents laid one on another make a soft edge to the night side.
    steps = range(12 if palette.style is Style.SCREEN else 4)
    shades = (circle(-radius * (0.18 + 0.06 * step), radius * 1.12) for step in steps)
    square = rectangle(Box.around(0, 3 * radius, 3 * radius))
    night = [Shape([square, lit], NIGHT, opacity=0.085) for lit in shades]
    if body.rings:
        yield _ring(radius, ground, 180, palette)
    yield Group([Shape([disc], ground), *marks, *night], clip=[disc])
    if palette.style is Style.PRINT:
        yield Shape([disc], pen=Pen(palette.ink, 0.8))
    if body.rings:
        yield _ring(radius, ground, 0, palette)


def belt(body: Body, radius: float, reach: float, palette: Palette) -> Item:
    """Draw rocks to `reach` above and below, on an orbit centred `radius` to the left."""
    chance = _chance(body)
    rocks = []
    for _ in range(int(reach * 1.5)):
        across = (next(chance) + next(chance) - 1) * 13
        at = rect(radius + across, (2 * next(chance) - 1) * reach / radius) - radius
        rocks.append(Shape([circle(at, 0.5 + 1.9 * next(chance) ** 3)], _ink(ROCK, palette, 0.5)))
    return Group(rocks)


def _surface(body: Body) -> tuple[str, str, int]:
    """Choose the colour of the ground, that of the patches on it, and the number of patches."""
    air, water = (VALUES[digit] for digit in (body.uwp or "")[2:4])
    if 10 <= air <= 12:
        return FUMES, mix(FUMES, DUST, 0.7), 6
    ground = ROCK if air <= 1 else DUST
    frozen = body.celsius < 0
    if not water or (air <= 1 and not frozen) or body.celsius >= 100:
        return ground, mix(ground, NIGHT, 0.22), 7
    ground, sea = (
        (ground, ICE) if frozen else (LAND if air >= 4 and body.celsius < 50 else ground, SEA)
    )
    return (ground, sea, 2 * water) if water < 5 else (sea, ground, 2 * max(10 - water, 0))


def _patches(
    radius: float, count: int, colour: str, chance: Iterator[float], palette: Palette
) -> Iterator[Item]:
    for _ in range(count):
        at, size = rect(radius * sqrt(next(chance)), 6.283 * next(chance)), next(chance)
        shape = ellipse(at, radius * (0.2 + 0.2 * size), radius * (0.14 + 0.14 * size))
        yield Shape([shape], _ink(colour, palette))


def _bands(radius: float, colour: str, chance: Iterator[float]) -> Iterator[Item]:
    top = -radius
    while top < radius:
        bottom = top + radius * (0.08 + 0.22 * next(chance))
        shade = mix(colour, WHITE if next(chance) < 0.5 else NIGHT, 0.3 * next(chance))
        yield Shape([rectangle(Box(-radius, top, radius, bottom))], shade)
        top = bottom


def _ring(radius: float, colour: str, start: int, palette: Palette) -> Item:
    """Draw the half of a ring that is in front (from 0 degrees) or behind (from 180)."""
    half = arc(0, radius * 1.25 + 5, start, start + 180)
    flat = half._replace(points=[complex(at.real, at.imag * 0.26) for at in half.points])
    ink = mix(colour, WHITE, 0.45) if palette.style is Style.SCREEN else palette.muted
    return Group([Shape([flat], pen=Pen(ink, 1 + radius / 14))], turn=-18)


def _ink(colour: str, palette: Palette, darker: float = 0) -> str:
    """Return the colour, or in print a grey of about the same lightness."""
    if palette.style is Style.SCREEN:
        return colour
    return mix("#000", "#fff", fsum(channels(colour)) / 3 * (1 - darker))


def _chance(body: Body) -> Iterator[float]:
    """Make numbers from 0 to 1 that are always the same for this body."""
    return (byte / 256 for byte in shake_128(body.name.encode()).digest(1024))
