"""The declaration of an operation. docs/architecture.md shows how to write one."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cached_property
from typing import Any, Generic, TypeVar

from orjson import dumps

from exporters import csv, markdown, text
from exporters.documents import Document
from exporters.drawing.picture import Picture
from exporters.formats import FORMATS
from exporters.pdf import write_pdf
from exporters.records import record_of
from schema.answers import Answer, AnswerOnWorld, AnswerToSearch
from schema.errors import Code, invalid
from schema.options import Parameters
from schema.parameters import Arguments, Parameter, one_of
from service.operations import handouts
from service.operations.files import PAPER, on_paper
from service.operations.subjects import POSITION, Subject
from worldgen.worlds.universe import Universe

S = TypeVar("S")  # the subject: a Mainworld, a Region or a Universe
V = TypeVar("V")  # the value that the operation finds

# In points, of about a microsecond each. It is asked before the work, so it must be cheap itself.
# REST picks a queue by it, and GraphQL takes it from the query's budget.
Cost = Callable[[S, Arguments], int]

_PDF = 60_000  # a few pages, or one that takes several attempts to fit


@dataclass(slots=True)
class Result(Generic[S, V]):
    """An operation that has been run: all that a view may need."""

    operation: "Operation[S, V]"
    subject: S
    args: Arguments
    value: V

    @property
    def universe(self) -> Universe:
        return universe_of(self.subject)

    @property
    def document(self) -> Document:
        assert self.operation.document, "only an operation with a document has its formats"
        return self.operation.document(self.subject, self.value)

    def as_shown(self, document: Document) -> Document:
        """Leave the referee's blocks out of a document, if this is a handout."""
        return document.for_players() if self.universe.for_players else document


@dataclass(frozen=True)
class View(Generic[S, V]):
    """Writes a result in one format."""

    write: Callable[[Result[S, V]], str | bytes]
    cost: Cost[S] | None = None  # if not the operation's `writing_cost`
    player_safe: bool = False  # it prints no seed, atlas or link if its universe is the players'


@dataclass(frozen=True, eq=False, kw_only=True)
class Operation(Generic[S, V]):
    name: str  # getWeather and exportWeather are named after "Weather"
    subject: Subject[S]
    subpath: str = ""  # its path below the subject's, and its field in GraphQL
    summary: str
    parameters: Parameters = ()
    run: Callable[[S, Arguments], V]
    answer: type[Answer]  # whose last field takes the value, or the value's `record`
    problems: tuple[Code, ...] = ()  # with any, its field in GraphQL may be null

    cost: Cost[S]
    writing_cost: Cost[S] | None = None  # by default, as much again
    advice: str = "ask for less at a time"  # for a GraphQL query that spends its budget here

    document: Callable[[S, V], Document] | None = None  # gives .txt, .md, .pdf and a page
    figure: Callable[[Result[S, V]], Picture] | None = None  # heads the document's PDF
    table: Callable[[S, V], csv.Spreadsheet] | None = None  # gives .csv
    files: Mapping[str, View[S, V]] = field(default_factory=dict)  # any other format
    file_parameters: Parameters = ()  # these affect no JSON, so GraphQL has them on `export`
    has_page: bool = False  # one of its own in service/pages, though it has no document

    @cached_property
    def path(self) -> str:
        return f"/v1/{{seed}}{self.subject.path}{self.subpath and '/'}{self.subpath}"

    @cached_property
    def views(self) -> dict[str, View[S, V]]:
        """By format, in the registry's order. Pages are not among them."""
        views: dict[str, View[S, V]] = {"json": View(_write_json)}
        if table := self.table:
            views["csv"] = View(lambda result: csv.write(table(result.subject, result.value)))
        if self.document:
            views |= document_views(lambda result: result.document)
        views |= self.files
        return {name: views[name] for name in FORMATS if name in views}

    @cached_property
    def formats(self) -> list[str]:
        return [*self.views, "html"] if self.document or self.has_page else [*self.views]

    @cached_property
    def format(self) -> Parameter[str]:
        about = "The format, which the URL alone decides."
        example = self.formats[:2][-1]
        return Parameter("format", one_of(self.formats), about, example, required=True)

    @cached_property
    def export_parameters(self) -> Parameters:
        """Its file parameters, and those of a handout if any of its views can be one."""
        player_safe = any(view.player_safe for view in self.views.values())
        return *self.file_parameters, *(handouts.HANDOUT if player_safe else ())

    @cached_property
    def all_parameters(self) -> Parameters:
        paper = [PAPER] if "pdf" in self.views else []
        return *self.subject.parameters, *self.parameters, *self.export_parameters, *paper

    @cached_property
    def in_path(self) -> dict[str, Parameter[Any]]:
        return {each.name: each for each in self.all_parameters if f"{{{each.name}}}" in self.path}

    @cached_property
    def in_query(self) -> dict[str, Parameter[Any]]:
        return {each.name: each for each in self.all_parameters if each.name not in self.in_path}

    @cached_property
    def value_type(self) -> Any:
        return fields(self.answer)[-1].type

    def read(self, path: Iterable[tuple[str, str]], query: Iterable[tuple[str, str]]) -> Arguments:
        return Arguments().read(self.in_path, path).read(self.in_query, query)

    def result(self, subject: S, args: Arguments) -> Result[S, V]:
        """Run the operation. For a handout, it and its views see only the players' universe."""
        subject = handouts.as_shown(subject, args, may_be_empty=self.subject is POSITION)
        return Result(self, subject, args, self.run(subject, args))

    def check_handout(self, format: str, args: Arguments) -> None:
        """Refuse a handout in a format that would give the seed away."""
        if parameter := handouts.asked_by(args):
            able = [name for name, view in self.views.items() if view.player_safe]
            if format not in able:
                detail = f"with it, only {', '.join(able)} can be a handout, not {format}"
                raise invalid(parameter.name, detail)

    def cost_of_writing(self, format: str, subject: S, args: Arguments) -> int:
        view = self.views.get(format)
        points = ((view and view.cost) or self.writing_cost or self.cost)(subject, args)
        if format == "pdf" and self.figure:
            points += self.cost_of_writing("svg", subject, args)
        elif handouts.asked_by(args):
            points += handouts.handout_cost(universe_of(subject), args)
        return points


def flat(points: int) -> Cost[Any]:
    """Make a cost that no argument changes."""
    return lambda subject, args: points


def universe_of(subject: Any) -> Universe:
    return subject if isinstance(subject, Universe) else subject.universe


def document_views(make: Callable[[Result[S, V]], Document]) -> dict[str, View[S, V]]:
    def document(result: Result[S, V]) -> Document:
        return result.as_shown(make(result))

    def pdf(result: Result[S, V]) -> bytes:
        draw = result.operation.figure
        figure = draw(replace(result, args=on_paper(result.args))) if draw else None
        return write_pdf(document(result), result.args[PAPER], figure)

    return {
        "txt": View(lambda result: text.write(document(result)), player_safe=True),
        "md": View(lambda result: markdown.write(document(result)), player_safe=True),
        "pdf": View(pdf, flat(_PDF), player_safe=True),
    }


def _write_json(result: Result[Any, Any]) -> bytes:
    answer: Any = result.operation.answer
    world = [result.subject.place] if issubclass(answer, AnswerOnWorld) else []
    total = [result.value.total] if issubclass(answer, AnswerToSearch) else []
    return dumps(answer(result.universe.settings, *world, *total, record_of(result.value)))
