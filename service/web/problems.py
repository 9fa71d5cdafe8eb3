"""Turns whatever went wrong into problem+json, or into a page for a person in a browser."""

from collections.abc import Mapping
from urllib.parse import quote

import orjson
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from schema.errors import INTERNAL, Code, Problem, RefusalError
from schema.text import SEED_LENGTH
from service.inprocess import NO_PAGES
from service.operations.paths import BELOW_SEED, likeliest_path
from service.pages.errors.problems import problem_page
from service.pages.routing import wants_page
from service.web.requests import root_of, slash_refusal

MEDIA_TYPE = "application/problem+json"
_LONGEST_PATH = 200


def as_json(problem: Problem) -> Response:
    members = {name: value for name, value in vars(problem).items() if value is not None}
    return Response(orjson.dumps(members), problem.status, media_type=MEDIA_TYPE)


async def respond(
    request: Request, refusal: RefusalError, headers: Mapping[str, str] | None = None
) -> Response:
    problem = refusal.problem
    if wants_page(request, problem) and NO_PAGES not in request.scope:
        # It searches for the place that was meant, which is too slow for the event loop.
        response = await run_in_threadpool(problem_page, request, problem)
    else:
        response = as_json(problem)
    response.headers.update({"Vary": "Accept", **(headers or {})})
    return response


async def handle(request: Request, error: Exception) -> Response:
    match error:
        case RefusalError(problem=Problem(code=Code.RATE_LIMITED)):
            return await respond(request, error, {"Retry-After": "5"})
        case RefusalError():
            return await respond(request, error)
        case HTTPException(status_code=405, headers=headers):
            detail = f"This path takes {(headers or {}).get('Allow', 'GET')}, not {request.method}."
            return await respond(request, RefusalError(Code.METHOD_NOT_ALLOWED, detail), headers)
        case HTTPException():
            root = root_of(request)
            hint = _hint(request.scope["path"].removeprefix(root), root)
            detail = f"There is nothing at this path. Try {hint}, or see {root}/docs."
            return await respond(
                request, slash_refusal(request) or RefusalError(Code.NOT_FOUND, detail)
            )
        case ClientDisconnect():
            return Response(status_code=499)  # nginx's word for it; only the metrics will see
    # It is raised again once this is sent, and the server logs its traceback.
    return await respond(request, RefusalError(Code.INTERNAL, INTERNAL))


def _hint(path: str, root: str) -> str:
    if path.endswith("/"):
        return "it without the last slash"
    seed, below = found.groups() if (found := BELOW_SEED.fullmatch(path)) else ("", "")
    shown = "{token}" if len(seed) > SEED_LENGTH else quote(seed or "1977", safe="")
    meant = quote(likeliest_path(below[:_LONGEST_PATH]) or "/subsectors/A", safe="/@,")
    return f"{root}/v1/{shown}{meant}"


HANDLERS = dict.fromkeys((RefusalError, HTTPException, ClientDisconnect, Exception), handle)
