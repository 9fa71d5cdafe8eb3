"""The ASGI application: every route, and the layers around them."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from service import contract, metrics, pages
from service.rest import endpoints, extras
from service.rest.routing import OperationRouter
from service.web import problems
from service.web.compression import Compression
from service.web.edge import Edge


def create_app(root_path: str = "") -> ASGIApp:
    """With a root path, links carry that prefix, and requests may come with or without it."""
    routes = [  # tried in this order
        Route("/graphql", _graphql, methods=["GET", "POST"]),
        Route("/healthz", extras.health),
        Route("/metrics", metrics.endpoint),
        Route("/rules/{rules}", extras.rules),
        Route("/atlases", extras.atlases),
        Route("/random", extras.random),
        Route("/random/{path:path}", extras.random),
        *contract.routes(),
        *pages.routes(),
    ]
    app = Starlette(routes=routes, exception_handlers=problems.HANDLERS)
    app.router.redirect_slashes = False  # that redirect corrupts seeds which hold % or ?
    return Edge(Compression(OperationRouter(endpoints.routes(), app)), root_path)


async def _graphql(request: Request) -> Response:
    from service.graphql import endpoint  # slow to load, and `spacelanes get` seldom needs it

    return await endpoint.serve(request)
