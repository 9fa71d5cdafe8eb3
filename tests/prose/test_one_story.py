"""Every page of a world agrees with its figures, and with its other pages."""

import re
from functools import cache
from random import Random

import pytest

from exporters import markdown
from exporters.records import world_record
from exporters.views.briefs import brief_document
from prose.goods import is_in_transit
from prose.grammar import polity_does
from prose.people.brief import brief_of
from prose.people.encounters import encounters_of
from prose.people.society import society_of
from prose.worlds.description import describe
from schema.addresses import DEFAULT_SECTOR, Hex
from schema.choices import Rules
from schema.dates import Date
from schema.encounters import JobKind
from schema.overrides import T5Override, WorldOverride
from schema.weather import Sky
from tests.prose.forbidden import ALIENS, RULES
from tests.worldgen.assortment import assorted, in_atlas
from tests.worldgen.charts import seeded
from worldgen.people.industry import chief_industry
from worldgen.people.jobs import throw_jobs
from worldgen.trade.market import PortCall
from worldgen.trade.registry import trade_rules_of

HEXES = DEFAULT_SECTOR.area.hexes()
SIZES = [12, pytest.param(450, marks=pytest.mark.long)]


@cache
def visits(count):
    """Visit so many worlds of each edition, as many edited, and twice as many imported."""
    chance = Random(count)
    thrown = [
        world
        for rules in Rules
        for world in seeded(f"story {rules}", rules, politics=True).worlds(HEXES)[:count]
    ]

    def as_published(world):
        remarks = (chance.choice([*sorted(ALIENS), "Tz", "Cp"]),)
        t5 = T5Override(zone=chance.choice("RGG"), remarks=remarks, nobility="BcC")
        return WorldOverride(uwp=world.uwp, t5=t5)

    chosen = chance.sample(thrown, 2 * count)
    published = in_atlas(dict(zip(HEXES, map(as_published, chosen), strict=False)))
    worlds = [*thrown, *published, *assorted(count, "story")[count:]]
    return [(world, brief_of(world, Date(1105, chance.randint(1, 365)))) for world in worlds]


def texts_of(world, brief):
    society, date = society_of(world), Date.parse(brief.date)
    people = [*filter(None, [society.ruler]), *society.territories, *society.contacts]
    days = encounters_of(world, date, 14, None).days
    ship_job, ground_job = (f"{job.calling}. {job.job} {job.truth}" for job in brief.hooks)
    parts = {
        "description": [describe(world)],
        "approach": [brief.approach],
        "arrival": [brief.arrival],
        "weather": [day.summary for day in brief.weather],
        "society": [
            *(getattr(each, key, "") for each in people for key in ("calling", "description")),
            *(getattr(each, "secret", "") for each in (*people, *society.factions)),
            *(faction.aim for faction in society.factions),
            *society.customs,
            society.capacity.description,
        ],
        "ship_job": [ship_job],
        "ground_job": [ground_job],
        "meetings": [met.description for day in days for met in (day.persons, day.legal) if met],
    }
    # An industry or a good may have any word in its name.
    names = [name for each in society.industries for name in (each.works, each.product)]
    names += (good.name.lower() for good in trade_rules_of(world.universe).goods)
    named = re.compile("|".join(map(re.escape, sorted(names, key=len, reverse=True))))
    return {part: named.sub("X", " ".join(texts)) for part, texts in parts.items()}


@pytest.mark.parametrize("count", SIZES)
def test_no_text_has_a_word_that_the_facts_forbid(count):
    faults, tried = set(), set()
    for world, brief in visits(count):
        texts = texts_of(world, brief)
        for fact, rule in RULES.items():
            if rule.applies(world, brief):
                tried.add(fact)
                text = " ".join(texts[part] for part in rule.parts.split())
                for found in re.finditer(rf"\b(?:{rule.words})\b", text):
                    faults.add((fact, text[max(found.start() - 30, 0) : found.end() + 20]))
    assert sorted(faults) == []
    assert tried == set(RULES)


@pytest.mark.parametrize("count", SIZES)
def test_a_job_introduces_everyone_whom_it_names(count):
    for world, brief in visits(count):
        for job, task in zip(brief.hooks, throw_jobs(world, Date.parse(brief.date)), strict=True):
            text, other = f"{job.job} {job.truth}", task.other
            if re.search(rf"(?<!{other.given} )\b{other.family}\b(?!'s [A-Z]| [A-Z])", job.truth):
                assert other.name in text or other.family in str(task.topic), text
            assert not job.job.startswith(other.name)
            if faction := task.topic.faction:
                assert f", led by {faction.leader.name}." in job.job


@pytest.mark.parametrize("count", SIZES)
def test_a_plot_about_a_small_staff_is_set_in_a_small_place(count):
    sizes = set()
    for world, brief in visits(count):
        for job, task in zip(brief.hooks, throw_jobs(world, Date.parse(brief.date)), strict=True):
            if job.kind is JobKind.OUTPOST:
                outpost = task.topic.body.outpost
                sizes.add(is_large := outpost.inhabitants >= 1000)
                assert (f"outstation of {outpost.name}" in job.job) == is_large
    assert sizes == {True, False}


@pytest.mark.parametrize("count", SIZES)
def test_a_cargo_beats_freight_is_worth_its_fee_and_names_the_week_of_its_price(count):
    jobs = [(world, brief.hooks[0]) for world, brief in visits(count)]
    cargoes = [(world, job) for world, job in jobs if job.kind is JobKind.CARGO]
    assert cargoes
    for world, job in cargoes:
        terms = (
            r"load is (\w+) ton.* worth Cr([\d,]+) there.*. The price holds from (\S+) to (\S+),"
        )
        tons, worth, *week = re.search(terms, job.job).groups()
        there = world.universe.world(Hex.parse(job.refers_to[0]))
        rate = trade_rules_of(world.universe).fares(world.hex.distance(there.hex)).freight
        assert int(tons.replace("one", "1")) * rate < job.pay < int(worth.replace(",", ""))
        if re.search("advanced|cybernetic|robots", job.job) and world.uwp.tech < 9:
            assert re.search("load is .* from offworld", job.job)
        if re.search("firearms|ammunition", job.job):
            assert ("licensed buyer" in job.job) == (there.uwp.law >= 7)
        percent = re.search(r"(\d+)%", job.job + job.truth)
        for date in week:
            quotes = PortCall(there, Date.parse(date)).resales
            named = [each.percent for each in quotes if each.good.lower() in job.job]
            assert not percent or int(percent[1]) in named


@pytest.mark.parametrize("count", SIZES)
def test_a_brief_accounts_for_a_day_far_from_the_average(count):
    for world, brief in visits(count):
        average = world.climate.temperature.celsius
        day = brief.weather[0]
        if day.low and day.temperature.celsius == average:
            continue  # The brief gives noon and night, and they are the world's usual ones.
        if brief.site.cell and abs(day.conditions.celsius - average) > 10:
            text = markdown.write(brief_document(world, brief))
            is_extreme = world.climate.seasonal_swing and average in (-143, 166)
            note = "the world's seasons average" if is_extreme else f"world averages {average}°C"
            assert note in text.replace("\\", "")


@pytest.mark.parametrize("count", SIZES)
def test_nobody_is_too_young_for_their_post(count):
    people = [each for _, brief in visits(count) for each in (*brief.contacts, *brief.hooks)]
    senior = re.compile("(?:central )?banker|coroner|doctor|portmaster|owner|magistrate|land buyer")
    ages = [each.profile.age for each in people if senior.fullmatch(each.calling)]
    assert min(ages) > 35


@pytest.mark.parametrize("count", SIZES)
def test_a_brief_agrees_with_the_profile_and_the_forecast(count):
    for world, brief in visits(count):
        text, record = markdown.write(brief_document(world, brief)), world_record(world)
        if world.starport in "EX" and world.bases in ("", "C"):  # corsairs live elsewhere
            assert "port staff" not in text
        if "repairs" in record.starport.yard:
            assert "no repairs" not in brief.port
        if not world.uwp.population and world.starport in "EX" and world.bases in ("", "C"):
            assert "Machines run" not in brief.port
        if world.concentration == 6:
            assert not re.search(r", (?:mostly in|all in(?! or near)) [A-Z]", text)
        flares = any(day.conditions.sky is Sky.FLARE for day in brief.weather[1:])
        assert flares == bool(re.search(r"solar flare on \d", text))
        assert bool(brief.territories) == ("each state has its own law" in text)


@pytest.mark.parametrize(
    ("name", "verb"),
    [("Oru Cantons", "are"), ("Guilds of Oru", "are"), ("League of Suns", "is"), ("Oru See", "is")],
)
def test_a_polity_takes_the_verb_of_its_chief_noun(name, verb):
    assert polity_does(name, "is", "are") == verb


def test_what_a_world_lives_by_is_not_said_to_come_from_elsewhere():
    sold_as = {"medicine": "Pharmaceuticals", "beef": "Meat", "copper": "Copper", "tin": "Tin"}
    small = [world for world in assorted(300, "produce") if 0 < world.uwp.population <= 3]
    lots = [(world, sold_as.get(chief_industry(world).goods)) for world in small]
    assert {is_in_transit(world, good) for world, good in lots if good} == {False}
