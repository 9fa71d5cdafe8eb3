"""Asks the application for a URL directly, with no server and no socket."""

from dataclasses import dataclass
from urllib.parse import unquote

import anyio
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message

NO_PAGES = "spacelanes.no_pages"  # in a scope: every error is to be JSON, even that of a page


@dataclass
class Reply:
    status: int
    headers: Headers
    body: bytes


def get(app: ASGIApp, target: str) -> Reply:
    """The target is a path with its query. Redirects are not followed."""
    path, _, query = target.partition("?")
    scope = {
        "type": "http",
        "method": "GET",
        "path": unquote(path),
        "raw_path": path.encode(errors="surrogateescape"),
        "query_string": query.encode(errors="surrogateescape"),
        "headers": [],
        NO_PAGES: True,
    }
    messages: list[Message] = []

    async def receive() -> Message:
        await anyio.sleep_forever()  # a GET has no body, and this client never hangs up
        raise AssertionError

    async def send(message: Message) -> None:
        messages.append(message)

    anyio.run(app, scope, receive, send)
    start, *parts = messages
    body = b"".join(part["body"] for part in parts)
    return Reply(start["status"], Headers(raw=start["headers"]), body)
