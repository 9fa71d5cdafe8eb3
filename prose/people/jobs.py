"""Gives each of a week's jobs a plot, and the terms that make it add up."""

from collections.abc import Iterator

from prose.card_files import Decks
from prose.dealer import fill_parts
from prose.goods import is_in_transit, needs_licence
from prose.grammar import capital, in_words, mend_articles, polity_does, polity_name
from prose.people.nouns import FACTION_KINDS
from prose.people.profiles import profile_of
from prose.people.standing import ENMITIES
from prose.people.words import dealer_of, pronouns, topic_words
from prose.traits import has
from schema.dates import Date
from schema.encounters import Job
from schema.systems import BodyKind
from worldgen.animals.fauna import throw_fauna
from worldgen.people.enemies import enmity_between
from worldgen.people.jobs import Task, throw_jobs
from worldgen.people.prices import Price
from worldgen.people.topics import Topic
from worldgen.people.weeks import next_week, week_end, week_number
from worldgen.politics.zones import is_interdicted
from worldgen.trade.registry import trade_rules_of
from worldgen.worlds.universe import Mainworld

JOBS = Decks("jobs")

FREIGHT_PREMIUM = 1.25  # a cargo pays at least so many times the rate for freight
LEAST_WORTH, MOST_WORTH = 4, 25  # a load's value, as a multiple of the fee
MOST_STAFF = 999  # an outpost's plot needs a place where all know each other


def jobs_of(world: Mainworld, date: Date) -> list[Job]:
    """Word the two jobs of a date's week."""
    dealer, jobs = dealer_of(world), []
    # The job on the ground draws first, since the kind of the other depends on the neighbours.
    for task in reversed(throw_jobs(world, date)):
        kind, topic, patron, other, pay = task
        words = topic_words(world, topic) | pronouns(patron)
        words |= {"other": other.name, "surname": other.family}
        if topic.body and (outpost := topic.body.outpost) and outpost.inhabitants > MOST_STAFF:
            words["outpost"] = f"an outstation of {outpost.name}"
        card = dealer.given(*_occasion(topic)).fresh(JOBS[kind], week_number(date))
        calling, *passengers, job, truth = fill_parts(card, words)
        fares = [_fares(world, task, int(count)) for count in passengers]
        job = " ".join([job, *fares, *_terms(world, date, task, words)])
        name = patron.name if world.uwp.population else None
        profile = profile_of(world, name, calling, story=f"{job} {truth}") if name else None
        jobs.append(Job(kind, name, pay, [topic.world.address], calling, job, truth, profile))
    return jobs[::-1]


def _occasion(topic: Topic) -> Iterator[str]:
    yield from (f"there={trait}" for trait in ("machines", "port") if has(topic.world, trait))
    if topic.faction:
        yield f"faction={topic.faction.kind}"


def _fares(world: Mainworld, task: Task, passengers: int) -> str:
    """Say whether a fee is enough to cover middle passage."""
    fare = trade_rules_of(world.universe).fares(world.hex.distance(task.topic.world.hex)).middle
    number = "one" if passengers == 1 else in_words(passengers) if passengers < 10 else passengers
    if task.pay >= passengers * fare:
        return f"The fee includes passage for {number}."
    return f"Passage for {number} is paid at the usual fare, on top of the fee."


def _terms(world: Mainworld, date: Date, task: Task, words: dict[str, str]) -> Iterator[str]:
    """Say what a party needs to know, and no plot can."""
    topic = task.topic
    if topic.price:
        yield _load(world, task, topic.price)
        first, last = next_week(date)
        yield f"The price holds from {first} to {last}, so the ship must jump by {week_end(date)}."
    if faction := topic.faction:
        sort = FACTION_KINDS[faction.kind]
        yield f"The {faction.name} is {sort}, led by {faction.leader.name}."
    if (body := topic.body) and body.kind is not BodyKind.BELT and world.name not in body.name:
        yield f"{body.name} is a {body.kind} of this system."
    if topic.animal and topic.terrain:
        animal = dict(throw_fauna(world, topic.terrain).values())[topic.animal]
        sort = mend_articles(f"a {animal.category}")
        yield f"{capital(words['the_beast'])} is {sort} of {animal.kg:,} kg."
    if topic.terrain and has(world, "open") and has(world, "deadly"):
        when = "in its worst season" if has(world, "deadly-season") else "out there"
        yield f"The climate can kill {when}, so take suits and a sealed shelter."
    if enemy := enmity_between(world, topic.world):
        state, stance = polity_name(enemy.name), ENMITIES[enemy.stance]
        verb = polity_does(enemy.name, "is", "are")
        yield f"{topic.world.name} belongs to {state}, which {verb} {stance} this world's state."
    if is_interdicted(world) and (topic.body or topic.world is not world):
        yield "It means slipping out past the interdiction."


def _load(world: Mainworld, task: Task, price: Price) -> str:
    """Size a cargo so that its fee beats the rate for freight, and its value bears the fee."""
    rules = trade_rules_of(world.universe)
    freight = rules.fares(world.hex.distance(task.topic.world.hex)).freight
    base = next(good.base_price for good in rules.goods if good.name == price.good)
    each = base * price.percent // 100
    tons = max(min(int(task.pay / FREIGHT_PREMIUM) // freight, MOST_WORTH * task.pay // each), 1)
    grade = -(-LEAST_WORTH * task.pay // (tons * each))
    times = "twice" if grade == 2 else f"{grade} times"
    scarce = f", of a scarce kind at {times} the listed price" if grade > 1 else ""
    size = f"{tons} tons" if tons > 1 else "one ton"
    source = " from offworld" * is_in_transit(world, price.good)
    buyer = " to a licensed buyer" * needs_licence(task.topic.world, price.good)
    return f"The load is {size}{source}{scarce}, worth Cr{tons * each * grade:,} there{buyer}."
