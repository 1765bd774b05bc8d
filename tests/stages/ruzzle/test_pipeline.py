import json
import os

import pytest

from tests.stages.ruzzle.rendered import CUPOLAS, HASTIER, PHOTO, RUZZLE, SCREENSHOT
from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import load_settings
from wordkiln.stages.ruzzle.captures.read import read_capture
from wordkiln.stages.ruzzle.tables import AGREEMENT, BOARDS, WORDS

TARGET = "results/ruzzle/boards.parquet"
ODD_NAME = "it's {a} <b> $HOME *å.PNG"


def prepare(project, **settings):
    project.write("words.txt", "hastier\nhat\ncupolas\n")
    project.configure(
        dictionaries={"mine": {"files": ["words.txt"]}}, ruzzle={"dictionary": "mine", **settings}
    )


def boards(project):
    rows = BOARDS.read_rows(project.folder / TARGET)
    return {row["capture"]: (row["status"], row["board"]) for row in rows}


def test_every_shipped_sample_is_marked_and_reads():
    samples = sorted(bundled("captures").glob("rendered-*"))
    readings = [each.reading for x in samples for each in read_capture(x, RUZZLE)]
    assert [reading.status for reading in readings] == ["ok"] * 3


def test_a_bad_capture_does_not_stop_the_others(project):
    prepare(project)
    project.write(f"captures/{ODD_NAME}", SCREENSHOT.read_bytes())
    project.write("captures/broken.jpg", b"\xff\xd8\xff")
    assert "broken.jpg is unreadable" in project.run(TARGET).stdout
    assert boards(project) == {"broken.jpg": ("unreadable", None), ODD_NAME: ("ok", str(HASTIER))}
    best = WORDS.read_rows(project.results / "ruzzle/words.parquet")[0]
    assert (best["capture"], best["word"], best["score"]) == (ODD_NAME, "hastier", 135)
    row = BOARDS.read_rows(project.folder / TARGET)[1]
    assert "HASTIER" in (project.results / row["swipes"]).read_text()
    assert "image/jpeg" in (project.results / row["picture"]).read_text()


def test_rare_words_are_the_default_only_where_nothing_else_was_chosen():
    def chosen(ruzzle, **standard):
        settings = load_settings({"ruzzle": ruzzle, "dictionaries": {"standard": standard}})
        assert load_settings(settings) == settings
        return settings["ruzzle"]["dictionary"], settings["ruzzle"]["rare_words"]

    assert chosen({}) == chosen({}, files=["more.txt"]) == ("standard", True)
    assert chosen({"dictionary": "standard", "rare_words": True}) == ("standard", True)
    assert chosen({"dictionary": "standard"}) == ("standard", False)
    assert chosen({"dictionary": "enable", "rare_words": True}) == ("enable", False)
    for narrowed in ({"blocklist": "children"}, {"exclude": ["x.txt"]}, {"scowl": {"size": 35}}):
        assert chosen({"rare_words": True}, **narrowed) == ("standard", False)
    with pytest.raises(UserError, match="no dictionary is named 'standard'"):
        load_settings({"dictionaries": {"standard": None}, "hangman": None})


@pytest.mark.slow
def test_a_run_and_the_command_agree_on_rare_words(project):
    project.write("scowl/english-words.10", "hat\n")
    project.write("scowl/english-words.80", "hats\nhaet\n")
    project.write("scowl/english-words.95", "haets\n")
    project.write("captures/board.txt", "HAET/XTSS")
    project.configure(scowl_path="scowl", ruzzle={})
    project.run(TARGET)
    rows = WORDS.read_rows(project.results / WORDS.path)
    printed = project.wordkiln("ruzzle", "captures/board.txt", "--json").stdout
    for words in (rows, json.loads(printed)["words"]):
        assert [(x["word"], x["sure"]) for x in words] == [("hats", False), ("hat", True)]
    project.configure(ruzzle={"dictionary": "standard"})
    project.run(TARGET)
    assert WORDS.read(project.results / WORDS.path, "word") == {"word": ["hat"]}


def test_another_language_needs_its_own_dictionary(project):
    project.configure(ruzzle={"language": "sv"})
    result = project.run(TARGET, check=False)
    assert result.returncode
    assert "words-sv: {language: 'sv', lexicon: true}" in result.stdout
    assert "Traceback" not in result.stdout


@pytest.mark.slow
def test_each_change_to_the_folder_costs_only_its_own_reading(project):
    def jobs():
        """How many captures the run reads."""
        (log := project.folder / "logs/ruzzle/batches/1.log").unlink(missing_ok=True)
        project.run(TARGET)
        folders = list((project.results / "ruzzle").glob("captures/*"))
        assert len(folders) == len(boards(project))
        return log.read_text().count("Read: ") if log.exists() else 0

    prepare(project)
    first = project.write("captures/a.png", SCREENSHOT.read_bytes())
    assert jobs() == 1
    (picture,) = project.results.glob("ruzzle/captures/a-png-*/picture-1.svg")
    drawn = picture.read_text()
    picture.write_text("edited")
    second = project.write(os.fsdecode(b"captures/b\xff\n.jpg"), PHOTO.read_bytes())
    assert (jobs(), picture.read_text()) == (1, drawn)  # the picture comes back from the cache
    assert boards(project)["b\\xff\n.jpg"] == ("ok", str(CUPOLAS))

    project.write("words.txt", "hat\n")
    correction = project.write("captures/a.txt", "abcd efgh ijkl mnop")
    assert (jobs(), boards(project)["a.png"]) == (2, ("ok", "ABCDEFGHIJKLMNOP"))
    correction.unlink()
    assert (jobs(), boards(project)["a.png"]) == (1, ("ok", str(HASTIER)))

    first.write_bytes(PHOTO.read_bytes())
    os.utime(first, (1, 1))
    second.unlink()
    assert (jobs(), boards(project)) == (1, {"a.png": ("ok", str(CUPOLAS))})
    first.unlink()
    assert (jobs(), boards(project)) == (0, {})
    assert "Nothing to be done" in project.run(TARGET).stdout


@pytest.mark.slow
def test_scowl_sizes_against_a_reference_list(project):
    prepare(project, reference_words="words.txt")
    project.write("scowl/english-words.10", "hat\nlate\nHal\n")
    project.write("scowl/american-words.50", "hastier\n")
    project.write("captures/board.txt", str(HASTIER))
    project.configure(scowl_path="scowl")
    project.run("results/ruzzle/agreement.parquet")
    table = AGREEMENT.read(project.results / "ruzzle/agreement.parquet", "precision", "recall")
    assert table == {"precision": [1 / 2, 2 / 3] * 2, "recall": [1 / 3, 2 / 3, 1 / 2, 1]}
