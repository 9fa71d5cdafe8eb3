"""The ASGI application: every route, and the layers around them."""

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import ASGIApp

from schema.limits import QUERY_BYTES
from service import contract, metrics
from service.pages import routing
from service.pool.lanes import Lane
from service.rest import endpoints, extras
from service.web import problems
from service.web.edge import Edge
from service.web.requests import read_body


def create_app(root_path: str = "") -> ASGIApp:
    """Build the application with no pool, so that it does all its work in this process.

    With a root path, links carry that prefix, and requests may come with or without it.
    """
    return Edge(create_site(), root_path)


def create_site() -> ASGIApp:
    """Build the part that answers a request, which each process of the pool has too."""
    routes = [  # tried in this order, so the quickest and commonest come first
        Route("/graphql", _graphql, methods=["GET", "POST"]),
        *endpoints.routes(),
        Route("/campaigns", endpoints.open_campaign, methods=["POST"]),
        Route("/healthz", extras.health),
        Route("/metrics", metrics.endpoint),
        Route("/rules/{rules}", extras.rules),
        Route("/atlases", extras.atlases),
        Route("/random", extras.random),
        Route("/random/{path:path}", extras.random),
        *contract.routes(),
        *routing.routes(),
    ]
    app = Starlette(routes=routes, exception_handlers=problems.HANDLERS)
    app.router.redirect_slashes = False  # that redirect corrupts seeds which hold % or ?
    return app


async def _graphql(request: Request) -> Response:
    body = await read_body(request, QUERY_BYTES, Lane.GRAPHQL)  # a GET's is empty
    from service.graphql import endpoint  # slow to load, and only the pool needs it

    return endpoint.serve(request, body)
