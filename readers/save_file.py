"""Reads a campaign's save file, which its owner may have changed by hand.

Every later release must read version 1. docs/campaigns.md describes it.
"""

import re
from dataclasses import fields
from typing import Any

import orjson

from readers.decoding import decode
from readers.report import unreadable
from schema.campaigns import FILE_VERSION, Campaign
from schema.changes import text_of_entry
from schema.limits import MOST_EDITS

_KEYS = [each.name for each in fields(Campaign)]
# And the key that holds each.
_NOT_OPTIONS = {key: key for key in ("seed", "date", "world", "hidden")} | {"edit": "edits"}


def is_save_file(data: bytes) -> bool:
    """Tell whether a file is meant as one, even if it is damaged."""
    start = data.replace(b"\0", b"")  # so that UTF-16 reads as ASCII
    return b"{" in start[:64] and bool(re.search(rb'"campaign"\s*+:\s*+\{', start))


def read_save_file(data: bytes) -> dict[str, str]:
    """Give the seed, the options and all else as a query's texts, yet to be checked."""
    campaign = _campaign_in(data)
    if (version := campaign.get("version")) != FILE_VERSION:
        is_later = type(version) is int and version > FILE_VERSION
        later = f"The save file is of version {version}, and this server reads only {FILE_VERSION}."
        raise unreadable(later if is_later else f"`campaign.version` must be {FILE_VERSION}.")
    if unknown := [key[:60] for key in campaign if key not in _KEYS]:
        raise unreadable(f"`campaign` has no key `{unknown[0]}`. It has {', '.join(_KEYS)}.")
    options = campaign.get("options") or {}
    if not isinstance(options, dict):
        raise unreadable('`campaign.options` is an object, like {"rules": "book81"}.')
    for name in _NOT_OPTIONS.keys() & options.keys():
        raise unreadable(f"`{name}` belongs in `campaign.{_NOT_OPTIONS[name]}`, not in `options`.")
    given = {key: campaign.get(key) for key in ("seed", "date", "world")} | options
    texts = {name: _text(name, value) for name, value in given.items() if value is not None}
    if not isinstance(hidden := campaign.get("hidden") or [], list):
        raise unreadable('`campaign.hidden` is a list, like ["0304", "0403"].')
    texts["hidden"] = ",".join(_text("hidden", each) for each in hidden)
    return texts | {"edit": _edits(campaign.get("edits") or [])}


def _campaign_in(data: bytes) -> dict[str, Any]:
    try:
        document = orjson.loads(decode(data) or "")
        if isinstance(document, str):  # a client has encoded the file's text as JSON again
            document = orjson.loads(document)
    except orjson.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        detail = f"A save file is JSON, and this breaks off or is wrong at {where}."
        raise unreadable(detail) from None
    campaign = document.get("campaign") if isinstance(document, dict) else None
    if not isinstance(campaign, dict):
        raise unreadable("The file has no `campaign`. A sector file goes to /v1/{seed}/imports.")
    return campaign


def _text(name: str, value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, str | int):
        raise unreadable(f"`{name[:60]}` takes text in quotes.")
    return str(value)


def _edits(entries: object) -> str:
    if not isinstance(entries, list):
        raise unreadable('`campaign.edits` is a list, like [{"hex": "0304", "name": "Haven"}].')
    if len(entries) > MOST_EDITS:
        raise unreadable(f"A campaign has at most {MOST_EDITS:,} edits, not {len(entries):,}.")
    texts = []
    for number, entry in enumerate(entries, 1):
        try:
            texts.append(text_of_entry(entry if isinstance(entry, dict) else {}))
        except ValueError as error:
            raise unreadable(f"In edit {number}, {error}.") from None
    return ";".join(texts)
