"""The letters that sector files use for bases, and the names that answers give them."""

# T5's letters, then those found only in legacy files, where one letter may stand for two bases.
_NAMES = {
    "N": ("naval",),
    "S": ("scout",),
    "C": ("corsair",),
    "D": ("depot",),
    "E": ("embassy",),
    "K": ("naval",),
    "M": ("military",),
    "O": ("outpost",),
    "R": ("clan",),
    "T": ("tlaukhu",),
    "V": ("exploration",),
    "W": ("way station",),
    "B": ("naval", "way station"),
    "F": ("naval", "military"),
    "G": ("naval",),
    "J": ("naval",),
    "L": ("naval",),
    "P": ("naval",),
    "Q": ("military",),
    "U": ("clan", "tlaukhu"),
    "X": ("way station",),
    "Y": ("depot",),
    "Z": ("naval", "military"),
}
OTHER = "other"
BASES = sorted({name for names in _NAMES.values() for name in names} | {OTHER})


def base_names(letters: str | None) -> list[str]:
    if not letters:
        return []
    return list(dict.fromkeys(name for letter in letters for name in _NAMES.get(letter, (OTHER,))))
