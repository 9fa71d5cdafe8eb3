"""The formats that a page offers. A format appears as soon as it is in the registry."""

from exporters.formats import FORMATS

_PURPOSES = {
    "json": "All the data",
    "sec": "T5 columns",
    "tab": "T5 tabbed",
    "xml": "Names, routes",
    "csv": "Spreadsheet",
    "txt": "For chat",
    "md": "Notebook",
    "svg": "Vector map",
    "png": "Map image",
}


def downloads(*documents: type) -> dict[str, str]:
    """Each format that can write one of these documents, and what it is good for."""
    return {
        name: _PURPOSES.get(name, format.media_type)
        for name, format in FORMATS.items()
        if any(map(format.writer, documents))
    }
