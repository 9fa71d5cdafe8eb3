"""The links that lead from a mistake to what was meant."""

import re
from urllib.parse import quote, urlencode

from starlette.requests import Request

from schema import options
from schema.errors import Problem, RefusalError
from schema.journeys import AVOIDABLE_ZONES
from schema.links import write_query
from schema.parameters import likeliest, split_list
from service.operations import journeys
from service.operations.paths import STAR_MAP
from service.pages.errors.failed_target import SETTINGS
from service.pages.forms.form import Form
from service.pages.forms.redirects import read_fields
from service.pages.page import Page, parameters
from service.pages.plane.page import MAP_PARAMETERS
from worldgen.regions.search import locate


def suggested_url(page: Page, address: str, form: Form | None) -> str:
    """Link to a place that was offered, or to the same journey with it for the wrong one."""
    is_plan = form and journeys.TO in page.operation.parameters
    if is_plan and (mended := _mended_plan(page, address)):
        return page.url("html", **mended)
    if not re.match("[0-9]{4}", address):  # a name may be that of several regions
        return page.links.to(f"/{'subsectors' if '@' in address else 'sectors'}/{address}", "html")
    return page.links.world(address, "html")


def _mended_plan(page: Page, address: str) -> dict[str, str]:
    """Replace what a journey refuses first: a name that is not found, or else an empty hex."""
    empty: dict[str, str] = {}
    for parameter in (journeys.VIA, journeys.TO, journeys.AVOID):
        if not (text := page.asked.get(parameter.name)):
            continue
        items = [text] if parameter is journeys.TO else split_list(text)
        for item in items:
            if parameter is journeys.AVOID and item.strip().lower() in AVOIDABLE_ZONES:
                continue
            mended = {parameter.name: ",".join(address if it == item else it for it in items)}
            try:
                hex = locate(page.universe, journeys.TO.read(item.strip()), page.subject.hex)
            except RefusalError:
                return mended
            if not (empty or page.universe.is_occupied(hex)):
                empty = mended
    return empty


def respelled(
    request: Request, page: Page, problem: Problem, meant_path: str | None
) -> tuple[str, str] | None:
    """Give some words for how the URL can be mended, and the URL so mended."""
    if request.method != "GET":
        return None
    fields, wrong = read_fields(request), problem.parameter
    if meant_path:
        own = {name: value for name, value in fields if name not in SETTINGS}
        query = write_query(page.links.carried | own)
        return f"as {meant_path[1:]}", page.links.prefix + quote(meant_path, "/@,") + query
    if not wrong or wrong not in dict(fields) or "/go/" in request.scope["path"]:
        return None
    known = parameters(page.operation)
    if page.requested == STAR_MAP:
        known = {each.name: each for each in (*options.UNIVERSE, *MAP_PARAMETERS)}
    given = dict(fields)[wrong]
    if wrong in known:
        if not (value := likeliest(given[:60], known[wrong].kind.schema.get("enum", ()))):
            return None
        words, right = f"with {wrong}={value}", [(wrong, value)]
    elif name := likeliest(wrong, known):
        words, right = f"with {name}", [(name, given)]
    else:
        words, right = f"without {wrong}", []
    mended = [new for old in fields for new in (right if old[0] == wrong else [old])]
    path = quote(request.scope["path"], safe="/@,~") if page.links.base else ""
    return words, f"{path}?{urlencode(mended, safe=':@,')}"
