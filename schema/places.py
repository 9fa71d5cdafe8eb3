"""How one record refers to a world or a region."""

from dataclasses import dataclass


@dataclass
class Place:
    """A world or a subsector, by address and name."""

    address: str
    """In full, like `0304@0,0` or `A@0,0`."""
    name: str
    """As thrown, or as an edit or an atlas gives it."""

    def __str__(self) -> str:
        return f"{self.name} ({self.address})"
