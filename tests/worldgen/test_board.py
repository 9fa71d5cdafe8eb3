import random

import pytest

from schema.addresses import Hex
from tests.worldgen.charts import around
from worldgen.travel.board import Board
from worldgen.travel.cells import cell


@pytest.mark.parametrize("corner", [Hex(0, 0), Hex(7, -39), Hex(-33, 12), Hex(-8, -1)], ids=str)
def test_a_board_grows_and_steps_as_the_plane_does(corner):
    chance = random.Random(4)
    for count in (1, 2, 5, 30):
        hexes = set(chance.sample(corner.within(6), count))
        board = Board(hexes, margin=4)
        bits = sum(1 << bit for bit in board.bits(hexes))
        assert board.hexes(bits) == sorted(hexes)
        for parsecs in range(1, 5):
            bits = board.grown(bits)
            near = {each for hex in hexes for each in around(hex, parsecs)}
            assert board.hexes(bits) == sorted(near | hexes)
        for hex in hexes:
            others = list(around(hex, 4))
            steps = [board.shifts[cell(other) - cell(hex)] for other in others]
            assert board.bits(others) == [board.bits([hex])[0] + shift for shift in steps]
