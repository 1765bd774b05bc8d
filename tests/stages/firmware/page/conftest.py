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


@pytest.fixture
def context(browser):
    with browser.new_context(has_touch=True) as context:
        yield context


@pytest.fixture
def visit(context, write_page):
    """Each call opens another tab of the same browser."""
    visitors = []

    def visit(game="anagram", device="keyboard", kind=Visitor, **options):
        visitors.append(kind(context, write_page(game, **options), device))
        return visitors[-1]

    yield visit
    assert [fault for visitor in visitors for fault in visitor.faults] == []
