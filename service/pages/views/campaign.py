"""The page of a campaign: its save file, its room, its sector file and all of its changes."""

from schema.limits import TOKEN_LENGTH
from service.pages.forms.ships import ship_form
from service.pages.forms.universes import replace_form, settings_form
from service.pages.navigation import render_page
from service.pages.page import Page


def campaign_page(page: Page) -> str:
    spec = page.universe.spec
    return render_page(
        "campaign",
        page,
        longest=TOKEN_LENGTH,
        merged=len(spec.edits),
        named_atlas=spec.atlas.key if spec.atlas and spec.atlas.is_named else None,
        replace_form=replace_form(page) if spec.atlas else None,
        ship_form=ship_form(page),
        settings_form=settings_form(page),
    )
