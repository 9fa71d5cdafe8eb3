"""Prints a digest of each GET's example in each format. CI compares those of two Pythons."""

from hashlib import sha256
from itertools import product
from urllib.parse import quote, urlencode

import orjson

from service import inprocess
from service.app import create_app

# A crowded world, whose name is in capitals on a map. Its first two letters gained theirs lately,
# and the third is one of those capitals.
EDIT = "0304:ɤ ƛ \ua7cb Étoile 星:A867A99-F"


def targets(app):
    contract = orjson.loads(inprocess.get(app, "/openapi.json").body)
    shared = contract["components"]["parameters"]
    for path, methods in contract["paths"].items():
        if not path.startswith("/v1/") or "get" not in methods:
            continue
        listed = methods["get"]["parameters"]
        parameters = [shared.get(each.get("$ref", "").split("/")[-1], each) for each in listed]
        required = {each["name"]: each for each in parameters if each.get("required")}
        values = {name: each["example"] for name, each in required.items()}
        query = {name: values[name] for name, each in required.items() if each["in"] == "query"}
        formats = required["format"]["schema"]["enum"] if "format" in required else [None]
        for format, edit in product(formats, ("", EDIT)):
            target = quote(path.format_map(values | {"format": format}))
            yield f"{target}?{urlencode(query | {'edit': edit})}"


if __name__ == "__main__":
    app = create_app()
    for target in targets(app):
        reply = inprocess.get(app, target)
        print(reply.status, sha256(reply.body).hexdigest()[:16], target)
