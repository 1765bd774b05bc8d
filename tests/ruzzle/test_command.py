import json

import cv2
import pytest

from tests.ruzzle.rendered import CUPOLAS, HASTIER, PHOTO, shown, write_video
from wordkiln.cli.main import main
from wordkiln.ruzzle.rules.game import Find
from wordkiln.ruzzle.show.page import Page
from wordkiln.ruzzle.vision.reading import Reading, Status
from wordkiln.words.tables import DICTIONARY


@pytest.fixture
def ruzzle(project, monkeypatch, capsys):
    monkeypatch.chdir(project.folder)
    project.write("words.txt", "Hastier\nhat\ncupolas\n")
    row = {"word": "hat", "length": 3, "scowl_size": 10, "count": None, "source": "scowl"}
    DICTIONARY.write_rows(
        project.write("results/dictionaries/standard.parquet", ""),
        [row | {"zipf": None, "lemma": None}],
    )

    def run(*arguments):
        status = main(["ruzzle", *map(str, arguments)])
        return status, "".join(capsys.readouterr())

    return run


def test_a_photo_as_json(ruzzle):
    status, output = ruzzle(PHOTO, "--words", "words.txt", "--json")
    answer = json.loads(output)
    assert (status, answer["status"], answer["board"]) == (0, "ok", str(CUPOLAS))
    path = [8, 4, 9, 6, 1, 2, 7]
    assert answer["words"] == [{"word": "cupolas", "score": 135, "path": path, "scowl_size": None}]


def test_a_typed_board_in_the_terminal(ruzzle):
    status, output = ruzzle("rech", "ulat", "aeis", "rtlv")
    assert status == 0
    assert "hat 6 SCOWL 10\n ·   ·   ·  [H]↙\n ·   ·   A→  T\n" in output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["photo.jpg"], "photo.jpg: is not a file"),
        (["words.txt"], "unreadable: words.txt, line 3"),
        ([HASTIER, "--language", "sv"], "English words, but the language is Swedish"),
        ([HASTIER, "--language", "xx"], "no language 'xx'"),
        ([HASTIER, "--dictionary", "enable"], "not built yet"),
    ],
)
def test_mistakes(ruzzle, arguments, message):
    status, output = ruzzle(*arguments)
    assert status == 1
    assert message in output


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
    page, tab = Page(tmp_path / "live.html", 12, {}), browser.new_page()
    page.write()
    tab.goto(page.path.as_uri())
    assert "Waiting" in tab.inner_text("h1")
    page.show(Reading(Status.UNSURE, HASTIER, "<i>why</i>"), [Find("hat", 6, (3, 6, 7))], "")
    page.close()
    tab.get_by_label("How to swipe hat").wait_for()
    assert "<i>why</i>" in tab.inner_text(".doubt")
    assert tab.locator("meta[http-equiv]").count() == 0
