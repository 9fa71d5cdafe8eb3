"""The letters that sector files use for bases, and the names that answers give them."""

NAMES = {
    "N": "naval",
    "S": "scout",
    "C": "corsair",
    "D": "depot",
    "E": "embassy",
    "K": "naval",
    "M": "military",
    "O": "outpost",
    "R": "clan",
    "T": "tlaukhu",
    "V": "exploration",
    "W": "way station",
}
_NAMES_WITH_PIRATES = NAMES | {"C": "pirate"}
OTHER = "other"
BASES = sorted({*NAMES.values(), *_NAMES_WITH_PIRATES.values(), OTHER})

# Legacy SEC has one letter for each world, so some of its letters stand for two bases.
_LEGACY = {
    "2": "NS", "A": "NS", "B": "NW", "F": "KM", "Z": "KM", "H": "CK", "U": "RT",
    "G": "K",  "J": "K",  "L": "K",  "P": "K",  "Q": "M",  "X": "W",  "Y": "D",
}  # fmt: skip
# The Cepheus Engine gives two of them to pirates, who are C in T5.
PIRATES = {"P": "C", "G": "CS"}
_CEPHEUS = _LEGACY | PIRATES

# TravellerMap drops a world whose bases have any other letter.
_EXPORTED = frozenset("CDEFHIKMNORSTVWX")


def t5_letters(letters: str, pirates: bool = False) -> str:
    """Put a user's base letters in T5's terms. With `pirates`, P and G are the Cepheus Engine's."""
    meanings = _CEPHEUS if pirates else _LEGACY
    return "".join(dict.fromkeys("".join([meanings.get(letter, letter) for letter in letters])))


def exported_letters(letters: str) -> str:
    """Keep the T5 letters that other tools know, in the order in which they expect them."""
    return "".join(sorted(_EXPORTED.intersection(letters)))


def base_names(letters: str | None, pirates: bool = False) -> list[str]:
    if not letters:
        return []
    names = _NAMES_WITH_PIRATES if pirates else NAMES
    return list(dict.fromkeys(names.get(letter, OTHER) for letter in t5_letters(letters)))


def legacy_letter(letters: str, pirates: bool = False) -> str:
    """Choose the letter of legacy SEC that stands for most of these bases, if any."""
    known = (PIRATES if pirates else {}) | {
        letter: t5_letters(letter) for letter in (*"ABFHU", *NAMES)
    }
    fitting = [letter for letter, meant in known.items() if set(meant) <= set(letters)]
    return max(fitting, key=lambda letter: len(known[letter]), default="")
