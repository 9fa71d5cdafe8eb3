"""Each edition's table of encounters in space, against a second transcription."""

from collections import Counter
from itertools import product

import pytest

from prose.shipping import encounter_of
from schema.addresses import Hex
from schema.choices import Rules
from schema.dates import Date
from tests.worldgen.charts import edited, only, own_mainworld
from worldgen.politics.politics import polity_of
from worldgen.shipping import tables
from worldgen.shipping.encounters import ROLES

# Each has a word of the entry that tells it from the others of its row.
CEPHEUS = """
    alien:    courier frontier freighter warship raider research
    derelict: lifeboat merchant warship yacht research habitat
    :         medical military factory habitat fuel research
    :         settled asteroid comet dust micrometeorites flare
    :         beacon relay wreckage armed pod junk
    :         frontier frontier freighter liner free free
    :         miner courier research survey oddity yacht
    :         merchant warship enemy pirate false distress
    :         corvette destroyer frigate defence monitor cruiser
    :         cutter launch fighter pinnace boat shuttle
    referee's: choice choice choice choice choice choice
"""
MONGOOSE = """
    derelict flare asteroid ore alien settled
    pirate derelict station comet ore distress
    pirate free collision hostile miner scout
    alien junk far derelict safari lifeboat
    liner distress liner scout station courier
    hostile junk hospital research patron patrol
    pirate yacht warship freighter beacon oddity
    collision drone free pod patrol freighter
    liner factory habitat habitat relay armed
    pleasure station patrol freighter defence warship
"""
YEAR = [Date(1105, day) for day in range(1, 366)]


class Loaded:
    """A roller whose throws have these sums, and which takes the first of any choice."""

    def __init__(self, *sums):
        self.sums = list(sums)

    def throw(self, dice, dm=0):
        assert dice <= self.sums[0] <= 6 * dice
        return self.sums.pop(0) + dm

    def choose(self, choices):
        return choices[0]


def test_classic():
    row = [None] * 9 + ["free trader"] * 3 + ["pirate", "subsidised merchant", "patrol"]
    row += ["subsidised merchant", "yacht", "yacht", "patrol"]
    for (port, dm), dice in product(zip("ABCDEX", (6, 4, 2, 1, -2, -4), strict=True), range(2, 13)):
        world = own_mainworld(f"{port}867777-9")
        assert tables.throw_kind(world, Loaded(dice)) == row[max(dice + dm, 0)]
    ships = [tables.ARMED_SHIPS[dice] for dice in range(2, 13)]
    assert ships == ["scout"] * 5 + ["armed yacht"] + ["cruiser"] * 5


def test_cepheus():
    world = own_mainworld("A867777-9", rules=Rules.CEPHEUS)
    assert [tables.throw_kind(world, Loaded(die)) for die in range(1, 6)] == [None] * 5
    for dice, line in enumerate(CEPHEUS.strip().splitlines(), 2):
        kind, words = line.split(":")
        for die, word in enumerate(words.split(), 1):
            assert {*kind.split(), word} <= {
                *tables.throw_kind(world, Loaded(6, dice, die)).split()
            }


@pytest.mark.parametrize(
    ("world", "dm"),
    [
        ("A867A77-F::zone=G", +3),
        ("B877977-6::zone=G", +2),
        ("D867555-5::zone=G", +1),
        ("E867555-5::zone=G", 0),
        ("A867A77-F::zone=A", -1),
        ("X867000-0::zone=G", -4),
    ],
)
def test_mongoose(world, dm):
    seeds = (edited(f"0101::{world}", str(seed), rules=Rules.MONGOOSE2) for seed in range(99))
    worlds = (universe.world(Hex.parse("0101")) for universe in seeds)
    world = next(each for each in worlds if dm < 0 or bool(each.port.highport) == (dm == 3))
    assert [tables.throw_kind(world, Loaded(die)) for die in range(1, 6)] == [None] * 5
    rows = [line.split() for line in MONGOOSE.strip().splitlines()]
    for tens, units in product(range(1, 7), repeat=2):
        kind = tables.throw_kind(world, Loaded(6, tens, units))
        assert rows[max(tens + dm, 0)][units - 1] in kind.split()


def test_every_entry_is_worded_and_has_what_its_role_needs(monkeypatch):
    entries = {*tables.CLASSIC.values()}.union(*tables.CEPHEUS.values(), *tables.MONGOOSE)
    kinds = {kind for entry in entries for kind in entry.split(" or ")}
    assert kinds >= ROLES.keys()
    world = own_mainworld("A867777-9")
    for kind, date in product(sorted(kinds), YEAR[:12]):
        monkeypatch.setattr("worldgen.shipping.encounters.throw_kind", lambda *_, it=kind: it)
        met = encounter_of(world, date)
        assert met.description.endswith(".")
        assert (met.reaction is not None) == (kind in ROLES)
        assert not met.ship or met.ship.business.endswith(".")


def met_in_a_year(edits, **options):
    world = edited(edits, **options).world(Hex.parse("0505"))
    return world, [*filter(None, (encounter_of(world, date) for date in YEAR))]


@pytest.mark.parametrize(("base", "share"), [("0505", 2 / 6), ("0506", 1 / 6), ("0507", 0)])
def test_pirates_haunt_their_base(base, share):
    """At starport X the table itself gives nothing."""
    _, met = met_in_a_year(f"0505::X867777-9;{base}:Den:X867777-9::bases=C")
    assert len(met) == pytest.approx(365 * share, rel=0.25)
    assert all((it.kind, it.base.name, it.ship.flag) == ("pirate", "Den", None) for it in met)
    assert len({it.ship.name for it in met}) <= 2


@pytest.mark.parametrize("uwp", ["A867777-9", "A867100-9"])
def test_patrols_fly_the_local_flag_and_are_met_again(uwp):
    world, met = met_in_a_year(f"0505::{uwp}::allegiance=Zq", politics=True)
    patrols = [it.ship for it in met if it.kind == "patrol"]
    assert {ship.flag for ship in patrols} == {polity_of(world).name}
    assert len({(ship.name, ship.type, ship.captain.name) for ship in patrols}) == 3


@pytest.mark.parametrize(
    ("kind", "edit", "ships"), [("patrol", "0505::::zone=R", 3), ("pirate", "0506::::bases=C", 2)]
)
def test_a_ship_that_serves_in_a_neighbours_system_is_not_also_met_at_home(kind, edit, ships):
    universe = only({"0505": "A867777-9", "0506": "A867777-9"}, edit=edit)
    lent, at_home = (
        {it.ship.name for day in YEAR if (it := encounter_of(world, day)) and it.kind == kind}
        for world in universe.worlds([Hex.parse("0505"), Hex.parse("0506")])
    )
    assert len(lent) == len(at_home) == ships
    assert lent.isdisjoint(at_home)


def test_no_merchant_is_met_at_a_red_zone():
    world, met = met_in_a_year("0505::A867777-9::zone=R")
    kinds = Counter(it.kind for it in met)
    assert kinds.keys() == {"patrol", "pirate", "yacht"}
    assert world.name not in {it.ship.flag for it in met}
