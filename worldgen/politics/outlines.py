"""From a set of hexes to the paths around it that TravellerMap's metadata holds, and back."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence, Set
from itertools import pairwise
from operator import itemgetter

from schema.addresses import Hex

# Where a hex's neighbours stand among the seven hexes within a parsec, which come by x and then y.
_CLOCKWISE: Callable[[list[Hex]], tuple[Hex, ...]] = itemgetter(2, 5, 6, 4, 1, 0)


def ring(hex: Hex) -> tuple[Hex, ...]:
    """Its six neighbours, clockwise from coreward."""
    return _CLOCKWISE(hex.within(1))


def pieces(hexes: Iterable[Hex]) -> list[set[Hex]]:
    """The groups of hexes that touch, in the order of their first hexes."""
    left, found = set(hexes), []
    while left:
        piece = [min(left)]
        left.remove(piece[0])
        for hex in piece:
            joined = left.intersection(hex.within(1))
            left -= joined
            piece += joined
        found.append(set(piece))
    return found


def outline(piece: Set[Hex]) -> list[Hex]:
    """Its outermost hexes, clockwise from the top of its leftmost column and back to there."""
    path, heading = [min(piece)], 2
    while len(piece) > 1:
        around = ring(path[-1])
        # With the outside on the left hand, take the leftmost way that is open.
        turns = (turn % 6 for turn in range(heading - 1, heading + 5))
        heading = next(turn for turn in turns if around[turn] in piece)
        # The start may be a neck that the path crosses more than once.
        if len(path) > 1 and (path[-1], around[heading]) == (path[0], path[1]):
            break
        path.append(around[heading])
    return path


def enclosed(path: Sequence[Hex]) -> set[Hex]:
    """The hexes on a closed path and inside it. Its steps may be of any length."""
    crossings = defaultdict(list)
    for one, other in pairwise((*path, *path[:1])):
        (left, top), (right, bottom) = sorted((one, other))
        for x in range(left, right):
            crossings[x].append(top + (bottom - top) * (x - left) // (right - left))
    inside = set(path)
    for x, ys in crossings.items():
        ys.sort()
        for top, bottom in zip(ys[::2], ys[1::2], strict=True):
            inside.update(Hex(x, y) for y in range(top, bottom + 1))
    return inside


def nearest_to_middle(hexes: Iterable[Hex], piece: Set[Hex]) -> Hex:
    count = len(piece)
    x, y = sum(hex.x for hex in piece), sum(hex.y for hex in piece)
    return min(hexes, key=lambda at: ((count * at.x - x) ** 2 + (count * at.y - y) ** 2, at))
