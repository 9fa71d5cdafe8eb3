from collections import Counter
from itertools import pairwise, product

import pytest

from tests.worldgen.book import D6
from tests.worldgen.streams import stream
from worldgen.core.dice import SeedStreams, pick


@pytest.mark.parametrize("seed", ["1977", "Nadir Prime", "é世界🎲"])
@pytest.mark.parametrize("place", [(0, 0), (2, -36), (-31968, 39960)])
def test_a_stream_is_the_shake_128_of_its_key_without_the_unfair_bytes(seed, place):
    assert [*SeedStreams(seed).faces("test", place, 500)[:500]] == stream(seed, "test", *place, 500)


def test_a_stream_that_loses_many_bytes_is_extended_and_begins_the_same():
    streams = SeedStreams("1977")
    for x in range(20_000):  # about one in a thousand of these runs short at first
        assert streams.faces("test", (x, 0), 47)[:47] == streams.faces("test", (x, 0), 99)[:47]


def test_each_pair_of_faces_is_as_likely_as_any_other():
    faces = SeedStreams("1977").faces("test", (0, 0), 360_001)[:360_001]
    counts = Counter(pairwise(faces))
    assert counts.keys() == set(product(D6, D6))
    assert sum((count - 10_000) ** 2 / 10_000 for count in counts.values()) < 75  # chi-square, 35


def test_seed_purpose_and_place_each_give_other_dice():
    keys = product(["a", "A", "a1"], ["b", "1b"], [(1, 11), (11, 1), (-1, 11), (1, -11)])
    streams = [SeedStreams(seed).faces(purpose, place, 30)[:30] for seed, purpose, place in keys]
    assert len(set(streams)) == 24


@pytest.mark.parametrize(("dice", "choices"), [(2, 2), (2, 4), (2, 9), (3, 24)])
def test_a_pick_is_even_over_all_its_dice(dice, choices):
    picks = Counter(pick(bytes(faces), choices) for faces in product(D6, repeat=dice))
    assert picks == dict.fromkeys(range(choices), 6**dice // choices)
