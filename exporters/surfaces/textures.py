"""Grain finer than a cell: tiles of noise and craters, wrapped round the sphere without a seam.

All worlds share the tiles, and each turns and slides them in its own way.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from exporters.surfaces.pixels import Array, mix, ramp, scatter, unit

SIDE = 512  # of a tile, in texels
HEMISPHERE = 400  # the radius in texels of the disc that covers half of the sphere
OVERLAP = 0.1  # the sine of the latitude up to which the two discs are blended
_FIXED_POINT = 2048  # tiles are kept as 16-bit integers


class Grain(NamedTuple):
    """Each has a value for every direction that was asked for, mostly from -1 to 1."""

    warp: Array  # three, which bend the lines between cells
    hills: Array
    ridges: Array
    craters: Array
    patches: Array
    cracks: Array  # 1 in a crack, and 0 away from any


class Texture:
    def __init__(self, key: bytes, edge: int) -> None:
        """Turn and slide the tiles by a key. A greater `edge` gives a finer warp."""
        chance = scatter(key, 8)
        first, other = unit(chance[:3] - 0.5), chance[3:6] - 0.5
        second = unit(np.cross(first, other))
        self._turn = np.array([first, second, np.cross(first, second)], np.float32)
        self._slide = (chance[6:, None] + 2) * SIDE
        self._tile = _tile(edge)

    def at(self, directions: Array) -> Grain:
        """Sample the sphere. Each half is projected stereographically, to keep craters round."""
        turned = self._turn @ directions
        flat, up = turned[:2] * HEMISPHERE, turned[2]
        height = np.abs(up)
        values = self._sample(flat / (1 + height), up > 0)
        seam = np.flatnonzero(height < OVERLAP)
        beyond = self._sample(flat[:, seam] / (1 - height[seam]), up[seam] <= 0)
        values[:, seam] = mix(beyond, values[:, seam], ramp(height[seam], -OVERLAP, OVERLAP))
        return Grain(values[:3], *values[3:])

    def flat(self, points: Array) -> Grain:
        """Sample a plane, at points within about 1 of the origin."""
        values = self._sample(points * HEMISPHERE, np.zeros_like(points[0]))
        return Grain(values[:3], *values[3:])

    def _sample(self, points: Array, north: Array) -> Array:
        points = points + self._slide + north * np.float32(SIDE * 0.41)
        whole = np.floor(points)
        right, below = points - whole
        column, row = whole.astype(np.intp) & (SIDE - 1)
        corner = row * (SIDE + 1) + column
        upper, lower = (
            mix(self._texels(left), self._texels(left + 1), right)
            for left in (corner, corner + SIDE + 1)
        )
        return mix(upper, lower, below) / _FIXED_POINT

    def _texels(self, numbers: Array) -> Array:
        return self._tile.take(numbers, axis=0).T.astype(np.float32, order="C")


@lru_cache(maxsize=2)  # each takes 4 MB, and a globe uses one three times
def _tile(edge: int) -> Array:
    """Make a row for each texel. The first line and column are repeated at the end."""
    warps = [_fixed(_fractal(f"warp {axis}", 0.9 * edge + 0.5, 2.15)) for axis in "xyz"]
    layers = [*warps, *_shared()]
    tile = np.empty((SIDE + 1, SIDE + 1, len(layers)), np.int16)
    np.stack(layers, axis=-1, out=tile[:SIDE, :SIDE])
    tile[SIDE], tile[:, SIDE] = tile[0], tile[:, 0]
    return tile.reshape(-1, len(layers))


@cache
def _shared() -> list[Array]:
    hills, patches = _fractal("hills", 7, 1.7), _fractal("patches", 3, 1.35)
    ridges = np.zeros_like(hills)
    crest = np.ones_like(hills)
    for octave in range(3):  # spurs grow only on the higher parts of the ridge before
        crest = np.clip(crest + 0.35, 0, 1) * np.exp(
            -1.3 * np.abs(_fractal(f"ridges {octave}", 15 * 2**octave, 3.4))
        )
        ridges += crest * 0.56**octave
    cracks = np.maximum(
        np.exp(-13 * np.abs(_fractal("rifts", 6, 2.7))),
        0.5 * np.exp(-8 * np.abs(_fractal("cracks", 15, 2.9))),
    )
    ridges = (ridges - ridges.mean()) / ridges.std()
    return [_fixed(layer) for layer in (hills, ridges, _craters(), patches, cracks)]


def _fractal(name: str, waves: float, smoothness: float) -> Array:
    """Make noise with so many of its longest waves to a tile, and weaker short waves."""
    down, across = np.fft.fftfreq(SIDE, 1 / SIDE)[:, None], np.fft.rfftfreq(SIDE, 1 / SIDE)
    frequency = (np.hypot(down, across) / waves).astype(np.float32)
    strength = frequency**2 / (1 + frequency**2) ** (1 + smoothness / 2)
    angle = scatter(name.encode(), *frequency.shape) * np.float32(2 * np.pi)
    waved = np.fft.irfft2(strength * (np.cos(angle) + 1j * np.sin(angle)))
    noise: Array = (waved / waved.std()).astype(np.float32)
    return noise


def _craters() -> Array:
    """Make bowls with raised rims: a few wide ones, with many small ones on top."""
    heights = np.zeros((SIDE, SIDE), np.float32)
    for rank, (x, y, wear) in enumerate(scatter(b"craters", 900, 3).tolist(), 2):
        radius = 62 / rank**0.5
        span = np.arange(-int(2 * radius), int(2 * radius) + 1)
        out = np.hypot(span[:, None], span) / radius
        bowl = np.clip(out**3, 0.12, 1) - 1
        rim = 0.3 * np.exp(-5 * np.abs(out - 1))
        peak = 0.35 * np.exp(-60 * out**2) if radius > 12 else 0
        at = np.ix_((span + int(y * SIDE)) % SIDE, (span + int(x * SIDE)) % SIDE)
        heights[at] += (bowl + rim + peak) * radius**0.75 * (0.08 + 0.16 * wear)
    heights -= heights.mean()
    return heights


def _fixed(layer: Array) -> Array:
    return (layer * _FIXED_POINT).astype(np.int16)
