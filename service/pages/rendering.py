"""Fills the templates, and says what a browser may load for them."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from exporters import wording
from exporters.drawing.svg import to_svg
from exporters.maps import Chart, draw_map
from exporters.views.polities import relations_in_words
from schema.addresses import Hex, short
from schema.choices import Style
from schema.edit_fields import ZONES
from service.pages import assets, facts
from service.web.responses import cacheable
from worldgen.editions.registry import RULESETS


def policy(**further: str) -> dict[str, str]:
    """Make a security policy that allows nothing inline or from another host, but these sources."""
    sources = dict.fromkeys(("script", "style", "font", "img", "connect"), "'self'")
    sources |= {kind: f"'self' {more}" for kind, more in further.items()}
    allowed = "; ".join(f"{kind}-src {source}" for kind, source in sources.items())
    directives = f"default-src 'none'; {allowed}; form-action 'self'; base-uri 'self'"
    # A seed URL may hold a referee's secrets, or a whole atlas, which no request should pass on.
    return {"Content-Security-Policy": directives, "Referrer-Policy": "no-referrer"}


HEADERS = policy()

_TEMPLATES = Environment(
    loader=PackageLoader("service.pages"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
_TEMPLATES.globals.update(asset=assets.path, zones=ZONES, trade_labels=facts.trade_labels)
_TEMPLATES.filters.update(
    short=short,
    counted=wording.counted,
    degrees=wording.degrees,
    characteristics=lambda world, rules: wording.characteristics(world, RULESETS[rules]),
    system=facts.system,
    relations=relations_in_words,
)


def render(template: str, root: str, **context: object) -> str:
    return _TEMPLATES.get_template(f"{template}.html").render({"links": None, **context}, root=root)


def respond(request: Request, page: str, headers: Mapping[str, str] = HEADERS) -> Response:
    return cacheable(request, page.encode(), "text/html", headers)


class InlineMaps(NamedTuple):
    screen: Markup
    paper: Markup | None  # the same in black on white, unless it is so already


def inline_maps(chart: Chart, link: Callable[[Hex], str]) -> InlineMaps:
    """Draw a map as markup. It alone enters a page unescaped, and escapes its own text."""
    screen = Markup(to_svg(draw_map(chart, link)))
    if chart.options.style is Style.PRINT:
        return InlineMaps(screen, None)
    for_paper = replace(chart, options=replace(chart.options, style=Style.PRINT))
    return InlineMaps(screen, Markup(to_svg(draw_map(for_paper))))
