"""The report in Chromium, opened from disk."""

import pytest

from wordkiln.report.pages import index_page


@pytest.fixture
def open_page(browser):
    """Opens a file and waits for its widgets. A logged error or a fetch fails the test."""
    contexts, problems = [], []

    def open_page(path, width=1200, **options):
        address = path.as_uri()
        local = ("data:", "blob:", address)
        contexts.append(browser.new_context(viewport={"width": width, "height": 800}, **options))
        page = contexts[-1].new_page()
        page.on("console", lambda message: problems.append(message.text))
        page.on("pageerror", problems.append)
        page.on("request", lambda r: r.url.startswith(local) or problems.append(r.url))
        page.goto(address)
        if options.get("java_script_enabled", True):
            page.wait_for_selector("body.ready")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture
def report(open_page, built_sample):
    """The sample's index.html."""
    return open_page(built_sample.results / "index.html")


@pytest.fixture
def open_section(open_page, tmp_path):
    """Opens a page of just one `Section` of a `Stage`, which needs no run of the pipeline."""

    def open_section(stage, section, **options):
        path = tmp_path / "index.html"
        path.write_text(index_page([section.record(stage.captions)]), encoding="utf-8")
        return open_page(path, **options)

    return open_section
