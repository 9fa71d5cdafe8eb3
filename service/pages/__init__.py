"""Pages."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute

from schema.errors import Problem
from service.call import Call

HEADERS = {"Content-Security-Policy": "default-src 'none'"}


def routes() -> list[BaseRoute]:
    return []


def region_page(call: Call) -> str:
    return escape(call.universe.name_of(call.region))


def world_page(call: Call) -> str:
    return escape(call.focus()[2].description)


def is_page(request: Request) -> bool:
    return bool(request.scope["path"].lower().endswith(".html"))


def problem_page(request: Request, problem: Problem) -> Response:
    return HTMLResponse(escape(problem.detail), problem.status, HEADERS)


def graphiql(request: Request) -> Response:
    return HTMLResponse("GraphiQL")
