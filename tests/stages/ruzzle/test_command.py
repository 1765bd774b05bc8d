import json

import cv2
import pytest
from PIL import Image

from tests.accessibility import serious_faults
from tests.stages.ruzzle.rendered import CUPOLAS, HASTIER, PHOTO, RUZZLE, shown, write_video
from wordkiln.cli.main import main
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.page import SwipePage
from wordkiln.stages.ruzzle.tables import LIKELY
from wordkiln.stages.ruzzle.vision.reader import read_board
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vocabulary.vocabulary import UnsureFind
from wordkiln.words.tables import DICTIONARY


def rate_as_likely(project, **words):
    rows = [dict(zip(LIKELY.schema.names, (word, *x), strict=True)) for word, x in words.items()]
    LIKELY.write_rows(project.write(f"results/{LIKELY.path}", ""), rows)


@pytest.fixture
def ruzzle(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    project.write("words.txt", "hat\nHastier\ncupolas\n")
    row = {"word": "hat", "length": 3, "scowl_size": 10, "count": None, "source": "scowl"}
    DICTIONARY.write_rows(
        project.write("results/dictionaries/standard.parquet", ""),
        [dict.fromkeys(DICTIONARY.schema.names) | row],
    )
    rate_as_likely(project, hat=(10, True, True))

    def run(*arguments):
        status = main(["ruzzle", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


def test_a_photo_as_json(ruzzle):
    status, output = ruzzle(PHOTO, "--words", "words.txt", "--json")
    answer = json.loads(output)
    assert (status, answer["status"], answer["board"]) == (0, "ok", str(CUPOLAS))
    path = [8, 4, 9, 6, 1, 2, 7]
    assert answer["words"] == [
        {"word": "cupolas", "score": 135, "path": path, "scowl_size": None, "sure": True}
    ]


def test_a_typed_board_in_the_terminal(ruzzle):
    status, output = ruzzle("rech", "ulat", "aeis", "rtlv")
    assert status == 0
    assert "hat 6 SCOWL 10\n ·   ·   ·  [H]↙\n ·   ·   A→  T\n" in output


def test_rare_words_are_added_to_standard_and_starred(ruzzle, project):
    rate_as_likely(project, hat=(10, True, True), haets=(80, False, False))
    board = "HAET/XTXS"
    words = json.loads(ruzzle(board, "--json")[1])["words"]
    assert [(x["word"], x["sure"]) for x in words] == [("haets", False), ("hat", True)]
    output = " ".join(ruzzle(board, "--page", "page.html")[1].split())
    assert "is “haets”*, for 13 points. The best sure word is “hat”, for 6." in output
    assert "A star (*) marks" in output
    assert "haets* 13 SCOWL 80 hat 6" in output
    page = (project.folder / "page.html").read_text()
    assert all(x in page for x in (">HAETS*<", ">HAT<", "<li>haets* 13", "<li><b>hat</b> 6"))

    assert "haets" not in ruzzle(board, "--dictionary", "standard")[1]
    rate_as_likely(project, hat=(10, True, True), haets=(80, False, False), ate=(10, True, True))
    assert "haets" not in ruzzle(board)[1]  # this folder's standard was narrowed


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["photo.jpg"], "photo.jpg: is not a file"),
        (["words.txt"], "unreadable: words.txt, line 3"),
        ([HASTIER, "--game", "bogle"], "Did you mean 'boggle'"),
        ([HASTIER, "--game", "boggle"], "Boggle has no bonuses"),
        ([HASTIER, "--fix", "5,1=A"], "'5,1' is not a place on a 4x4 board"),
        ([HASTIER, "--fix", "1,1=AB"], "give one tile"),
        ([HASTIER, "--language", "xx"], "no language 'xx'"),
        (["--watch", "words.txt"], "words.txt: is not a folder"),
        ([HASTIER, "--dictionary", "enable"], "not built yet"),
    ],
)
def test_mistakes(ruzzle, arguments, message):
    status, output = ruzzle(*arguments)
    assert status == 1
    assert message in output


def test_a_board_with_a_hole_and_a_long_tile_in_the_terminal(ruzzle, project):
    project.write("words.txt", "quit\n")
    _, output = ruzzle("[QU]I./x.t", "--game", "boggle", "--words", "words.txt")
    assert "ok: [QU]I./X.T\nBoggle itself has no 2x3 board." in output
    assert output.endswith("quit 1\n[Qu]→ I↘\n ·         T\n")


@pytest.mark.parametrize(
    ("language", "board", "listed", "found"),
    [
        ("de", "STRA/XESS", "Straße\nRast\nStrasse", ["strasse", "straße", "rast"]),
        ("el", "ΚΟΣ/ΣΟΜ", "ΚΟΣΜΟΣ\nσώμα\nόσο", ["κοσμος", "όσο"]),
        ("fr", "COÉ/XRU", "cœur\nroué", ["cœur", "roué"]),
        ("tr", "KAP/İŞI", "KAPI\nKAPİ\nİŞ", ["kapı", "iş"]),
    ],
)
def test_words_keep_their_spelling_on_plain_tiles(ruzzle, project, language, board, listed, found):
    project.write("words.txt", listed)
    _, output = ruzzle(board, "--language", language, "--words", "words.txt", "--json")
    answer = json.loads(next(line for line in output.split("\n") if line.startswith("{")))
    assert [find["word"] for find in answer["words"]] == found
    assert answer["board"] == board.replace("É", "E")


def test_a_picture_of_another_game_says_which_to_try(ruzzle):
    answer = json.loads(ruzzle(PHOTO, "--game", "boggle", "--json")[1])
    assert (answer["status"], answer["board"]) == ("unsure", "SLANUEOSCPIDFHPE")
    assert "Try --game ruzzle." in answer["reason"]


def test_a_covered_tile_is_drawn_as_a_guess_until_it_is_fixed(ruzzle, project):
    image = shown(HASTIER)
    corners = read_board(image, RUZZLE).corners
    x, y = (round((7 * a + b) / 8) for a, b in zip(corners[0], corners[2], strict=True))
    Image.fromarray(cv2.circle(image, (x, y), 30, (90, 70, 60), -1)).save("covered.png")
    _, output = ruzzle("covered.png", "--page", "page.html")
    assert output.startswith("unsure")
    assert (project.folder / "page.html").read_text().count("stroke-dasharray=") == 1
    answer = json.loads(ruzzle("covered.png", "--fix", "1,1=3LR", "--json")[1])
    assert (answer["status"], answer["board"], answer["doubtful"]) == ("ok", str(HASTIER), [])


def test_a_camera_keeps_the_page_up_to_date(ruzzle, project, monkeypatch):
    film = write_video(project.folder / "x.avi", [shown(HASTIER)] * 4 + [shown(CUPOLAS)] * 7)
    camera = cv2.VideoCapture(str(film))
    monkeypatch.setattr(cv2, "VideoCapture", lambda number: camera)
    _, output = ruzzle("--camera", "0", "--words", "words.txt")
    assert output.index("hastier 135") < output.index("cupolas 135") < output.index("has stopped")
    page = (project.results / "ruzzle/live.html").read_text()
    assert "CUPOLAS" in page
    assert "HASTIER" not in page
    assert "Camera 0 cannot be opened" in ruzzle("--camera", "0")[1]


@pytest.mark.slow
def test_an_open_page_follows_the_answers(tmp_path, browser):
    page, tab = SwipePage(tmp_path / "live.html", 12, {}), browser.new_page()
    page.write()
    tab.goto(page.path.as_uri())
    assert "Waiting" in tab.inner_text("h1")
    page.show(Reading(Status.UNSURE, HASTIER, "<i>why</i>"), [Find("hat", 6, (3, 6, 7))], "")
    page.close()
    tab.locator(".swipes").get_by_label("How to swipe hat").wait_for()
    assert "<i>why</i>" in tab.inner_text(".doubt")
    assert tab.get_by_role("checkbox").count() == 0
    assert "Check this reading." in tab.inner_text(".doubt")


@pytest.mark.slow
def test_a_new_board_is_shown_from_its_first_line(tmp_path, browser):
    page = SwipePage(tmp_path / "live.html", 12, {})
    tab = browser.new_page(viewport={"width": 375, "height": 553})
    page.write()
    tab.goto(page.path.as_uri())
    page.show(Reading(Status.OK, HASTIER), [Find("hat", 6, (3, 6, 7))], "")
    tab.get_by_role("heading", name="“hat”").wait_for()
    tab.wait_for_event("framedetached")
    assert tab.evaluate("scrollY") == 0
    tab.close()


@pytest.mark.slow
def test_a_live_page_keeps_a_search_until_the_next_board(tmp_path, browser):
    page, tab = SwipePage(tmp_path / "live #1.html", 1, {"hat": 10}), browser.new_page()
    finds = [Find("hat", 6, (3, 6, 7)), UnsureFind("at", 2, (6, 7))]
    page.show(Reading(Status.OK, HASTIER), finds, "")
    tab.goto(page.path.as_uri())
    tab.get_by_role("searchbox").fill("at")
    said = "may refuse it. Start on A in row 2, column 3. Go right to T."
    assert said in tab.get_by_role("status").inner_text()
    assert tab.get_by_role("listbox").inner_text().split("\n") == ["hat (6)", "at* (2)"]

    page.show(Reading(Status.NO_BOARD, reason="Nothing."), [], "", "cat.png")
    tab.get_by_text("cat.png: No board was found.").wait_for()
    tab.get_by_text(said).wait_for()

    page.show(Reading(Status.OK, CUPOLAS), [Find("sue", 3, (0, 4, 5))], "", "b.png")
    tab.get_by_text("Start on S in row 1").wait_for()
    assert (tab.get_by_role("searchbox").input_value(), tab.locator(".doubt").count()) == ("", 0)

    tab.get_by_role("checkbox").uncheck()
    page.show(Reading(Status.OK, HASTIER), finds, "")
    for _ in range(2):
        tab.wait_for_event("framedetached")
    assert "“sue”" in tab.inner_text("h1")
    tab.get_by_role("checkbox").click(no_wait_after=True)
    tab.get_by_role("heading", name="“hat”").wait_for()
    page.close()
    tab.get_by_role("checkbox").wait_for(state="detached")
    tab.locator("body.ready").wait_for()
    assert serious_faults(tab) == []
    tab.close()


@pytest.mark.parametrize(
    ("words", "sentence"),
    [
        ("hat", "1 word worth 6 points. The best word is “hat”, for 6 points."),
        ("hat tah at", "2 words tie for best, at 6 points each: “hat” and “tah”."),
        ("zoo", "The board holds no words."),
    ],
)
def test_a_tie_is_told_even_if_only_one_word_is_drawn(ruzzle, project, words, sentence):
    project.write("words.txt", words.replace(" ", "\n"))
    _, output = ruzzle("rech ulat aeis rtlv", "--words", "words.txt", "--top", 1)
    assert sentence in " ".join(output.split())


def test_a_blank_picture_gets_words_and_a_remedy(ruzzle, project):
    Image.new("RGB", (90, 90)).save("blank.png")
    status, output = ruzzle("blank.png", "--page", "page.html")
    page = (project.folder / "page.html").read_text()
    assert (status, "no_board" in output + page) == (1, False)
    assert "no board: No grid of tiles was found. Show the whole board" in output
    assert "<h1>No board was found</h1>" in page
