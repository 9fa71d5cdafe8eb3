"""What the router, the OpenAPI file and the command line need to know of a resource."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, get_type_hints

from exporters.formats import FORMATS, Format
from schema.answers import Answer
from schema.errors import Code
from schema.options import Parameters
from schema.parameters import Arguments, Parameter, one_of
from service.call import Call

View = Callable[[Call], object]

PAGE = Format("text/html", {str: str})


@dataclass(frozen=True)
class Resource:
    name: str  # getWorld and exportWorld are named after "World"
    path: str
    summary: str
    parameters: Parameters
    answer: Callable[[Call], Answer]
    sheets: tuple[View, ...] = ()
    page: Callable[[Call], str] | None = None
    problems: tuple[Code, ...] = ()  # beyond those that any request can meet
    slow: bool = False
    upload: bool = False

    @property
    def tag(self) -> str:
        """The group that it belongs to: sectors, subsectors, worlds or imports."""
        return self.path.split("/")[3].removesuffix("s") + "s"

    @cached_property
    def formats(self) -> dict[str, tuple[Format, View]]:
        """Each format that can write what one of the views gives."""
        views = {view: get_type_hints(view)["return"] for view in (self.answer, *self.sheets)}
        offered = {
            name: (format, view)
            for name, format in FORMATS.items()
            for view, document in views.items()
            if format.writer(document)
        }
        return offered | {"html": (PAGE, self.page)} if self.page else offered

    @cached_property
    def format(self) -> Parameter[str]:
        about = "The format, which the URL alone decides."
        return Parameter("format", one_of(self.formats), about, [*self.formats][1], required=True)

    @cached_property
    def in_path(self) -> dict[str, Parameter[Any]]:
        return {each.name: each for each in self.parameters if f"{{{each.name}}}" in self.path}

    @cached_property
    def in_query(self) -> dict[str, Parameter[Any]]:
        return {each.name: each for each in self.parameters if each.name not in self.in_path}

    def read(self, path: Iterable[tuple[str, str]], query: Iterable[tuple[str, str]]) -> Arguments:
        return Arguments().read(self.in_path, path).read(self.in_query, query)
