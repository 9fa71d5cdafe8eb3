"""The pages for trying the API: Swagger UI and GraphiQL."""

from starlette.requests import Request
from starlette.responses import Response

from schema.links import write_query
from service.pages.rendering import policy, render, respond
from service.web.requests import root_of

EXAMPLE = """\
# Ctrl-Enter runs the query.
# Ctrl-Space suggests fields.
{
  universe(seed: "1977") {
    subsector(address: "A") {
      name
      worlds {
        address
        name
        uwp
        description
        weather(days: 1) {
          days {
            date
            summary
          }
        }
      }
    }
  }
}
"""

# GraphiQL 3 is whole in one script, where later ones load modules and workers as they run. Each
# digest is the SHA-384 of that file in the npm package, and a browser refuses any other content.
_CDN = "https://unpkg.com"
_SCRIPTS = {
    f"{_CDN}/react@18.2.0/umd/react.production.min.js": (
        "tMH8h3BGESGckSAVGZ82T9n90ztNXxvdwvdM6UoR56cYcf+0iGXBliJ29D+wZ/x8"
    ),
    f"{_CDN}/react-dom@18.2.0/umd/react-dom.production.min.js": (
        "bm7MnzvK++ykSwVJ2tynSE5TRdN+xL418osEVF2DE/L/gfWHj91J2Sphe582B1Bh"
    ),
    f"{_CDN}/graphiql@3.8.3/graphiql.min.js": (
        "HbRVEFG0JGJZeAHCJ9Xm2+tpknBQ7QZmNlO/DgZtkZ0aJSypT96YYGRNod99l9Ie"
    ),
}
_STYLES = {
    f"{_CDN}/graphiql@3.8.3/graphiql.min.css": (
        "Mq3vbRBY71jfjQAt/DcjxUIYY33ksal4cgdRt9U/hNPvHBCaT2JfJ/PTRiPKf0aM"
    ),
}

_SWAGGER_HEADERS = policy(img="data: blob:")  # its icons, and the maps that it fetches
_GRAPHIQL_HEADERS = policy(
    script=" ".join(_SCRIPTS),
    style=" ".join([*_STYLES, "'unsafe-inline'"]),  # its dialogs write style elements
    font="data:",
    img="data:",
)


def swagger(request: Request) -> Response:
    return respond(request, render("swagger", root_of(request)), _SWAGGER_HEADERS)


def graphiql(request: Request) -> Response:
    page = render(
        "graphiql",
        root_of(request),
        example=EXAMPLE,
        example_query=write_query({"query": EXAMPLE}),
        scripts=_SCRIPTS,
        styles=_STYLES,
    )
    return respond(request, page, _GRAPHIQL_HEADERS)
