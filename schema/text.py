"""The text that users may give: seeds, names and labels."""

import re
import unicodedata

SEED_LENGTH = 64
NAME_LENGTH = 40
LABEL_LENGTH = 64

# For a character class: controls and whatever else ends a line, what XML cannot hold, and U+FFFD,
# which is what a wrongly encoded URL turns into.
UNPRINTABLE = r"\u0000-\u001f\u007f-\u009f\u2028\u2029\ufffd-\uffff"
SPACES = r" \u00a0\u1680\u2000-\u200a\u202f\u205f\u3000"

_SURROGATES = r"\ud800-\udfff"
_NOT_IN_LABEL = re.compile(f"[{UNPRINTABLE}{_SURROGATES}]")
_NOT_IN_SEED = re.compile(f"[{UNPRINTABLE}{_SURROGATES}/]")
# TravellerMap drops a whole file for one character beyond U+FFFF; `:` and `;` divide an edit.
_NOT_IN_NAME = re.compile(rf"[{UNPRINTABLE}{_SURROGATES}:;\U00010000-\U0010ffff]")


def fold(text: str) -> str:
    """The form in which two spellings of one name are equal."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFC", text).casefold())


def read_seed(text: str) -> str:
    seed = _checked("a seed", text, SEED_LENGTH, _NOT_IN_SEED)
    if seed != seed.strip():
        raise ValueError("a seed has no space at either end")
    if seed in (".", ".."):
        raise ValueError("a seed cannot be . or .., which a URL would lose")
    return seed


def read_name(text: str) -> str:
    if name := _checked("a name", text, NAME_LENGTH, _NOT_IN_NAME).strip():
        return name
    raise ValueError("a name is more than spaces")


def read_words(text: str, what: str = "a label") -> str:
    return _checked(what, text, LABEL_LENGTH, _NOT_IN_LABEL).strip()


def read_label(text: str) -> str:
    """Trimmed and case-folded."""
    return fold(read_words(text))


def _checked(what: str, text: str, longest: int, forbidden: re.Pattern[str]) -> str:
    text = unicodedata.normalize("NFC", text)
    if not 1 <= len(text) <= longest:
        raise ValueError(f"{what} has 1 to {longest} characters, not {len(text)}")
    if found := forbidden.search(text):
        character = found[0]
        if character == "\ufffd":
            raise ValueError(f"{what} cannot hold U+FFFD; percent-encode it as UTF-8")
        shown = f"'{character}'" if character in "/:;" else f"U+{ord(character):04X}"
        raise ValueError(f"{what} cannot hold {shown}")
    return text
