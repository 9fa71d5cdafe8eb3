"""What the browser's tests do again and again."""

import re
import subprocess

PHONE = {"width": 360, "height": 740}


def heading(page):
    return page.get_by_role("heading", level=1)


def form(page, name):
    return page.get_by_role("form", name=name)


def tab(page, name):
    return page.get_by_role("navigation", name="More about it").get_by_role("link", name=name)


def follow(page, link):
    """Clicks, and gives the status of the page that opens."""
    with page.expect_navigation() as navigation:
        link.click()
    return navigation.value.status


def campaign_of(page):
    """What the page's Save link gives."""
    url = page.get_by_role("link", name="Save", exact=True).evaluate("link => link.href")
    return page.request.get(url).json()["campaign"]


def pdf_pages(program, pdf):
    command = [program("pdftotext"), "-", "-"]
    text = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    return text.decode().split("\f")[:-1]


def at(target):
    """Match a URL with or without a fragment, which the star map adds once it has drawn."""
    return re.compile(rf"//[^/]+{re.escape(target)}(#.*)?$")
