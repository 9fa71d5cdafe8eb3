"""The way from one world to another."""

from exporters.views.journeys import journey_document, journey_table
from schema import options
from schema.answers import JourneyAnswer
from schema.errors import Code
from schema.parameters import Arguments
from service.operations import subjects
from service.operations.operation import Operation, flat
from worldgen.search import locate
from worldgen.travel.journeys import Plan, find_journey
from worldgen.worlds.mainworld import Mainworld


def _plan(start: Mainworld, given: Arguments) -> Plan:
    end = locate(start.universe, given[options.TO])
    how = given[options.BY], given.get(options.JUMP), given[options.FUEL]
    return start.universe.remember(Plan.of, start.hex, end, *how)


JOURNEY = Operation(
    name="Journey",
    subject=subjects.WORLD,
    below="journey",
    summary="The way to another world with the fewest jumps, then the fewest parsecs",
    parameters=options.JOURNEY,
    run=lambda start, given: find_journey(start.universe, _plan(start, given)),
    answer=JourneyAnswer,
    problems=(Code.NO_JOURNEY, Code.TOO_FAR),
    cost=lambda start, given: 35 * len(_plan(start, given).corridor()),
    writing_cost=flat(200),
    advice="ask for one or two journeys at a time",
    document=journey_document,
    table=journey_table,
)
