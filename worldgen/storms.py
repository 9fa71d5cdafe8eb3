"""The kinds of adverse weather."""

from schema.choices import Season, Severity

KIND_CHOICES = 1296
KINDS = ("wind",)


def kind_of(
    atmosphere: int,
    hydrographics: int,
    temperature: int,
    season: Season | None,
    severity: Severity,
    pick: int,
) -> str:
    return KINDS[0]
