"""Pages for people: rendered here, with no build step, and whole without JavaScript."""

from service.pages.explorers import graphiql
from service.pages.problems import problem_page
from service.pages.regions import region_page
from service.pages.rendering import HEADERS
from service.pages.routing import is_page, routes
from service.pages.worlds import world_page

__all__ = ["HEADERS", "graphiql", "is_page", "problem_page", "region_page", "routes", "world_page"]
