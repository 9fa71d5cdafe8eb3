"""Each day's encounters. A day has its own streams of dice, so the run asked for changes none."""

from typing import NamedTuple

from schema.dates import Date
from schema.encounters import Attitude, Reaction
from schema.surfaces import Site
from worldgen.core.digits import by_digit, dms
from worldgen.core.roller import Roller
from worldgen.people.groups import GROUPS, Surroundings, group_at, throw_arms
from worldgen.people.weeks import WEEK, week_end, week_number
from worldgen.surface.sites import named_sites, territory_at
from worldgen.surface.terrain import OPEN_SEA
from worldgen.worlds.universe import Mainworld

PERSONS_MET = 5  # or more on 1D, daily
ANIMALS_MET = 5  # or more on 1D, twice a day
PATRON_MET = 5  # or more on 1D, weekly
RUMOUR_HEARD = 7  # or more on 2D, weekly

ATTITUDES = by_digit(zip(("1-2", "3-5", "6", "7", "8-A", "B-C"), Attitude, strict=True))
REACTION_DM = dms({"9+": -1})  # by population

PEOPLED_WILDS, POLICED_WILDS = 4, 6  # populations
JOBS_A_WEEK = 2
LARGEST_SHARE = 3  # no more than a third of a world's people are met at once


class Meeting(NamedTuple):
    """People met by chance."""

    code: str  # the two dice that chose them
    group: str
    number: int
    arms: str | None
    reaction: Reaction


class JobOffer(NamedTuple):
    job: int  # which of the week's jobs, from 0
    reaction: Reaction


class Visit:
    """A stay at one site. With none it is in town, or among the ruins of an empty world."""

    def __init__(self, world: Mainworld, site: Site | None) -> None:
        self.world = world
        population = world.uwp.population
        if site is None and not population:
            site = named_sites(world)[-1]
        self.label = _label(site)
        self.surroundings = _surroundings(site) if population else Surroundings.WILDS
        self.wild = self.surroundings in (Surroundings.WILDS, Surroundings.SEA)
        self.terrain = site.cell.terrain if site and site.cell and self.wild else None
        self.peopled = not self.wild or population >= PEOPLED_WILDS
        self.law = 0 if self.surroundings is Surroundings.STARPORT else _law_at(world, site)
        self.policed = not self.wild or population >= POLICED_WILDS

    def throw_persons(self, date: Date) -> Meeting | None:
        world, roller = self.world, self._roller("persons", date)
        if not self.peopled or roller.throw(1) < PERSONS_MET:
            return None
        row, column = roller.faces(2)
        if not (name := group_at(world, self.surroundings, row, column)):
            return None
        group, reaction = GROUPS[name], throw_reaction(self.world, roller)
        number = roller.throw(group.dice)
        if world.inhabitants:
            number = min(number, world.inhabitants // LARGEST_SHARE)
        arms = throw_arms(
            roller, group.bearing, world.universe.spec.rules, world.uwp.tech, self.law
        )
        return Meeting(f"{row}{column}", name, number, arms, reaction)

    def throw_law(self, date: Date) -> Reaction | None:
        """Throw for whether the law stops the party, and in what temper."""
        roller = self._roller("law", date)
        return (
            throw_reaction(self.world, roller)
            if self.policed and roller.throw(2) <= self.law
            else None
        )

    def throw_patron(self, date: Date) -> JobOffer | None:
        roller = self._weekly("patron", date)
        if roller and roller.throw(1) >= PATRON_MET:
            return JobOffer(roller.below(JOBS_A_WEEK), throw_reaction(self.world, roller))
        return None

    def hears_rumour(self, date: Date) -> bool:
        roller = self._weekly("rumour", date)
        return roller is not None and roller.throw(2) >= RUMOUR_HEARD

    def throw_animals(self, date: Date) -> list[int]:
        """Make the day's throws on the terrain's table, for a site that has a terrain."""
        roller = self._roller("animals", date)
        return [roller.throw(2) for face in roller.faces(2) if face >= ANIMALS_MET]

    def _roller(self, what: str, date: Date) -> Roller:
        return self.world.roller(f"encounter with {what} {date} {self.label}")

    def _weekly(self, what: str, date: Date) -> Roller | None:
        """Give the dice of a weekly throw on the one day that it is made, in any settlement."""
        if self.wild:
            return None
        roller = self.world.roller(f"encounter with {what} {week_number(date)}")
        return roller if date.day == week_end(date).day - roller.below(WEEK) else None


def throw_reaction(world: Mainworld, roller: Roller) -> Reaction:
    throw = roller.throw(2, REACTION_DM[world.uwp.population])
    return Reaction(throw, ATTITUDES[throw])


def _label(site: Site | None) -> str:
    """Name a site's streams of dice, in the same way however the site was asked for."""
    if site is None:
        return ""
    return site.name or (str(site.cell.id) if site.cell else "")


def _surroundings(site: Site | None) -> Surroundings:
    if site and site.starport:
        return Surroundings.STARPORT
    if site is None or site.settlement:
        return Surroundings.TOWN
    return Surroundings.SEA if site.cell and site.cell.terrain in OPEN_SEA else Surroundings.WILDS


def _law_at(world: Mainworld, site: Site | None) -> int:
    """Find a territory's own law level, where the site lies in one."""
    state = site and territory_at(world, site)
    return state.law.value if state else world.uwp.law
