"""A parameter, declared once: the same object reads requests and describes itself in OpenAPI."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches
from enum import Enum
from typing import Any, Generic, Self, TypeVar

from schema.ehex import EHEX
from schema.errors import invalid
from schema.limits import LIST_ITEMS

T = TypeVar("T")
U = TypeVar("U")
Word = TypeVar("Word", bound=str)


@dataclass(frozen=True)
class Kind(Generic[T]):
    """A kind of value: its JSON Schema, and a parser whose ValueError says what it takes."""

    parse: Callable[[str], T]
    schema: Mapping[str, Any]
    enum: type[Enum] | None = None  # if its values, or the items of a list, are members of one


@dataclass(frozen=True, slots=True)
class Parameter(Generic[T]):
    name: str
    kind: Kind[T]
    description: str
    example: object = None
    default: T | None = None
    required: bool = False
    # For a text that packs several parameters, this one among them: each, with its own text.
    unpack: Callable[[str], "list[tuple[Parameter[Any], str]] | None"] | None = None

    @property
    def plain_default(self) -> int | str | None:
        """As a client would send it."""
        return self.default if isinstance(self.default, int | None) else str(self.default) or None

    def read(self, text: str, name: str | None = None) -> T:
        """Parse a value.

        `name` is the one by which the client knows the parameter, if that differs.
        """
        try:
            return self.kind.parse(text)
        except ValueError as error:
            raise invalid(name or self.name, error) from None

    def but(self, **changes: Any) -> "Parameter[T]":
        return replace(self, **changes)


class Arguments:
    """A request's values, each already valid. An empty value is an absent one."""

    def __init__(self) -> None:
        self.values: dict[str, Any] = {}
        self.texts: dict[str, str] = {}  # as they were sent
        self.packed: dict[str, str] = {}  # as a campaign's token holds them
        self.body = b""

    @classmethod
    def of(cls, parameters: Iterable[Parameter[Any]], given: Iterable[tuple[str, str]]) -> Self:
        return cls().read({each.name: each for each in parameters}, given)

    def __or__(self, other: "Arguments") -> "Arguments":
        both = Arguments()
        both.values, both.texts = self.values | other.values, self.texts | other.texts
        both.packed = self.packed | other.packed
        return both

    def read(
        self, parameters: Mapping[str, Parameter[Any]], given: Iterable[tuple[str, str]]
    ) -> Self:
        texts: dict[str, str] = {}
        for name, text in given:
            if name not in parameters:
                known = ", ".join(parameters) or "none"
                meant = likeliest(name[:60], parameters)
                hint = f"did you mean `{meant}`? It takes" if meant else "this takes"
                raise invalid(name[:60], f"there is no such parameter here; {hint} {known}")
            if text and name in texts:
                # Some generated clients send a list an item at a time, whatever OpenAPI says.
                if "items" not in parameters[name].kind.schema:
                    raise invalid(name, "it is given twice, and takes one value")
                text = f"{texts[name]},{text}"
            if text:
                texts[name] = text
        for name, text in texts.items():
            parameter = parameters[name]
            if not (parameter.unpack and self._unpack(parameter, text)):
                self.values[parameter.name] = parameter.read(text, name)
        self.texts |= texts
        for name, parameter in parameters.items():
            if parameter.required and parameter.name not in self.values:
                raise invalid(name, f"it is required. {parameter.description.rstrip('.')}")
        return self

    def _unpack(self, parameter: Parameter[Any], text: str) -> bool:
        """Take the values that a text packs, if any. One that is also given by name stays."""
        try:
            packed = parameter.unpack and parameter.unpack(text)
        except ValueError as error:
            raise invalid(parameter.name, error) from None
        for each, value in packed or ():
            self.packed[each.name] = value
            self.values.setdefault(each.name, each.read(value, parameter.name))
        return bool(packed)

    def __getitem__(self, parameter: Parameter[T]) -> T:
        """Return the value of a parameter that is required or has a default."""
        value: T = self.values.get(parameter.name, parameter.default)  # type: ignore[assignment]
        return value

    def get(self, parameter: Parameter[T]) -> T | None:
        """Return the value, if one was given."""
        return self.values.get(parameter.name)


def likeliest(misspelt: str, names: Iterable[str]) -> str | None:
    close = get_close_matches(misspelt.lower(), list(names), 1, cutoff=0.75)
    return close[0] if close else None


def text(
    parse: Callable[[str], T], pattern: str, longest: int | None = None, never: str | None = None
) -> Kind[T]:
    """Make a kind of text that matches `pattern` as a whole, and `never` in no part."""
    limits = {"maxLength": longest, "not": never and {"pattern": never}}
    schema = {"type": "string", "pattern": f"^{pattern}$"}
    return Kind(parse, schema | {keyword: limit for keyword, limit in limits.items() if limit})


def whole(least: int, most: int) -> Kind[int]:
    pattern = "-?[0-9]{1,9}" if least < 0 else "[0-9]{1,9}"

    def parse(text: str) -> int:
        # int() alone would take 1_0, +1 and other scripts' digits.
        if re.fullmatch(pattern, text) and least <= int(text) <= most:
            return int(text)
        raise ValueError(f"it takes a whole number from {least} to {most}, not {text[:60]!r}")

    return Kind(parse, {"type": "integer", "minimum": least, "maximum": most})


def span(most: int) -> Kind[range]:
    letters = EHEX[10 : most + 1]
    letter = f"[{letters}{letters.lower()}]"

    def value(text: str) -> int:
        return int(text) if text.isdecimal() else EHEX.index(text.upper())

    def parse(text: str) -> range:
        # A + that was typed into a query arrives as a space.
        if ends := re.fullmatch(
            f"([0-9]{{1,2}}|{letter})(?:-([0-9]{{1,2}}|{letter})|([+ ]))?", text
        ):
            low, high = value(ends[1]), most if ends[3] else value(ends[2] or ends[1])
            if low <= high <= most:
                return range(low, high + 1)
        raise ValueError(
            f"it takes a number from 0 to {most} or its letter, or a range from low to high"
            f" like 10-12 or 12+, not {text[:60]!r}"
        )

    tens, units = divmod(most, 10)
    number = f"(?:[0-{tens - 1}]?[0-9]|{tens}[0-{units}]|{letter})"
    return text(parse, f"{number}(?:-{number}|[+ ])?")


def one_of(words: Iterable[Word], title: str | None = None) -> Kind[Word]:
    """Make a kind that is one of some words, in either case. A title names its type for clients."""
    known = {word.lower(): word for word in words}

    def parse(text: str) -> Word:
        if text.isascii() and text.lower() in known:
            return known[text.lower()]
        raise ValueError(f"it takes one of {', '.join(known.values())}, not {text[:60]!r}")

    schema = {"type": "string", "enum": [str(word) for word in known.values()]}
    title = title or getattr(words, "__name__", None)
    enum = words if isinstance(words, type) and issubclass(words, Enum) else None
    return Kind(parse, schema | {"title": title} if title else schema, enum)


def list_of(kind: Kind[U], repeats: bool = False) -> Kind[tuple[U, ...]]:
    """Make a kind of list, joined by commas.

    A repeated item counts once, unless `repeats` matter.
    """

    def parse(text: str) -> tuple[U, ...]:
        if len(items := split_list(text)) > LIST_ITEMS:
            raise ValueError(f"a list has at most {LIST_ITEMS} items")
        values = [kind.parse(item.strip()) for item in items]
        return tuple(values if repeats else dict.fromkeys(values))

    return Kind(parse, {"type": "array", "items": kind.schema, "maxItems": LIST_ITEMS}, kind.enum)


def split_list(text: str) -> list[str]:
    """Split at each comma but the one in an address like 0304@1,-2."""
    return re.findall("((?:@-?[0-9]{1,3},|[^,])*),", text + ",")


FLAG = Kind(lambda text: one_of(("true", "false")).parse(text) == "true", {"type": "boolean"})
