"""What can be told of a sheet without a browser."""

import re
import string
import subprocess
import sys
from dataclasses import replace

import pytest

from tests.report.sheet.samples import BOARD, ENGLISH, HEBREW, KINDS, WELSH, filled, scrambled
from wordkiln.core.bundle import ROOT
from wordkiln.core.errors import UserError
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.report.sheet.file import check_sheet_path, write_sheet
from wordkiln.report.sheet.page import sheet_page
from wordkiln.report.sheet.writing import capitals
from wordkiln.words.language import NO_LANGUAGE, built_in_language, built_in_languages

TEXTS = {path.stem: read_shipped_yaml(path) for path in (ROOT / "resources/sheet").glob("*.yaml")}
EMPTY = sheet_page("", ENGLISH, [])


def placeholders(texts):
    parse = string.Formatter().parse
    return {key: {part[1] for part in parse(text)} - {None} for key, text in texts.items()}


def test_every_built_in_language_has_every_text_with_its_placeholders():
    assert TEXTS.keys() >= built_in_languages().keys()
    for code, texts in TEXTS.items():
        assert placeholders(texts) == placeholders(TEXTS["en"]), code
        assert code == "en" or texts["right"] != TEXTS["en"]["right"]


@pytest.mark.parametrize(
    ("language", "word", "of_the_page", "of_the_words"),
    [
        (replace(ENGLISH, code="pt_br"), "gato", ("pt-br", "ltr"), ("pt-br", "ltr")),
        (HEBREW, "שלום", ("he", "rtl"), ("he", "rtl")),
        (replace(ENGLISH, code="ar"), "سلام", ("en", "ltr"), ("ar", "rtl")),
        (replace(WELSH, code="my welsh"), "llyfr", ("en", "ltr"), ("", "ltr")),
        (NO_LANGUAGE, "שלום", ("he", "rtl"), ("he", "rtl")),
        (NO_LANGUAGE, "ήλιος", ("el", "ltr"), ("el", "ltr")),
        (NO_LANGUAGE, "cat", ("en", "ltr"), ("en", "ltr")),
    ],
)
def test_the_texts_and_the_words_each_have_their_language(
    language, word, of_the_page, of_the_words
):
    page = sheet_page("", language, [scrambled(word, language)])
    first, *others = re.findall(r' lang="(.*?)" dir="(.*?)"', page)
    assert (first, set(others)) == (of_the_page, {of_the_words})
    assert TEXTS[of_the_page[0][:2]]["conundrum_rules"] in page


def test_no_stand_in_for_a_long_letter_reaches_the_page():
    page = sheet_page("", WELSH, [filled(["llyfr"], 5, WELSH)])
    assert ">LL<" in page
    assert not re.search(r"\ue000|\\ue000", page)


def test_a_board_may_have_no_words():
    assert "Words: 0" in sheet_page("", ENGLISH, [replace(BOARD, words=[], rare=[])])


@pytest.mark.parametrize(
    ("code", "word", "expected"),
    [("tr", "ılık iğne", "ILIK İĞNE"), ("el", "μαΐου ήλιος", "ΜΑΪΟΥ ΗΛΙΟΣ"), ("es", "ñú", "ÑÚ")],
)
def test_capitals_are_those_of_the_language(code, word, expected):
    assert capitals(word, built_in_language(code)) == expected


@pytest.mark.slow
def test_another_process_makes_the_same_bytes():
    code = (
        "from tests.report.sheet.samples import *; from wordkiln.report.sheet.page import *\n"
        "print(ascii([sheet_page('', SPANISH, puzzles) for puzzles in KINDS.values()]))"
    )
    made = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, check=True)
    pages = [sheet_page("", built_in_language("es"), puzzles) for puzzles in KINDS.values()]
    assert made.stdout.decode().strip() == ascii(pages)


def test_a_sheet_replaces_an_earlier_one_even_with_no_puzzles(tmp_path):
    path = tmp_path / "new folder" / "sheet.html"
    for page in (EMPTY, sheet_page("", ENGLISH, KINDS["pangram"]), EMPTY):
        write_sheet(path, page)
        assert path.read_text(encoding="utf-8") == page
    assert list(path.parent.iterdir()) == [path]
    assert "no puzzles" in EMPTY


def test_an_edited_sheet_is_kept_but_other_line_ends_are_no_edit(tmp_path):
    path, page = tmp_path / "sheet.html", sheet_page("Week 1", ENGLISH, KINDS["pangram"])
    for edited in (page.replace("Week 1", "Week 2"), page + "<p>Good luck!</p>"):
        path.write_text(edited, encoding="utf-8")
        with pytest.raises(UserError, match="has been edited"):
            write_sheet(path, EMPTY)
        assert path.read_text(encoding="utf-8") == edited
    path.write_text(page, encoding="utf-8", newline="\r\n")
    write_sheet(path, EMPTY)


def test_a_sheet_replaces_nothing_else(tmp_path):
    mine, folder, sheet = (tmp_path / f"{name}.html" for name in ("mine", "folder", "sheet"))
    mine.write_text("<h1>My lesson</h1>")
    folder.mkdir()
    for path in (mine, folder):
        with pytest.raises(UserError, match="is not a sheet that wordkiln made"):
            write_sheet(path, EMPTY)
    assert mine.read_text() == "<h1>My lesson</h1>"
    write_sheet(sheet, EMPTY)
    with pytest.raises(UserError, match="is the word list"):
        check_sheet_path(sheet, folder / ".." / "sheet.html")
    with pytest.raises(UserError, match="cannot be written"):
        write_sheet(mine / "sheet.html", EMPTY)
