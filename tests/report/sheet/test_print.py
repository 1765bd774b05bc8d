"""Sheets as Chromium prints them, read back from the PDF."""

import io
import re
from dataclasses import replace
from itertools import islice, product

import pytest
from pypdf import PdfReader

from tests.report.sheet.player import enter, tap
from tests.report.sheet.samples import BOARD, ENGLISH, KINDS, PANGRAM, filled, numbered, scrambled
from wordkiln.report.sheet.page import sheet_page
from wordkiln.report.sheet.puzzles import GridWord

LONG_TITLE = "The words that our class learned in the spring term " * 4
# The most that any part of a puzzle reaches past its section or its page, in pixels.
OVERFLOW = """() => Math.max(...[...document.querySelectorAll(".puzzle")].flatMap((puzzle) => {
  const [own, page] = [puzzle, puzzle.parentNode].map((x) => x.getBoundingClientRect());
  const parts = puzzle.querySelectorAll(".row > *, .line, .wanted li");
  return [...parts].map((x) => x.getBoundingClientRect()).flatMap((box) =>
    [box.bottom - Math.min(own.bottom, page.bottom), own.top - box.top, box.right - page.right]);
}))"""


def made_up(count, length):
    return ["".join(each) for each in islice(product("mwnau", repeat=length), count)]


def conundrums(*answers):
    return [scrambled(answer, ENGLISH, number) for number, answer in enumerate(answers, 1)]


def pangrams(*counts):
    return [replace(PANGRAM, number=n, answers=made_up(x, 6)) for n, x in enumerate(counts, 1)]


def printed(page, paper):
    return PdfReader(io.BytesIO(page.pdf(format=paper))).pages


RICH_BOARD = replace(BOARD, words=[GridWord(word, [(0, 0)], 1) for word in made_up(600, 7)])
USUAL = {  # with the puzzles on each page
    "nine letters": (conundrums(*made_up(30, 9)), [15, 15]),
    "pangrams": (pangrams(41, 41, 120), [2, 1]),
    "boards": (numbered(BOARD, 3), [2, 1]),
    "word searches": (numbered(filled(made_up(24, 6), 12), 2), [1, 1]),
}
EXTREME = {
    "long answers": (conundrums(*made_up(8, 20), "w" * 64, "a long phrase " * 3 + "x"), [8, 2]),
    "long keys": (numbered(RICH_BOARD, 3), [2, 1]),
    "largest grid": ([filled(made_up(150, 9), 40)], [1]),
}
PRINTS = [
    pytest.param(
        *case,
        paper,
        id=f"{name} on {paper}",
        # Letter is the shorter, so a page overflows there first.
        marks=pytest.mark.slow if name in USUAL and paper == "Letter" else pytest.mark.system,
    )
    for name, case in (USUAL | EXTREME).items()
    for paper in ("A4", "Letter")
]


@pytest.mark.parametrize(("puzzles", "on_each_page", "paper"), PRINTS)
def test_no_puzzle_is_split_and_the_key_follows(open_sheet, puzzles, on_each_page, paper):
    page = open_sheet([replace(x, number=900 + x.number) for x in puzzles], title=LONG_TITLE)
    texts = [each.extract_text() for each in printed(page, paper)]
    sheets, key = texts[: len(on_each_page)], texts[len(on_each_page) :]
    assert [len(re.findall(r"9\d\d", text)) for text in sheets] == on_each_page
    assert all("Name" in text and "Answers" not in text for text in sheets)
    assert key[0].startswith("Answers")
    assert "901" in key[0]
    assert not any("Name" in text or not text for text in key)

    screen = page.viewport_size
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 695, "height": 957})  # what both papers have inside margins
    overflow = page.evaluate(OVERFLOW)
    page.set_viewport_size(screen)
    assert overflow < 1


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_play_leaves_no_mark_on_the_paper(open_sheet, kind):
    page = open_sheet(KINDS[kind])

    def drawn():
        return [each.get_contents().get_data() for each in printed(page, "A4")]

    clean = drawn()
    page.emulate_media(color_scheme="dark")
    if kind == "word_search":
        tap(page, (0, 0), (0, 2))
    else:
        enter(page, {"conundrum": "astronomer", "pangram": "loyal", "board": "quit"}[kind])
    assert page.locator(".verdict .right").count() == 1
    page.locator(".hint").last.tap()
    page.tap("summary")
    page.locator(".tile").last.focus()
    page.keyboard.press("ArrowLeft")
    assert drawn() == clean


@pytest.mark.slow
def test_it_prints_with_its_key_where_scripts_do_not_run(open_page, tmp_path):
    path = tmp_path / "sheet.html"
    path.write_text(sheet_page("", ENGLISH, KINDS["conundrum"]), encoding="utf-8")
    page = open_page(path, java_script_enabled=False)
    puzzles, key = (each.extract_text() for each in printed(page, "A4"))
    assert ("ASTRONOMER" in puzzles, "ASTRONOMER" in key) == (False, True)
