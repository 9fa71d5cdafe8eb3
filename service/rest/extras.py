"""The endpoints that belong to no universe."""

from importlib.metadata import version
from urllib.parse import quote

import orjson
from starlette.requests import Request
from starlette.responses import Response

from schema import options
from schema.answers import Health
from schema.atlases import AtlasesAnswer
from schema.parameters import Arguments
from schema.tables import RulesAnswer
from service.atlases import listing, version_of_all
from service.seeds import fresh_seed
from service.web.requests import read_query, root_of
from service.web.responses import cacheable, redirect, uncached
from worldgen.handbook import handbook

RELEASE = version("spacelanes")


async def health(request: Request) -> Response:
    return uncached(request, orjson.dumps(Health("ok", RELEASE)))


async def rules(request: Request) -> Response:
    Arguments().read({}, read_query(request))
    name = options.RULES.read(request.path_params["rules"].removesuffix(".json"))
    return cacheable(request, orjson.dumps(RulesAnswer(handbook(name))))


async def atlases(request: Request) -> Response:
    Arguments().read({}, read_query(request))
    return cacheable(
        request, orjson.dumps(AtlasesAnswer(listing())), version=version_of_all() or "none"
    )


async def random(request: Request) -> Response:
    path = quote(request.path_params.get("path") or "subsectors/A.html", safe="/@,")
    query = quote(request.scope["query_string"], safe="%&=+:;@,")
    return redirect(f"{root_of(request)}/v1/{fresh_seed()}/{path}{'?' if query else ''}{query}")
