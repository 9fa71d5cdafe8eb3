"""The page that explains a mistake beside the form that made it, and shows a way on."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from urllib.parse import quote, urlencode

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

from schema import options
from schema.errors import Code, Problem
from schema.parameters import likeliest
from service.operations.subjects import EmptyHex
from service.pages.bearings import nearest_page
from service.pages.edit_forms import edit_form
from service.pages.forms import Form
from service.pages.map_forms import handout_form, layers_form
from service.pages.navigation import surroundings
from service.pages.option_forms import date_form, option_form
from service.pages.packed_links import with_atlas
from service.pages.page import Page, parameters
from service.pages.redirects import read_fields
from service.pages.rendering import HEADERS, render
from service.pages.universe_forms import explore_form, own_world_form, settings_form
from service.web.requests import root_of
from worldgen.region import Region

_FRONT_FORMS: dict[str, Callable[[str], Form]] = {
    "/go/universe": explore_form,
    "/go/world": own_world_form,
}
_REGION_FORMS: dict[str, Callable[[Page], Form]] = {
    "/go/handout": handout_form,
    "/go/settings": settings_form,
}


def problem_page(request: Request, problem: Problem) -> Response:
    root = root_of(request)
    path = request.scope["path"].removeprefix(root)
    texts = _texts(request)
    page, is_meant = (
        _bearings(path, texts, root) if _can_look_around(request, problem) else (None, False)
    )

    def write() -> str:
        form = _form(path, page if is_meant else None, texts, problem, root)
        return render(
            "problem",
            root,
            **surroundings(page) | {"date_form": None} if page else {"page": None},
            problem=problem,
            is_meant=is_meant,
            form=form,
            suggested=lambda address: page and _suggested(page, address, form),
            respelled=page and _respelled(request, page, problem),
        )

    content = with_atlas(page.universe, write) if page else write()
    return HTMLResponse(content, problem.status, HEADERS)


def _can_look_around(request: Request, problem: Problem) -> bool:
    """An upload has no address, and a server in trouble is given no more work."""
    return request.method != "POST" and problem.status in (400, 404)


def _texts(request: Request) -> dict[str, str]:
    """Boxes send a field for each tick."""
    sent = defaultdict(list)
    for name, value in read_fields(request):
        sent[name].append(value)
    return {name: ",".join(filter(None, values)) for name, values in sent.items()}


def _bearings(path: str, texts: dict[str, str], root: str) -> tuple[Page | None, bool]:
    if path.startswith("/v1/"):
        seed, _, below = path.removeprefix("/v1/").partition("/")
        return nearest_page(below, texts | {"seed": seed}, root)
    if path in _FRONT_FORMS or not path.startswith("/go/"):
        return None, False
    # The other fields of these forms are no options of the page that has them.
    campaign = {each.name: texts.get(each.name, "") for each in (*options.UNIVERSE, options.DATE)}
    below = f"/worlds/{texts.get('hex')}" if path == "/go/edit" else texts.get("page", "")
    return nearest_page(below, campaign, root)


def _form(
    path: str, page: Page | None, texts: dict[str, str], problem: Problem, root: str
) -> Form | None:
    """As it was sent, with the message. An empty hex gets a fresh one for a new world."""
    if path in _FRONT_FORMS:
        return _FRONT_FORMS[path](root).filled(texts, problem)
    if page is None:
        return None
    is_region = isinstance(page.subject, Region)
    if path in _REGION_FORMS and is_region:
        form = _REGION_FORMS[path](page)
        hidden = {name: texts.get(name) or value for name, value in form.hidden.items()}
        return replace(form, hidden=hidden).filled(texts, problem)
    if path == "/go/edit" and not is_region:
        return edit_form(page).filled(texts, problem)
    if isinstance(page.subject, EmptyHex) and problem.code == Code.EMPTY_HEX:
        return edit_form(page)
    at_fault = (form for form in _forms_of(page) if _is_at_fault(form, texts, problem))
    return next((form.filled(texts, problem) for form in at_fault), None)


def _forms_of(page: Page) -> Iterator[Form]:
    if page.operation.below:
        yield option_form(page)
    elif isinstance(page.subject, Region):
        yield layers_form(page)
    yield date_form(page)


def _is_at_fault(form: Form, texts: dict[str, str], problem: Problem) -> bool:
    """A journey that cannot be made names no parameter."""
    if problem.parameter:
        return problem.parameter in form.names
    return any(name in texts for name in form.names)


def _suggested(page: Page, address: str, form: Form | None) -> str:
    """A world that is offered for a journey's misspelt destination mends that journey."""
    if form and form.problem and "to" in form.names and not page.asked.keys() & {"via", "avoid"}:
        return page.url(to=address)
    if not re.match("[0-9]{4}", address):  # a name may be that of several regions
        return page.links.to(f"/{'subsectors' if '@' in address else 'sectors'}/{address}", "html")
    return page.links.world(address, "html")


def _respelled(request: Request, page: Page, problem: Problem) -> tuple[str, str] | None:
    """The parameter that a misspelt one stands for, and the same address with that."""
    known, wrong = parameters(page.operation), problem.parameter
    fields = read_fields(request)
    if not wrong or wrong in known or wrong not in dict(fields):
        return None
    if not (meant := likeliest(wrong, known)):
        return None
    query = urlencode(
        [(meant if name == wrong else name, value) for name, value in fields], safe=":@,"
    )
    return (
        meant,
        f"{page.root}{quote(request.scope['path'].removeprefix(page.root), '/@,')}?{query}",
    )
