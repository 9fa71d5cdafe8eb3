"""The page of any operation that has a document: its form, its blocks and its downloads."""

from functools import partial
from typing import Any, NamedTuple

from exporters import documents
from schema import options
from schema.links import Links
from schema.parameters import Parameter
from service.operations.operation import Result
from service.pages import navigation
from service.pages.downloads import downloads
from service.pages.rendering import render


class Field(NamedTuple):
    name: str
    label: str
    value: object
    choices: list[str]
    help: str
    required: bool


def document_page(result: Result[Any, Any]) -> str:
    operation, links = result.operation, result.links
    path = navigation.path_of(result)
    asked = {each.name: result.arguments.texts.get(each.name) for each in operation.parameters}
    return render(
        "document",
        result.root,
        document=result.document,
        links=links,
        trail=navigation.trail(result),
        tabs=navigation.tabs(result),
        action=links.to(path, "html").partition("?")[0],
        fields=[_field(each, asked[each.name]) for each in operation.parameters],
        downloads={
            format: (purpose, links.to(path, format, **asked))
            for format, purpose in downloads(operation).items()
        },
        href=partial(_href, links),
        parts=documents.parts,
        kind=lambda block: type(block).__name__,
        options=options,
    )


def _href(links: Links, link: documents.Link, format: str = "html") -> str:
    return links.world(link.address, format, link.below, **dict(link.options))


def _field(parameter: Parameter[Any], given: str | None) -> Field:
    return Field(
        parameter.name,
        parameter.name.replace("_", " ").capitalize(),
        parameter.plain_default if given is None else given,
        parameter.kind.schema.get("enum", []),
        parameter.description,
        parameter.required,
    )
