"""Each kind of puzzle, played in Chromium by touch, by mouse and by keys."""

from dataclasses import replace

import pytest

from tests.accessibility import readable_text, serious_faults
from tests.report.sheet.player import centres, drag, enter, press, tap, verdict
from tests.report.sheet.samples import (
    BOARD,
    CONUNDRUMS,
    HEBREW,
    KINDS,
    PANGRAM,
    SEARCH,
    SPANISH,
    WELSH,
    filled,
    scrambled,
)
from wordkiln.report.sheet.puzzles import GridWord, Pangram, Tile, WordBoard
from wordkiln.words.language import built_in_language

pytestmark = pytest.mark.slow


def test_conundrums(open_sheet):
    page = open_sheet(CONUNDRUMS)
    moon, starer = [(0, x) for x in range(4)], [(1, x) for x in range(6)]
    tap(page, *moon, *starer)
    assert verdict(page) == "Not quite. Try again."
    page.get_by_role("button", name="Delete").first.tap()
    tap(page, (0, 0))
    assert page.locator("input").first.input_value() == "oonstare"
    press(page, "Escape")
    tap(page, (1, 2), (1, 0), (1, 1), (1, 5), (0, 2), (0, 3), (0, 1), (0, 0), (1, 4), (1, 3))
    assert verdict(page) == "Correct! ASTRONOMER"

    press(page, "Tab Enter")  # from a solved puzzle to the next
    page.keyboard.type("Sea lio")
    assert verdict(page, 1) == ""
    press(page, "Shift+Tab Space")  # the first tile is N
    assert verdict(page, 1) == "Correct! SEA LION"
    assert page.inner_text("#solved") == "Solved: 2 of 2"


def test_a_pangram(open_sheet):
    page = open_sheet([replace(PANGRAM, answers=[*PANGRAM.answers, "lall"], rare=["lall"])])
    tap(page, (0, 0), (1, 1), (0, 1), (0, 1))
    page.get_by_role("button", name="Check").tap()
    assert verdict(page) == "Correct! CALL"
    for point in centres(page, [(0, 0), (1, 1), (1, 0), (1, 1), (0, 1)]):
        page.mouse.click(**point)
    press(page, "Enter")
    assert verdict(page) == "Correct! CANAL"
    for typed, said in {
        "call": "Already found: CALL",
        "cat": "That is too short.",
        "colony": "The middle letter is missing.",
        "calm": "Use only these seven letters.",
        "tacal": "That is not in the list.",
        "lall": "A bonus word! LALL",
        " Octanoyl ": "Correct! OCTANOYL ★ All seven letters",
    }.items():
        assert enter(page, typed) == said
    press(page, "Shift+Tab l o y a x Backspace l Enter")  # typing on a tile goes to the entry
    assert verdict(page) == "Correct! LOYAL"
    assert page.inner_text(".tally") == "Found: 4 of 6"
    assert page.text_content(".key h4 + ul").strip() == "LALL"


def test_a_word_search(open_sheet):
    page = open_sheet([SEARCH])
    drag(page, (0, 0), (0, 3))
    assert verdict(page) == "That is not in the list."
    drag(page, (0, 0), (0, 2), astray=30)
    assert verdict(page) == "Correct! CAT"
    tap(page, (1, 5), (2, 2), (0, 0))  # a stray tap, and then a word from its end
    assert verdict(page) == "Correct! COW"
    tap(page, (4, 0), (4, 1), (4, 2))
    assert verdict(page) == "Correct! SEA"
    start, end = centres(page, [(4, 0), (4, 3)])
    page.mouse.move(**start)
    page.mouse.down()
    page.mouse.move(**end)
    page.mouse.up()
    assert verdict(page) == "Correct! SEAL"
    press(page, "Home Down Down Down Right Right Space Left Left Enter")
    assert verdict(page) == "Correct! OWL"
    press(page, "Tab Enter")
    assert verdict(page) == "Hint: DOG (row 4, column 4)"
    press(page, "Shift+Tab Right Right Right Up Up Space")
    assert verdict(page) == "Correct! DOG You found them all!"
    assert page.locator(".wanted .got").count() == 6


def test_a_board(open_sheet):
    page = open_sheet([BOARD])
    drag(page, (0, 0), (1, 0), (1, 1), (0, 2), (1, 1), (2, 1))  # with a step taken back
    assert verdict(page) == "Correct! QUEST +26"
    drag(page, (2, 2), (2, 0), (2, 1))  # a quick drag takes the tile that it crosses
    assert verdict(page) == "That is too short."
    tap(page, (2, 2), (2, 0), (2, 1))  # S and A do not touch
    assert page.input_value("input") == "at"
    tap(page, (0, 0), (0, 1), (0, 2), (0, 2))
    assert verdict(page) == "Correct! QUIT +14"
    press(page, "Home Down Right Space Down Left Space Right Space Space")
    assert verdict(page) == "Correct! SAT +6"
    assert enter(page, "tae") == "A bonus word! TAE +6"
    assert page.inner_text(".tally") == "Found: 3 of 4 · Points: 52"
    for said in ("Hint: T _ _", "Hint: T E _", "Hint: T E _"):
        page.get_by_role("button", name="Hint").tap()
        assert verdict(page) == said


def test_what_is_found_lasts_until_the_player_starts_again(open_sheet):
    page = open_sheet([PANGRAM])
    enter(page, "loyal")
    page.reload()
    assert page.inner_text(".found li") == "LOYAL"
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start again").tap()
    page.reload()
    page.wait_for_selector(".ready")
    assert page.inner_text(".tally") == "Found: 0 of 6"


@pytest.mark.parametrize(
    ("code", "answer", "right", "wrong"),
    [
        ("es", "león montañés", ["LEÓN MONTAÑÉS", "leonmontanes", "leo\u0301n montañes"], "leóñ"),
        ("tr", "ışıklı iğne", ["IŞIKLI İĞNE", "isikli igne", "ISIKLI IGNE"], "ışıklı ığne"),
        ("de", "größe", ["GRÖSSE", "grosse", "GRÖẞE"], "gröse"),
        ("el", "ήλιος", ["ΗΛΙΟΣ", "ηλιοσ"], "ηλιο"),
        ("ca", "col·legi d'art", ["COLLEGI D’ART", "col.legi dart"], "colegi d'art"),
    ],
)
def test_an_answer_may_lack_its_accents_and_marks(open_sheet, code, answer, right, wrong):
    language = built_in_language(code)
    tries = [*right, wrong]
    page = open_sheet([scrambled(answer, language, n) for n in range(len(tries))], language)
    for entry, typed in zip(page.locator("input").all(), tries, strict=True):
        entry.fill(typed)
    solved = page.eval_on_selector_all(".puzzle", "all => all.map((x) => x.matches('.solved'))")
    assert solved == [True] * len(right) + [False]


def test_letters_that_a_language_tells_apart_stay_apart(open_sheet):
    answers = ["caña", "cana", "paño", "papa", "papá"]
    page = open_sheet([Pangram(number=1, letters="acnpsoñ", answers=answers, pangrams=[])], SPANISH)
    assert enter(page, "cana") == "¡Correcto! CANA"
    assert enter(page, "CAÑA") == "¡Correcto! CAÑA"
    assert enter(page, "papa") == "¡Correcto! PAPA, PAPÁ"
    tap(page, (1, 2), (1, 1), (0, 1), (2, 0))  # PANO, where there is a tile for Ñ
    page.click(".check")
    assert verdict(page) == "No está en la lista."


def test_tiles_that_are_not_one_character_each(open_sheet):
    page = open_sheet([scrambled("llan", WELSH)], WELSH)
    assert page.locator(".tile").all_inner_texts() == ["N", "A", "LL"]
    tap(page, (0, 2), (0, 1), (0, 0))
    assert verdict(page) == "Correct! LLAN"

    rows, cells = [list(map(Tile, "fu")), list(map(Tile, "ss"))], [(0, 0), (0, 1), (1, 0), (1, 1)]
    board = WordBoard(number=1, rows=rows, words=[GridWord("fuß", cells)], shortest=3)
    page = open_sheet([board], built_in_language("de"))
    drag(page, *cells)
    assert verdict(page) == "Richtig! FUß"
    assert enter(page, "fuß") == "Schon gefunden: FUß"


def test_hebrew_runs_from_the_right(open_sheet):
    page = open_sheet([filled(["שלום", "כלב"], 5, HEBREW)], HEBREW)
    first, last = centres(page, [(0, 0), (0, 3)])
    assert first["x"] > last["x"]
    drag(page, (0, 0), (0, 3))
    assert verdict(page) == "נכון! שלום"
    mark = page.locator(".kept").bounding_box()
    assert mark["x"] + mark["width"] / 2 == pytest.approx((first["x"] + last["x"]) / 2, abs=2)
    page.locator(".tile").first.focus()
    press(page, "Down Space Left Left Space")
    assert "כלב" in verdict(page)


def test_a_large_grid_fits_a_phone_and_can_be_enlarged(open_sheet):
    page = open_sheet([filled(["elephant"], 16)])
    page.get_by_role("button", name="Enlarge").tap()
    assert page.locator(".tile").first.bounding_box()["width"] >= 40
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    page.locator(".tile").nth(0).tap()
    page.locator(".tile").nth(7).tap()
    assert verdict(page) == "Correct! ELEPHANT"


@pytest.mark.parametrize("kind", KINDS)
def test_everyone_can_use_it_and_the_key_waits_to_be_asked_for(open_sheet, kind):
    page = open_sheet(KINDS[kind])
    secret = {"conundrum": "SEA LION", "pangram": "CANAL", "board": "QUIT"}.get(kind, "row 5")
    assert secret not in " ".join(readable_text(page))
    page.locator(".hint").first.tap()
    page.tap("summary")
    assert secret in " ".join(readable_text(page))
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert not serious_faults(page)


def test_users_text_stays_text(open_sheet):
    odd = "</script><b>&amp;\"'{{x}}"
    words = [replace(SEARCH.words[0], word=odd)]
    page = open_sheet([replace(SEARCH, words=words)], title=odd)
    tap(page, (0, 0), (0, 2))
    assert (page.title(), page.inner_text("h1 bdi")) == (odd, odd)
    assert page.inner_text(".wanted li") == odd.upper()
    assert verdict(page) == f"Correct! {odd.upper()}"
