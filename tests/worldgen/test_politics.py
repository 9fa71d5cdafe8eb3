from collections import Counter, defaultdict
from functools import cache
from itertools import pairwise, product
from random import Random

import pytest

from exporters.records import region_record
from prose.worlds.notices import zone_reason_of
from schema.addresses import DEFAULT_SECTOR, Hex, SectorAddress, SubsectorAddress
from schema.atlases import Atlas, Beyond
from schema.choices import Density, RouteSet, Rules
from schema.overrides import T5Override, WorldOverride
from schema.sector_files import FileBorder, SectorFile
from schema.uwp import Uwp
from tests.worldgen.assortment import imported
from tests.worldgen.charts import edited, hex_of, region, seeded, touching
from worldgen.core.dice import SeedStreams
from worldgen.politics.capital_sites import box_of, gap
from worldgen.politics.claims import LONGEST_REACH
from worldgen.politics.names import BLOCK, hand_of
from worldgen.politics.outlines import enclosed, outline, pieces
from worldgen.politics.politics import allegiance_of, politics_of, polity_of
from worldgen.politics.zones import zone_of
from worldgen.regions.t5 import t5_of
from worldgen.travel.cells import cell, spot
from worldgen.travel.cells import hex_of as hex_at
from worldgen.travel.routes import LaneFinder
from worldgen.worlds.governments import holder_of

SEEDS = ("1977", "marches", "reach")
STOCK = {*"Na Im As Kk Dr So Zh Va Cs Cz Hc Kc Hv Jp Ju Da Sw Xx".split()}  # noqa: SIM905


@cache
def sector(seed="1977", address=DEFAULT_SECTOR):
    return region(seeded(seed, politics=True), address)


def at(*numbers):
    return [DEFAULT_SECTOR.hex(int(number[:2]), int(number[2:])) for number in numbers]


def owners(universe, hexes):
    domains = politics_of(universe).territories(hexes)
    return {hex: domain.polity for domain in domains for hex in domain.hexes}


def with_file(worlds, **fields):
    file = SectorFile(DEFAULT_SECTOR, worlds, **fields)
    return {"atlas": Atlas({DEFAULT_SECTOR: file})}


def test_without_the_option_nothing_is_aligned_or_zoned():
    plain = region(seeded(), DEFAULT_SECTOR)
    assert {
        (allegiance_of(w), polity_of(w), zone_of(w), zone_reason_of(w)) for w in plain.worlds
    } == {("Na", None, None, None)}
    assert plain.polities == plain.borders == []
    assert [w.uwp for w in plain.worlds] == [w.uwp for w in sector().worlds]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sector_has_a_published_settings_share_of_polities_and_zones(seed):
    worlds = sector(seed).worlds
    sizes, zones = Counter(allegiance_of(w) for w in worlds), Counter(zone_of(w) for w in worlds)
    assert 0.25 <= sizes.pop("Na") / len(worlds) <= 0.6
    assert 4 <= len(sector(seed).polities) <= 12
    assert max(sizes.values()) > 5 * min(sizes.values())
    assert 0.05 <= zones["A"] / len(worlds) <= 0.12
    assert 0.01 <= zones["R"] / len(worlds) <= 0.04


def test_a_world_asked_for_alone_has_the_answer_that_its_sector_gives():
    for world in sector().worlds[::16]:
        alone = seeded(politics=True).world(world.hex)
        assert (polity_of(alone), zone_reason_of(alone)) == (
            polity_of(world),
            zone_reason_of(world),
        )


@pytest.mark.parametrize("way", [(1, 0), (0, -1)])
def test_the_hexes_beyond_a_sectors_edge_are_as_the_next_sector_has_them(way):
    ours, theirs = sector(), sector("1977", SectorAddress(*way))
    seam = set(ours.address.area.grown(1).hexes()) & set(theirs.address.area.grown(1).hexes())

    def held(each):
        return {hex: domain.polity for domain in each.domains for hex in domain.hexes & seam}

    assert held(ours) == held(theirs) != {}
    shared = [p for p in ours.polities if p.name in {other.name for other in theirs.polities}]
    assert shared
    assert all(polity in theirs.polities for polity in shared)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_capital_is_a_strong_member_within_reach_of_all_its_worlds(seed):
    universe = sector(seed).universe
    for world in filter(lambda world: polity_of(world), sector(seed).worlds):
        capital = universe.world(hex_of(polity_of(world).capital))
        uwp = capital.uwp
        assert polity_of(capital) == polity_of(world)
        assert (uwp.starport in "AB", uwp.population >= 7, uwp.tech >= 9) == (True, True, True)
        assert zone_of(capital) != "R"
        assert capital.hex.distance((holder_of(world) or world).hex) <= LONGEST_REACH


def test_a_captive_follows_its_holder():
    captives = [world for world in sector().worlds if holder_of(world)]
    assert len({allegiance_of(world) for world in captives}) > 2
    assert [polity_of(w) for w in captives] == [polity_of(holder_of(w)) for w in captives]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_code_means_one_polity_in_a_sector(seed):
    capitals = defaultdict(set)
    for world in filter(lambda world: polity_of(world), sector(seed).worlds):
        capitals[allegiance_of(world)].add(polity_of(world).capital.address)
    assert {len(each) for each in capitals.values()} == {1}
    assert capitals.keys() <= {polity.code for polity in sector(seed).polities}


@pytest.mark.parametrize("seed", SEEDS)
def test_no_two_subsectors_whose_polities_could_share_a_sector_can_have_one_code(seed):
    streams = SeedStreams(seed)
    assert (BLOCK - 4) // 2 * 8 >= LONGEST_REACH + 2  # the block's margin around a sector
    hands = [hand_of(streams, *position) for position in product(range(-2, 6), repeat=2)]
    codes = [code for hand in hands for code in hand]
    assert all(hands)
    assert len({code.lower() for code in codes}) == len(codes)
    assert {len(code) for code in codes} == {2}
    assert STOCK.isdisjoint(codes)
    assert all(code.isascii() and code.isalpha() for code in codes)


@pytest.mark.parametrize("seed", SEEDS)
def test_relations_are_mutual_and_cover_every_pair_that_touches(seed):
    polities = sector(seed).polities
    stances = {(p.name, other.name): other.stance for p in polities for other in p.relations}
    held = owners(sector(seed).universe, sector(seed).hexes)
    beside = {(held[a].name, held[b].name) for a in held for b in touching(*a) if b in held}
    assert {pair for pair in beside if pair[0] != pair[1]} <= stances.keys()
    here = {polity.name for polity in polities}
    assert all(stances[b, a] == stance for (a, b), stance in stances.items() if b in here)


def test_a_zone_has_a_reason_that_its_uwp_bears_out():
    tests = {
        "atmosphere": lambda uwp: uwp.atmosphere >= 10,
        "anarchy": lambda uwp: uwp.government == 0 < uwp.population,
        "war": lambda uwp: uwp.government == 7,
        "dictator": lambda uwp: uwp.government == 10,
        "lawlessness": lambda uwp: uwp.law == 0 < uwp.population,
        "repression": lambda uwp: uwp.law >= 9,
    }
    zoned = [world for seed in SEEDS for world in sector(seed).worlds if zone_of(world)]
    assert {zone_reason_of(world).cause for world in zoned} == tests.keys()
    assert all(tests[zone_reason_of(world).cause](world.uwp) for world in zoned)
    assert all(t5_of(world).zone == zone_of(world) for world in zoned)


@pytest.mark.parametrize("rules", Rules)
def test_only_the_later_games_have_zones_without_politics_and_then_the_same_ones(rules):
    def zones(politics):
        universe = seeded("1977", rules, politics=politics)
        return [zone_of(world) for world in universe.worlds(DEFAULT_SECTOR.area.hexes()[:200])]

    assert any(zones(True))
    assert zones(False) == (
        zones(True) if rules in ("cepheus", "mongoose2") else [None] * len(zones(True))
    )


def test_politics_holds_at_the_corner_of_the_plane_and_in_a_rift():
    corner = SubsectorAddress(SectorAddress(999, 999), "P")
    for density in (Density.RIFT, Density.DENSE):
        record = region_record(region(seeded("1977", density=density, politics=True), corner))
        assert {w.allegiance for w in record.worlds} - {"Na"} <= {p.code for p in record.polities}


def test_the_lane_finder_agrees_with_the_routes():
    part = region(seeded(), SubsectorAddress(DEFAULT_SECTOR, "A"), RouteSet.ALL)
    finder = LaneFinder(part.universe)
    pairs = {tuple(sorted((a, b))) for a in part.hexes for b in a.within(4) if a != b}
    found = {(a, b) for a, b in pairs if finder.joins(cell(b), cell(a))}
    assert found == {(lane.start, lane.end) for lane in part.lanes}
    assert [hex_at(cell(hex)) for hex in Hex(-1, -1).within(2)] == Hex(-1, -1).within(2)


def test_the_gap_between_areas_is_never_more_than_a_distance():
    for one, other in product((Hex(0, 0), Hex(-1, 3)), Hex(0, 0).within(9)):
        parsecs = one.distance(other)
        assert parsecs - 1 <= gap(box_of(spot(one)), box_of(spot(other))) <= parsecs


@pytest.mark.parametrize(
    ("hexes", "path"),
    [
        ("0505", "0505"),
        ("0505 0506", "0505 0506 0505"),
        ("0505 0504 0506 0404 0405 0604 0605", "0404 0504 0604 0605 0506 0405 0404"),
        ("0505 0604 0705 0706 0707", "0505 0604 0705 0706 0707 0706 0705 0604 0505"),
        ("0505 0604 0506", "0505 0604 0505 0506 0505"),
    ],
)
def test_an_outline_runs_clockwise_from_the_top_of_the_leftmost_column(hexes, path):
    assert outline(set(at(*hexes.split()))) == at(*path.split())


def test_an_outline_encloses_its_piece_and_only_its_holes_besides():
    random, disc = Random(1), Hex(0, 0).within(5)
    for _ in range(40):
        for piece in pieces(random.sample(disc, 55)):
            path = outline(piece)
            assert all(one.distance(other) == 1 for one, other in pairwise(path))
            outside = next(
                each for each in pieces({*Hex(0, 0).within(6)} - piece) if (0, 6) in each
            )
            assert enclosed(path) == {*Hex(0, 0).within(6)} - outside


def test_a_sectors_borders_enclose_their_worlds_and_leave_by_the_hexes_just_outside():
    inside = defaultdict(set)
    for border in sector().borders:
        inside[border.allegiance] |= enclosed(at(*border.path))
    assert all(
        world.hex in inside[allegiance_of(world)] for world in sector().worlds if polity_of(world)
    )
    numbers = {number for border in sector().borders for number in border.path}
    assert {int(number[:2]) for number in numbers} <= {*range(34)}
    assert {int(number[2:]) for number in numbers} <= {*range(42)}
    assert any(number[:2] in ("00", "33") or number[2:] in ("00", "41") for number in numbers)
    labelled = [border.allegiance for border in sector().borders if border.label_position]
    assert labelled == [polity.code for polity in sector().polities]


def home_polity():
    """The largest of those whose capital lies in the sector."""
    homes = [
        polity_of(w) for w in sector().worlds if polity_of(w) and polity_of(w).capital == w.place
    ]
    return max(homes, key=lambda polity: sum(polity_of(w) == polity for w in sector().worlds))


def test_an_edit_gives_a_world_to_a_polity_or_frees_it_and_moves_no_other():
    polity, worlds = home_polity(), sector().worlds
    plain = [w for w in worlds if w.uwp.population < 2]  # which can hold no captive
    free = next(w.hex for w in plain if not polity_of(w))
    member = next(w.hex for w in plain if polity_of(w) == polity)
    edits = f"{free}::::allegiance={polity.code};{member}::::allegiance=Na"
    universe = edited(edits, politics=True)
    changed = {
        w.hex: now for w in worlds if (now := polity_of(universe.world(w.hex))) != polity_of(w)
    }
    assert changed == {free: polity, member: None}
    assert owners(universe, [free, member]) == {free: polity}


def test_a_polity_that_loses_its_capital_keeps_its_code():
    polity = home_polity()
    lost = hex_of(polity.capital)
    part = region(edited(f"{lost}:-", politics=True), SubsectorAddress(lost.sector, lost.letter))
    heir = next(each for each in part.polities if each.code == polity.code)
    assert heir.capital != polity.capital


def test_a_given_zone_wins_and_has_no_reason():
    amber = next(world.hex for world in sector().worlds if zone_of(world) == "A")
    for letter, zone in (("G", None), ("R", "R")):
        world = edited(f"{amber}::::zone={letter}", politics=True).world(amber)
        assert (zone_of(world), zone_reason_of(world)) == (zone, None)


def test_an_atlas_keeps_its_allegiances_and_zones_and_gets_those_that_it_lacks():
    def atlas(t5):
        worlds = {w.hex: WorldOverride(uwp=w.uwp, t5=t5) for w in sector().worlds}
        return region(seeded(politics=True, **with_file(worlds)), DEFAULT_SECTOR)

    said, silent = atlas(T5Override(allegiance="Im", zone="")), atlas(T5Override())
    assert {(allegiance_of(w), zone_of(w)) for w in said.worlds} == {("Im", None)}
    assert [(p.code, p.capital, p.relations) for p in said.polities] == [("Im", None, [])]
    assert home_polity().name in {polity.name for polity in silent.polities}
    assert [zone_of(w) for w in silent.worlds] == [zone_of(w) for w in sector().worlds]


def test_a_thrown_polity_gives_up_a_code_that_an_atlas_has_for_another():
    polity, worlds = home_polity(), {w.hex: WorldOverride(uwp=w.uwp) for w in sector().worlds}
    for name, kept in ((polity.name, True), ("Something Else", False)):
        universe = seeded(politics=True, **with_file(worlds, allegiances={polity.code: name}))
        assert (allegiance_of(universe.world(hex_of(polity.capital))) == polity.code) == kept


@pytest.mark.parametrize(
    ("code", "named", "name"),
    [
        ("SwCf", {}, "Sword Worlds Confederation"),
        ("SwCf", {"SwCf": "Swan Confederacy"}, "Swan Confederacy"),
        ("Sw", {}, "Sw"),
    ],
)
def test_a_published_code_has_its_name_unless_the_atlas_gives_another(code, named, name):
    worlds = {
        at("0505")[0]: WorldOverride(uwp=Uwp.parse("A867899-C"), t5=T5Override(allegiance=code))
    }
    given = region(seeded(**with_file(worlds, allegiances=named)), DEFAULT_SECTOR)
    assert [polity.name for polity in given.polities] == [name]


def test_an_atlass_borders_stand_as_it_draws_them():
    path = at("0404", "0504", "0604", "0605", "0506", "0405", "0404")
    worlds = {
        at("0505")[0]: WorldOverride(uwp=Uwp.parse("A867899-C"), t5=T5Override(allegiance="DaCf"))
    }
    border = FileBorder(tuple(path), "DaCf", "The Confederation", "#123456", at("0504")[0])
    given = region(seeded(**with_file(worlds, borders=(border,))), DEFAULT_SECTOR)
    assert [(p.code, p.name, p.colour) for p in given.polities] == [
        ("DaCf", "The Confederation", "#123456")
    ]
    assert given.domains[0].hexes == {*path, *at("0505")}
    assert [(at(*b.path), b.label_position) for b in given.borders] == [(path, "0504")]


def test_an_atlass_border_runs_on_past_its_sector_and_needs_no_code():
    path = at("3204", "3304", "3305", "3205", "3204")
    worlds = {hex: WorldOverride(uwp=Uwp.parse("C555555-5")) for hex in at("0101", "3204")}
    border = FileBorder(tuple(path), label="The Wilds")
    given = region(seeded(**with_file(worlds, borders=(border,))), DEFAULT_SECTOR)
    assert [(b.allegiance, at(*b.path)) for b in given.borders] == [("The Wilds", path)]


def test_a_sector_exported_with_politics_keeps_its_polities_amid_its_seed():
    def given(world):
        return WorldOverride(uwp=world.uwp, t5=T5Override(allegiance=allegiance_of(world)))

    names = {polity.code: polity.name for polity in sector().polities}
    atlas = with_file({world.hex: given(world) for world in sector().worlds}, allegiances=names)
    again = region(seeded(politics=True, beyond=Beyond.SEED, **atlas), DEFAULT_SECTOR)
    assert (again.polities, again.borders) == (sector().polities, sector().borders)


def test_no_claim_is_drawn_in_the_nothing_around_an_atlas():
    capital = hex_of(home_polity().capital)
    area = SubsectorAddress(capital.sector, capital.letter).area
    worlds = {w.hex: WorldOverride(uwp=w.uwp) for w in sector().worlds if area.holds(w.hex)}
    held = owners(seeded(politics=True, **with_file(worlds)), area.grown(3).hexes())
    assert capital in held
    assert all(map(area.holds, held))


@pytest.mark.parametrize("allegiance", ["Na", "NaHu", "None", "Independent", "n/a"])
def test_a_file_may_say_in_words_that_a_world_belongs_to_nobody(allegiance):
    assert polity_of(imported(allegiance=allegiance)) is None
    assert polity_of(imported(allegiance="Nomads")).name == "Nomads"
