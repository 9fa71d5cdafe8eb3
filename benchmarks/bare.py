"""The yardstick: a Starlette route that does nothing, under the same server as ours."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route


async def answer(request: Request) -> Response:
    return PlainTextResponse("ok")


app = Starlette(routes=[Route("/{seed}", answer)])
