"""Pages for people: rendered here, with no build step, and whole without JavaScript."""

from service.pages.explorers import graphiql
from service.pages.problems import problem_page
from service.pages.rendering import HEADERS
from service.pages.results import cost, write
from service.pages.routing import is_page, routes

__all__ = ["HEADERS", "cost", "graphiql", "is_page", "problem_page", "routes", "write"]
