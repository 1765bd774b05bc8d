import pytest

from tests.report.sheet.samples import ENGLISH
from wordkiln.report.sheet.page import sheet_page


@pytest.fixture(scope="module")
def phone(browser):
    """It is 320 pixels wide, and takes a mouse and keys too. A new one would cost a second."""
    screen = {"width": 320, "height": 640}
    with browser.new_context(viewport=screen, has_touch=True, reduced_motion="reduce") as context:
        page = context.new_page()
        page.set_default_timeout(20_000)
        yield page


@pytest.fixture
def open_sheet(phone, tmp_path):
    """Opens puzzles that are not yet played. A logged error or a fetch fails the test."""
    path, problems = tmp_path / "sheet.html", []
    listeners = {
        "console": lambda message: problems.append(message.text),
        "pageerror": lambda error: problems.append(error),
        "request": lambda sent: (
            sent.url.startswith(("data:", path.as_uri())) or problems.append(sent)
        ),
    }

    def open_sheet(puzzles, language=ENGLISH, title=""):
        path.write_text(sheet_page(title, language, puzzles), encoding="utf-8")
        phone.goto(path.as_uri())
        return phone

    for event, listener in listeners.items():
        phone.on(event, listener)
    yield open_sheet
    phone.evaluate("localStorage.clear()")
    phone.emulate_media(media="null", color_scheme="null")
    for event, listener in listeners.items():
        phone.remove_listener(event, listener)
    assert not problems
