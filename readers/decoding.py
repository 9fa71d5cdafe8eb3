"""From a user's bytes to lines of text."""

from charset_normalizer import from_bytes

_PADDING = "\x1a\x00"  # DOS ends a text file with Ctrl-Z, and some transfers pad it


def decode(data: bytes) -> str | None:
    """None for bytes that belie their BOM."""
    # A table of codes is no language, and judging it as one garbles names. With nothing to
    # sample, the first encoding that fits every byte wins: a BOM's, UTF-8, then Windows-1252.
    # Latin-1 has the five bytes that Windows-1252 lacks, so one stray byte loses no file.
    match = from_bytes(
        data,
        cp_isolation=["utf_8", "utf_16", "utf_32", "cp1252", "latin_1"],
        steps=1,
        chunk_size=0,
        preemptive_behaviour=False,
    ).best()
    return None if match is None else str(match)


def split_lines(text: str) -> list[str]:
    """As an editor numbers them; str.splitlines() would also break at a form feed or U+2028."""
    text = text.rstrip(_PADDING).replace("\r\n", "\n").replace("\r", "\n")
    # Files that were joined end to end keep their BOMs.
    return text.replace("\n\ufeff", "\n").split("\n")
