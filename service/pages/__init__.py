"""Pages for people: rendered here, with no build step, and whole without JavaScript."""

from service.pages.explorers import graphiql
from service.pages.page import parameters
from service.pages.problems import problem_page
from service.pages.redirects import read_fields
from service.pages.rendering import HEADERS
from service.pages.results import cost, write
from service.pages.routing import routes, wants_page

__all__ = [
    "HEADERS",
    "cost",
    "graphiql",
    "parameters",
    "problem_page",
    "read_fields",
    "routes",
    "wants_page",
    "write",
]
