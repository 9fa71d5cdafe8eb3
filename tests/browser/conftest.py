import os

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=30_000)  # patience for a busy machine, and no measure of speed


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.long)


# Playwright keeps an event loop running in this thread, so it must not outlive its own tests.
@pytest.fixture(scope="module")
def browser(program):
    path = program("chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        # Chromium's sandbox does not run as root.
        browser = playwright.chromium.launch(
            executable_path=path, chromium_sandbox=os.geteuid() != 0
        )
        yield browser
        browser.close()


@pytest.fixture
def visit(browser, server):
    """Opens a page. A script error, a breach of the policy or a foreign request fails the test."""
    contexts, faults = [], []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def visit(path, base_url=server, **settings):
        def note_foreign(request):
            own = (base_url, "data:", "chrome-extension:", "chrome:")  # the last two show a PDF
            if not request.url.removeprefix("blob:").startswith(own):
                faults.append(request.url)

        contexts.append(browser.new_context(base_url=base_url, **settings))
        page = contexts[-1].new_page()
        page.on("console", note_breach)
        page.on("request", note_foreign)
        page.on("pageerror", faults.append)
        page.goto(path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
