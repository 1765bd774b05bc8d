"""The web page, served from a folder as its README says, in Chromium on a phone."""

import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.accessibility import serious_faults
from tests.library.codecs.lists import wordlike
from wordkiln.cli.main import main
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.slow

LONG = "pneumonoultramicroscopicsilicovolcanoconiosis"
WORDS = sorted(
    {*wordlike(3000, vowels="aeiouü"), "cafe", "naive", "oeuvre", "fjord", "cañon", LONG}
)


@pytest.fixture(scope="module")
def page(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("web")
    (folder / "list.txt").write_text("\n".join(WORDS), "utf-8")
    options = ["--target", "js", "--codec", "neural", "-o", str(folder)]
    assert main(["embed", str(folder / "list.txt"), *options]) == 0
    shutil.copy(ROOT / "examples/web/index.html", folder)
    handler = partial(SimpleHTTPRequestHandler, directory=folder)
    page = browser.new_page(viewport={"width": 320, "height": 553}, has_touch=True)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()
    yield page
    page.close()


def showing(page):
    return page.get_by_role("status").inner_text(), page.get_by_role("option").all_inner_texts()


def shown(page, text):
    page.get_by_role("combobox").fill(text)
    return showing(page)


def starting(text):
    return [word for word in WORDS if word.startswith(text)][:10]


def yes(word):
    return f"Yes: it is word number {WORDS.index(word)}."


def test_it_judges_and_completes_what_is_typed(page):
    word = starting("stü")[0]
    assert shown(page, "s") == ("Not yet.", starting("s"))
    assert shown(page, "") == (f"Type any of {len(WORDS):,} words.", WORDS[:10])
    assert shown(page, word.upper()) == (yes(word), starting(word))
    assert shown(page, "<b>") == ("No word starts so.", [])


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("Café", "cafe"),
        ("nai\u0308ve", "naive"),
        ("œuvre", "oeuvre"),
        ("fjørd", "fjord"),
        ("cañón", "cañon"),
    ],
)
def test_an_accent_counts_only_where_the_list_has_it(page, typed, word):
    assert shown(page, typed) == (yes(word), starting(word))


def test_a_completion_is_chosen_by_key_or_by_tap(page):
    box, (_, words) = page.get_by_role("combobox"), shown(page, "s")
    for key in ("ArrowUp", "ArrowDown", "ArrowDown"):
        box.press(key)
    active = page.get_by_role("option", selected=True)
    assert active.get_attribute("id") == box.get_attribute("aria-activedescendant")
    assert serious_faults(page) == []
    box.press("Enter")
    assert (box.input_value(), showing(page)) == (words[1], (yes(words[1]), []))

    shown(page, "s")
    box.press("Escape")
    assert (box.get_attribute("aria-expanded"), showing(page)) == ("false", ("Not yet.", []))
    box.tap()
    page.get_by_role("option").last.tap()
    assert (box.input_value(), showing(page)) == (words[-1], (yes(words[-1]), []))


def test_a_long_word_stays_on_the_screen(page):
    assert shown(page, LONG[:9])[1] == [LONG]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
