"""Arrays of pixels. The first axis of a colour or of a direction holds its three parts."""

from collections.abc import Iterator
from hashlib import shake_128
from io import BytesIO
from itertools import pairwise, starmap
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor

from exporters.drawing.geometry import Box
from exporters.drawing.picture import Photo

Array = NDArray[Any]

BAND = 24_000  # pixels


def rgb(colour: str) -> Array:
    """Parse a colour as a column from 0 to 1, so that it spreads over a row of pixels."""
    return np.array(ImageColor.getrgb(colour), np.float32)[:, None] / 255


def mix(first: Array, second: Array, share: Array | float) -> Array:
    """Blend two colours or arrays, with this share of the second."""
    mixed: Array = first + (second - first) * share
    return mixed


def ramp(values: Array, start: float, end: float) -> Array:
    """Rise smoothly from 0 at the start to 1 at the end."""
    along = np.clip((values - start) / (end - start), 0, 1)
    return along * along * (3 - 2 * along)


def unit(vectors: Array) -> Array:
    units: Array = vectors / np.sqrt((vectors * vectors).sum(axis=0))
    return units


def scatter(key: bytes, *shape: int) -> Array:
    """Make numbers spread evenly from 0 to 1, which depend on nothing but the key."""
    raw = shake_128(key).digest(2 * int(np.prod(shape)))
    return np.frombuffer(raw, "<u2").astype(np.float32).reshape(shape) / 2**16


def bands(top: int, bottom: int, width: int) -> Iterator[slice]:
    """Split rows into bands so small that the work stays in the cache and needs little memory."""
    count = max((bottom - top) * width // BAND, 1)
    cuts = (top + (bottom - top) * number // count for number in range(count + 1))
    return starmap(slice, pairwise(cuts))


def slopes(heights: Array, where: Array, towards: complex) -> Array:
    """Measure how far the ground leans towards a light, at the pixels that are true in `where`."""
    spread = np.zeros(where.shape, np.float32)
    spread[where] = heights
    down, across = np.gradient(spread)
    lean: Array = -(across * towards.real + down * towards.imag)[where] / abs(towards)
    return lean


def blank(width: int, height: int, colour: str) -> Array:
    """Make an image of one colour, with a byte for each channel of each pixel."""
    return np.full((3, height, width), np.array(ImageColor.getrgb(colour), np.uint8)[:, None, None])


def get(image: Array, where: Any) -> Array:
    """Return the colours of some pixels, chosen by a mask or by their rows and columns."""
    return np.array([part[where] for part in image], np.float32) / 255


def put(image: Array, where: Any, colours: Array) -> None:
    for part, values in zip(image, np.clip(colours, 0, 1) * 255 + 0.5, strict=True):
        part[where] = values


def encode(image: Array, format: str, **options: int) -> bytes:
    output = BytesIO()
    Image.merge("RGB", [Image.fromarray(part) for part in image]).save(output, format, **options)
    return output.getvalue()


def photo(image: Array, box: Box) -> Photo:
    _, height, width = image.shape
    return Photo(encode(image, "JPEG", quality=88, subsampling=0), (width, height), box)
