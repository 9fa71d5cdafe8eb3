"""A world's star system."""

from exporters.drawing.picture import Picture
from exporters.drawing.png import to_png
from exporters.drawing.svg import to_svg
from exporters.systems.diagram import draw_system
from exporters.views.systems import system_document, without_outposts
from prose.systems.system import star_system
from schema import options
from schema.parameters import Arguments
from schema.systems import StarSystem, SystemAnswer
from service.operations import subjects
from service.operations.operation import Operation, Result, View, flat
from worldgen.systems.system import body_count
from worldgen.worlds.universe import Mainworld


def _system(world: Mainworld, _: Arguments) -> StarSystem:
    system = star_system(world)
    return without_outposts(system) if world.universe.for_players else system


def _diagram(result: Result[Mainworld, StarSystem]) -> Picture:
    return draw_system(result.value, result.args[options.STYLE])


SYSTEM: Operation[Mainworld, StarSystem] = Operation(
    name="System",
    subject=subjects.WORLD,
    subpath="system",
    summary="A world's stars, planets, moons and outposts, with travel times",
    run=_system,
    answer=SystemAnswer,
    cost=lambda world, _: 600 + 130 * body_count(world),
    advice="ask for the systems of fewer worlds",
    document=system_document,
    figure=_diagram,
    files={
        "svg": View(lambda result: to_svg(_diagram(result)), flat(20_000), player_safe=True),
        "png": View(lambda result: to_png(_diagram(result)), flat(150_000), player_safe=True),
    },
    file_parameters=(options.STYLE,),
)
