from functools import cache

import pytest

from tests.stages.firmware.hangman.chip import build_hangman
from tests.stages.firmware.visitor import Visitor
from wordkiln.stages.firmware.avr8js import avr8js_script
from wordkiln.stages.firmware.build import size_report
from wordkiln.stages.firmware.hangman import Hangman
from wordkiln.stages.firmware.page import play_page
from wordkiln.words.language import load_language

WORDS = ("act", "cat", "salt", "slat")
LEVELS = {"bad": "easy", "cañón": "medium", "ya va": "hard"}


@cache
def hangman(kit):
    return build_hangman(Hangman(LEVELS, load_language("es"), short_list=0), "delta_reversed", kit)


@pytest.fixture(scope="session")
def write_page(build, tmp_path_factory):
    """The anagram game is in English unless told otherwise, and hangman in Spanish."""

    @cache
    def written(game="anagram", kit="breadboard", words=WORDS, language="en", name="mine"):
        if game == "hangman":
            firmware, language = hangman(kit), "es"
        else:
            firmware = build(words, kit, language)
        size, path = size_report(firmware, "uno"), tmp_path_factory.mktemp("page") / "play.html"
        page = play_page(firmware.hex, size, name, avr8js_script(), load_language(language))
        path.write_text(page, encoding="utf-8")
        return path

    return written


@pytest.fixture(scope="session")
def regular(browser, write_page):
    """The visitor of most tests, since a new tab costs a second."""
    with browser.new_context(has_touch=True) as context:
        yield Visitor(context, write_page())


@pytest.fixture
def visit(regular, write_page):
    """Each call loads a page afresh, in a browser that had nothing stored before the test."""
    screen = regular.page.viewport_size

    def visit(game="anagram", device="keyboard", **options):
        regular.go_to(write_page(game, **options), device)
        return regular

    yield visit
    regular.page.evaluate("localStorage.clear()")
    regular.page.set_viewport_size(screen)
    faults, regular.faults = regular.faults, []
    assert faults == []
