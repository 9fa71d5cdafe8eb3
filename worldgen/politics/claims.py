"""How far a capital's rule runs. Hexes are numbered as in `travel.cells`."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from schema.addresses import Hex
from worldgen.politics.outlines import DIRECTIONS
from worldgen.travel.cells import cell, steps
from worldgen.travel.routes import LaneFinder

LONGEST_REACH = 14

# What a parsec costs: along a lane, and off the lanes to a world or into empty space.
BY_LANE, TO_WORLD, TO_VOID = 1, 4, 7
# What a parsec costs besides, shuffled among the six directions so that no polity is round.
DRAGS = (0, 0, 1, 1, 1, 2)
# What a capital can spend, for each parsec of its reach.
ALLOWANCE = 3

_DISTANCES, _SHORT_STEPS = {0: 0} | steps(LONGEST_REACH), steps(2)


class Claim:
    """The cost of the cheapest way from a capital to each hex, by steps that lead straight out.

    Such a way stays in the diamond between its two ends, so one hex needs few others looked at.
    """

    def __init__(self, lanes: LaneFinder, capital: Hex, reach: int, drags: Sequence[int]) -> None:
        self._lanes, self._capital, self._budget = lanes, cell(capital), reach * ALLOWANCE
        self._reach = reach
        self._costs: dict[int, int] = {}  # by offset from the capital
        turn = list(zip(DIRECTIONS, drags, strict=True))
        self._drags = dict(turn)
        for (step, drag), (next_step, next_drag) in pairwise([*turn, turn[0]]):
            self._drags |= {2 * step: 2 * drag, step + next_step: drag + next_drag}

    def stretch(self, here: int) -> int | None:
        """Measure a hex's distance in thousandths of the reach, or return None beyond the reach."""
        parsecs = _DISTANCES.get(here - self._capital)
        return None if parsecs is None or parsecs > self._reach else 1000 * parsecs // self._reach

    def affords(self, here: int) -> bool:
        """Tell whether the claim extends to a hex that lies within the reach."""
        offset = here - self._capital
        return (self._costs.get(offset) or self._cost(offset)) <= self._budget

    def runs_to(self, hex: Hex) -> bool:
        return self.stretch(here := cell(hex)) is not None and self.affords(here)

    def _cost(self, offset: int) -> int:
        """Find the cost of reaching a hex. Any past the budget is given as the budget plus one."""
        if not offset:
            return 0
        costs, drags, lanes = self._costs, self._drags, self._lanes
        here, least = self._capital + offset, self._budget + 1
        is_world = lanes.world_at(here) is not None
        off_lane = TO_WORLD if is_world else TO_VOID
        for step, parsecs in _last_steps(offset, 2 if is_world else 1):
            if parsecs > 1 and not lanes.world_at(here - step):
                continue  # only a lane leads so far
            spent = (costs.get(offset - step) or self._cost(offset - step)) + drags[step]
            by_lane = spent + parsecs * BY_LANE
            if is_world and by_lane < least and lanes.joins(here - step, here):
                least = by_lane
            elif parsecs == 1 and spent + off_lane < least:
                least = spent + off_lane
        costs[offset] = least
        return least


@cache
def _last_steps(offset: int, longest: int) -> list[tuple[int, int]]:
    """List the steps of up to so many parsecs that can end a straight way, each with its length."""
    return [
        (step, parsecs)
        for step, parsecs in _SHORT_STEPS.items()
        if parsecs <= longest and _DISTANCES.get(offset - step) == _DISTANCES[offset] - parsecs
    ]
