"""The Ruzzle section of the report, and its word picker in Chromium."""

import json
import re

import pyarrow.parquet as pq
import pytest

from tests.accessibility import serious_faults
from tests.report.measures import phone_faults
from wordkiln.report.section import Results
from wordkiln.stages.ruzzle import section
from wordkiln.stages.ruzzle.rules.game_file import load_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.show.picker import shown_board
from wordkiln.stages.ruzzle.stage import STAGE
from wordkiln.stages.ruzzle.tables import BOARDS, MADE, WORDS

PLAIN = "RECHULATAEISRTLV"
HAT, TAH = ("hat", 6, [3, 6, 7]), ("tah", 6, [7, 6, 3])
RARE = {"haet"}
# Finds the tile under the green circle and under each arrow's tip, from where they are on screen.
DRAWN_PATH = """svg => {
    const place = (node, x = 0) => new DOMPoint(x, 0).matrixTransform(node.getScreenCTM());
    const tiles = [...svg.querySelectorAll(":scope > g")].map(tile => place(tile));
    const under = ({ x, y }) => {
        const distances = tiles.map(tile => Math.hypot(tile.x - x, tile.y - y));
        return distances.indexOf(Math.min(...distances));
    };
    const tips = [...svg.querySelectorAll(".arrow")].map(each => place(each, each.getBBox().width));
    return [place(svg.querySelector(".first")), ...tips].map(under);
}"""


def capture(name, board=PLAIN, finds=(HAT,), status="ok", reason="", doubtful=()):
    row = {"capture": name, "round": 1, "status": status, "board": board, "reason": reason}
    row |= {"doubtful": doubtful, "words": len(finds), "total_score": sum(x[1] for x in finds)}
    return row | {"picture": "a #1.svg", "swipes": None, "rows": None, "columns": None}, finds


def section_of(root, captures, orders=None):
    (root / "ruzzle").mkdir(exist_ok=True)
    (root / "a #1.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1"/>')
    BOARDS.write_rows(root / BOARDS.path, [row for row, _ in captures])
    words = [
        {"capture": row["capture"], "round": 1, "word": word, "score": score, "path": path}
        for row, finds in captures
        for word, score, path in finds
    ]
    WORDS.write_rows(
        root / WORDS.path, [x | {"scowl_size": None, "sure": x["word"] not in RARE} for x in words]
    )
    return section.report_section(Results(root, "ruzzle", frozenset([root])), orders)


def test_a_tie_is_named_as_a_tie(tmp_path):
    made = section_of(tmp_path, [capture("a"), capture("b", finds=[HAT, TAH])])
    assert "2 words tie for best of all, at 6 points each: “hat” and “tah”." in made.answer
    assert made.facts["Best word"] == "hat and tah (tied), 6"
    assert [group.text for group in made.groups] == [
        "1 word worth 6 points. The best word is “hat”, for 6 points.",
        "2 words worth 12 points. 2 words tie for best, at 6 points each: “hat” and “tah”.",
    ]


def test_a_word_that_is_not_sure_has_a_star_and_a_fallback(tmp_path):
    made = section_of(tmp_path, [capture("a", finds=[("haet", 7, [3, 6, 9, 7]), HAT])])
    assert "“haet”*, for 7 points. The best sure word is “hat”, for 6." in made.answer
    assert (made.facts["Best word"], made.facts["Sure words"]) == ("haet*, 7", "1")
    assert "A star (*) marks" in made.groups[0].widgets[0].note


def test_trouble_is_told_in_words_and_with_a_remedy(tmp_path, monkeypatch):
    monkeypatch.setattr(section, "MOST_BOARDS_SHOWN", 2)
    lawn = capture("old/lawn.png", None, [], "no_board", "No grid of tiles was found.")
    unsure = capture("a.jpg", "3LRECHULATAEISRTLV", status="unsure", doubtful=[0])
    made = section_of(tmp_path, [lawn, unsure, lawn])
    assert "no_board" not in json.dumps(made.record(STAGE.captions))
    assert "type the board into lawn.png.txt beside the capture" in made.groups[0].text
    offered = re.search("correct “(.+?)”, save it as a.jpg.txt", made.groups[1].text)[1]
    assert str(parse_board(offered, load_game())) == unsure[0]["board"]
    assert made.groups[2].listings[0].rows == [["old/lawn.png", "No board was found"]]


def test_hundreds_of_captures_keep_the_page_small(tmp_path, monkeypatch):
    monkeypatch.setattr(section, "MOST_WORDS_HELD", 25_000)
    finds = [("hastier", 135, [3, 6, 11, 7, 10, 9, 12])] * 100
    made = section_of(tmp_path, [capture(f"{n}.png", finds=finds) for n in range(300)])
    boards = made.groups[-1].widgets[0].data
    assert len(json.dumps(boards)) < 20 * 25_000
    assert [bool(board["words"]) for board in boards] == [True] * 250 + [False] * 10
    assert "--page" in boards[-1]["about"]


@pytest.mark.parametrize(
    ("typed", "language"),
    [("3LRECH2LU3LLATA2WEI3WS2WRTLV", "en"), ("2W[QU]I./X.T", "en"), ("KAP/İŞI", "tr")],
)
def test_a_tables_board_is_shown_as_the_games_own_parser_reads_it(typed, language):
    shown, parsed = shown_board(typed), parse_board(typed, load_game(language=language))
    assert (shown.faces(), shown.bonuses) == (parsed.faces(), parsed.bonuses)
    assert (shown.shape, str(shown)) == (parsed.shape, typed)


def test_an_order_says_what_it_asked_for_and_what_is_rare(tmp_path):
    (tmp_path / "ruzzle/made").mkdir(parents=True)
    row = {"board": "AT/EH", "words": 1, "score": 1200, "rare": 3, "best_known": True}
    MADE.write_rows(tmp_path / "ruzzle/made/top.parquet", [row] * 41)
    order = {"best": True, "with": ["hat"], "min_zipf": 3, "max_rare": 5}
    (group,) = section_of(tmp_path, [], {"top": order}).groups
    assert "the highest score, at most 5 rare words, the word “hat”" in group.text
    assert "a higher one may exist" in group.text
    assert group.pictures[0].alt.endswith("1 word worth 1,200 points, is 2 rows: A T; E H.")
    (table,) = group.listings
    assert (table.title, table.rows[0]) == (
        "The first 40 of 41 boards",
        ["AT / EH", "1", "1,200", "3"],
    )
    assert "than 1 in a million" in table.terms["Rare words"]


@pytest.mark.slow
def test_every_word_shows_the_swipe_of_its_row(built_sample, report):
    words = pq.read_table(built_sample.results / WORDS.path).to_pylist()
    words = [row for row in words if row["capture"] == words[0]["capture"]]
    assert len(words) > 20
    picker = report.locator(".picker").first
    assert picker.get_by_role("option").count() == len(words)
    for row in (words[12], words[19], words[-1]):
        picker.get_by_role("searchbox").fill(f" {row['word'].upper()}")
        risk = "" if row["sure"] else ", which the game may refuse"
        diagram = picker.get_by_role("img", name=f"How to swipe {row['word']}{risk}", exact=True)
        assert ("may refuse" in picker.get_by_role("status").inner_text()) != row["sure"]
        assert diagram.evaluate(DRAWN_PATH) == row["path"]
        assert f"for {row['score']} point" in picker.get_by_role("status").inner_text()
    picker.get_by_role("searchbox").fill("")
    for _ in range(13):
        picker.get_by_role("listbox").press("ArrowDown")
    assert picker.locator("svg").evaluate(DRAWN_PATH) == words[13]["path"]


@pytest.mark.slow
def test_on_a_phone_the_sheet_is_legible_and_back_keeps_the_word(built_sample, browser):
    page = browser.new_page(viewport={"width": 375, "height": 667}, is_mobile=True)
    page.goto((built_sample.results / "index.html").as_uri())
    picker = page.locator(".picker").first
    picker.get_by_role("searchbox").fill("a")
    picker.get_by_role("listbox").select_option(index=3)
    said = picker.get_by_role("status").inner_text()

    page.get_by_role("link", name="on one sheet").first.click()
    page.get_by_role("heading", name="The best swipes for rendered-").wait_for()
    letters = page.locator(".swipes text").evaluate_all(
        "all => all.map(x => x.getScreenCTM().a * parseFloat(getComputedStyle(x).fontSize))"
    )
    assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [375, 375]
    assert min(letters) > 12
    assert serious_faults(page) == []

    for move in (page.go_back, page.reload):
        move()
        picker.get_by_text(said).wait_for()
        assert picker.get_by_role("searchbox").input_value() == "a"
    page.close()


@pytest.mark.slow
def test_one_picker_serves_the_later_boards(open_section, tmp_path, monkeypatch):
    monkeypatch.setattr(section, "MOST_BOARDS_SHOWN", 0)
    far = [("straße", 9, [28, 29, 35, 34, 33, 32, 31]), ("quä", 1, [0, 1])]
    large = "[QU]AXXXX/XX..XX/XXXXXX/XXXXXX/XXXXST/XESSAR"
    captures = [
        capture("</script><b>.png"),
        capture("large.png", large, far, "unsure", doubtful=[35]),
        capture("lawn.png", None, [], "no_board"),
    ]
    page = open_section(STAGE, section_of(tmp_path, captures), width=320)
    board, search, status = (
        page.locator(f".picker {x}") for x in ("select >> nth=0", "input", "[role=status]")
    )
    assert board.input_value() == "</script><b>.png"
    assert page.get_attribute("[data-picture]", "href") == "a%20%231.svg"
    assert "Start on the green letter, in the large solid circle" in page.inner_text("main")

    board.select_option("large.png")
    search.fill("strasse")
    assert page.locator(".picker svg").evaluate(DRAWN_PATH) == far[0][2]
    assert "row 5, column 5. Go right to T, down to R?, left to A" in status.inner_text()
    assert page.get_by_role("listbox").inner_text() == "straße? (9)"
    search.fill("qua")
    assert status.inner_text().startswith("“quä”, for 1 point. Start on Qu")
    page.reload()
    page.get_by_text("“quä”, for 1 point. Start on Qu").wait_for()
    assert serious_faults(page) == []
    assert phone_faults(page) == []
    search.fill("zoo")
    assert status.inner_text() == "No word on this board has “zoo” in it."
    board.select_option("lawn.png")
    assert page.inner_text("[data-about]").startswith("No board was found.")
