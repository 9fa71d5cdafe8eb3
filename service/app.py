"""The ASGI application: every route, and the layers around them."""

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.routing import Route
from starlette.types import ASGIApp

from service import contract, metrics, pages
from service.graphql import endpoint as graphql
from service.rest import endpoints, extras
from service.web import problems
from service.web.edge import Edge


def create_app(root_path: str = "") -> ASGIApp:
    """With a root path, links carry that prefix, and requests may come with or without it."""
    routes = [
        *endpoints.routes(),
        Route("/graphql", graphql.serve, methods=["GET", "POST"]),
        Route("/healthz", extras.health),
        Route("/metrics", metrics.endpoint),
        Route("/rules/{rules}", extras.rules),
        Route("/random", extras.random),
        Route("/random/{path:path}", extras.random),
        *contract.routes(),
        *pages.routes(),
    ]
    # Level 9, the default, would halve the rate of sectors to save a few per cent.
    gzip = Middleware(GZipMiddleware, minimum_size=2048, compresslevel=5)
    app = Starlette(routes=routes, middleware=[gzip], exception_handlers=problems.HANDLERS)
    app.router.redirect_slashes = False  # that redirect corrupts seeds which hold % or ?
    return Edge(app, root_path)
