"""The endless map: a page whose scripts draw the answers of `/area`. docs/plane.md describes it."""

from service.pages.plane.files import serve as serve_file
from service.pages.plane.page import map_page
from service.pages.plane.search import search

__all__ = ["map_page", "search", "serve_file"]
