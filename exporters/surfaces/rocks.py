"""An asteroid complex, seen from within it."""

from typing import NamedTuple

import numpy as np

from exporters.drawing.geometry import Point
from exporters.surfaces.colours import colours_of
from exporters.surfaces.lights import LAMPS
from exporters.surfaces.pixels import Array, bands, get, mix, put, ramp, rgb, scatter, slopes, unit
from exporters.surfaces.sky import starfield
from exporters.surfaces.textures import Texture
from schema.surfaces import Terrain
from worldgen.surface.looks import looks
from worldgen.worlds.universe import Mainworld

SUN = unit(np.array([-0.78, -0.42, 0.46], np.float32))
DUST = rgb("#b99f86")
PEBBLES = 90


class Rock(NamedTuple):
    at: Point
    radius: float
    settled: bool = False


def belt_portrait(world: Mainworld, side: int) -> Array:
    """Paint the chief rock from close by, with its neighbours behind."""
    chance = world.roller("surface rocks")
    neighbours = [(0.14, 0.74, 0.06), (0.86, 0.2, 0.045), (0.84, 0.8, 0.03), (0.24, 0.17, 0.024)]
    rocks = [
        Rock(
            complex(x, y) * side + complex(chance.throw(6, -21), chance.throw(6, -21)) * 4, r * side
        )
        for x, y, r in neighbours
    ]
    return paint_belt(world, side, side, [*rocks, Rock(side * (0.5 + 0.5j), side * 0.25, True)])


def paint_belt(world: Mainworld, width: int, height: int, rocks: list[Rock]) -> Array:
    """Paint these rocks, in front of a stream of dust and rubble."""
    key = world.universe.streams.raw("surface pictures", world.hex, 16)
    image = starfield(key, width, height)
    x = np.arange(width, dtype=np.float32) / width
    for rows in bands(0, height, width):
        off = np.arange(height, dtype=np.float32)[rows, None] / height - stream(x)
        lanes = 1 + 0.16 * np.sin(37 * off) * np.sin(83 * off + 1)
        glow = 0.2 * np.exp(-((off / 0.16) ** 2)) * lanes * (1.2 - x)
        put(image[:, rows], ..., get(image[:, rows], ...) + DUST[:, :, None] * glow)

    along, first, second, size = scatter(key + b"rubble", 4, width * 4)
    down = stream(along) + 0.3 * (first + second - 1) * (0.4 + 0.6 * size[::-1])
    column, row = (along * width).astype(int), (down * height).astype(int).clip(0, height - 1)
    put(image, (row, column), get(image, (row, column)) + DUST * (0.08 + 0.5 * size**4))
    pebbles = [
        Rock(complex(column[n], row[n]), 1.6 + 13 * float(size[n]) ** 7) for n in range(PEBBLES)
    ]
    quarry = _Quarry(world, key)
    for number, rock in enumerate([*sorted(pebbles, key=lambda rock: rock.radius), *rocks]):
        quarry.paint(image, rock, scatter(key + bytes([number]), 26))
    return image


def stream(along: Array) -> Array:
    """Return how far down the picture the belt's middle lies, so far across. Both run to 1."""
    down: Array = 0.72 - 0.72 * along + 0.3 * along**2
    return down


class _Quarry:
    """Paints the rocks of one belt."""

    def __init__(self, world: Mainworld, key: bytes) -> None:
        self._texture = Texture(key, 1)
        self._paints = colours_of(world).terrains
        icy = world.climate.temperature.value <= 3
        self._ice = min(world.uwp.hydrographics, 10) / 10 if icy else 0
        self._crowd = min(world.uwp.population, 10) / 10 if looks(world).lights else 0

    def paint(self, image: Array, rock: Rock, chance: Array) -> None:
        _, height, width = image.shape
        reach, x, y = int(rock.radius * 1.5) + 2, int(rock.at.real), int(rock.at.imag)
        columns = slice(max(x - reach, 0), min(x + reach, width))
        for rows in bands(max(y - reach, 0), min(y + reach, height), 2 * reach):
            down, across = np.mgrid[rows, columns]
            points = ((across + down * 1j - rock.at) / rock.radius).astype(np.complex64)
            points /= 1 + _lumps(np.angle(points), chance) * ramp(np.abs(points), -0.2, 0.9)
            cover = np.clip((1 - np.abs(points)) * rock.radius + 0.5, 0, 1)
            body, band = cover > 0, image[:, rows, columns]
            colour = self._shade(points[body], body, rock, chance)
            put(band, body, mix(get(band, body), colour, cover[body]))

    def _shade(self, points: Array, body: Array, rock: Rock, chance: Array) -> Array:
        """Colour points on the disc of a ball that has been pulled into the rock's shape."""
        near = np.sqrt(np.maximum(1 - np.abs(points) ** 2, 0))
        normals = np.array([points.real, points.imag, near])
        spread = min(rock.radius / 230, 1)  # a small rock shows a small part of a tile
        detail = self._texture.flat(
            normals[:2] / (1 + 0.6 * near) * 0.7 * spread + chance[:2, None]
        )
        heights = 2.2 * detail.craters + 0.2 * detail.hills + 2 * detail.warp[0]
        sun = SUN @ normals
        relief = ramp(sun, -0.3, 0.1) * ramp(near, 0.1, 0.5)
        lit = np.maximum(sun + relief * slopes(heights, body, complex(SUN[0], SUN[1])), 0)

        shade = ramp(detail.patches + 3 * chance[1] - 0.8, -3, 3)
        stone = mix(self._paints[Terrain.CLEAR], self._paints[Terrain.DESERT], shade)
        stone = mix(stone, stone.mean(axis=0), 0.55)  # space weathers colour away
        if self._ice:
            frost = ramp(0.5 * detail.patches + detail.warp[1] + 3.4 * self._ice, 1.2, 2.2)
            stone = mix(stone, self._paints[Terrain.ICE], frost)
        colour: Array = stone * (0.1 + 1.15 * lit**0.75)
        if rock.settled and self._crowd:
            streets = ramp(detail.patches + 2.5 * detail.cracks + self._crowd, 2.4, 3.4)
            colour += LAMPS * streets * ramp(sun, 0.05, -0.15) * ramp(detail.hills, -0.5, 1)
        return colour


def _lumps(angles: Array, chance: Array) -> Array:
    """Return how far a rock's outline stands out from a circle, at each angle."""
    waves = np.arange(2, 14, dtype=np.float32)[:, None, None]
    sizes, phases = chance[2:26].reshape(2, -1, 1, 1)
    lumps: Array = (0.5 + sizes) * 0.33 / waves**1.6 * np.cos(waves * angles + 6.3 * phases)
    total: Array = lumps.sum(axis=0)
    return total
