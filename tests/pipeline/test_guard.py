"""wordkiln replaces or removes only bytes that a receipt shows it wrote. Here without Snakemake."""

import json
import os
from pathlib import Path

import pytest

from wordkiln.pipeline.guard import FOLDER_STAMP, LOG_HEADING, Guard

RESULTS = Path("results")
RECIPE = {"code": "", "settings": {}, "inputs": []}
GAME = {"game/main.c": "ours", "game/lib/words.c": "words"}


@pytest.fixture(autouse=True)
def _in_a_project(project, monkeypatch):
    monkeypatch.chdir(project.folder)


def write(path, text):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_text(text)


def job(files, outputs=None):
    """Does what a run does for a job that writes `files`."""
    outputs = outputs or list(files)
    for name in outputs:
        Guard(RESULTS).clear(RESULTS / name)
    for name, text in files.items():
        write(f"drafts/{name}", text)
    drafts = {RESULTS / name: Path("drafts", name) for name in outputs}
    for place in drafts:
        place.parent.mkdir(parents=True, exist_ok=True)
    Guard(RESULTS).publish(drafts, RECIPE)


def tree(folder=RESULTS):
    files = {str(path.relative_to(folder)): path for path in Path(folder).rglob("*")}
    return {
        name: path.readlink() if path.is_symlink() else path.read_text()
        for name, path in files.items()
        if not name.startswith("receipts")
        and (path.is_symlink() or (path.is_file() and path.name != FOLDER_STAMP))
    }


def test_our_own_bytes_and_those_that_come_out_the_same_are_replaced(caplog):
    write("results/a.txt", "one")
    job({"a.txt": "one"})
    job({"a.txt": "two"})
    assert tree() == {"a.txt": "two"}
    assert not caplog.text


def test_each_edit_is_kept_under_a_name_of_its_own(caplog):
    for edit in ("first", "second", "third"):
        write("results/lists/a.txt", edit)
        job({"lists/a.txt": "ours"})
    assert tree() == {
        "lists/a.txt": "ours",
        "edited/lists/a.txt": "first",
        "edited/lists/a~2.txt": "second",
        "edited/lists/a~3.txt": "third",
    }
    assert "results/lists/a.txt is not what wordkiln wrote" in caplog.text
    assert "It is now results/edited/lists/a~3.txt." in caplog.text


def test_in_a_folder_only_what_is_in_the_way_moves():
    job(GAME, ["game"])
    write("results/game/.git/HEAD", "head")
    Path("results/game/.git/refs").mkdir()
    write("results/game/main.c", "edited")
    job({"game/main.c": "new"}, ["game"])
    assert tree() == {
        "game/main.c": "new",
        "game/.git/HEAD": "head",
        "edited/game/main.c": "edited",
    }
    assert Path("results/game/.git/refs").is_dir()
    assert not Path("results/game/lib").exists()


@pytest.mark.parametrize("name", ["game", "game/lib", "game/main.c"])
@pytest.mark.parametrize("outputs", [["game"], list(GAME)])
def test_a_link_is_moved_and_never_followed(name, outputs):
    """Even if it leads to the very bytes that a receipt names."""
    job(GAME, outputs)
    Path("elsewhere").mkdir()
    target = (RESULTS / name).rename("elsewhere/it").absolute()
    (RESULTS / name).symlink_to(target)
    before = tree("elsewhere")
    job(GAME, outputs)
    assert tree() == GAME | {f"edited/{name}": target}
    assert tree("elsewhere") == before


def test_a_receipt_behind_a_link_shows_nothing():
    job({"a": "old"})
    Path("results/receipts").symlink_to(Path("results/receipts").rename("elsewhere").absolute())
    job({"a": "new"})
    assert tree() == {
        "a": "new",
        "edited/a": "old",
        "edited/receipts": Path("elsewhere").absolute(),
    }


def test_a_link_in_place_of_snakemakes_stamp_is_moved():
    job(GAME, ["game"])
    (stamp := RESULTS / "game" / FOLDER_STAMP).unlink()
    stamp.symlink_to("nowhere")
    job(GAME, ["game"])
    assert tree() == GAME | {f"edited/game/{FOLDER_STAMP}": Path("nowhere")}


def test_whatever_has_the_wrong_kind_is_moved():
    write("results/a.txt/inside", "in a folder")
    write("results/lists", "a file")
    write("results/edited", "a file too")
    write("results/receipts/a.txt.json", "no receipt")
    os.mkfifo("results/pipe")
    Path("results/dangling").symlink_to("nowhere")
    job(ours := dict.fromkeys(["a.txt", "lists/b.txt", "pipe", "dangling"], "ours"))
    assert tree() == ours | {
        "edited": "a file too",
        "edited~2/a.txt/inside": "in a folder",
        "edited~2/lists": "a file",
        "edited~2/receipts/a.txt.json": "no receipt",
        "edited~2/dangling": Path("nowhere"),
    }
    assert Path("results/edited~2/pipe").is_fifo()


def test_an_output_that_a_job_no_longer_has_goes_unless_it_was_edited():
    job(dict.fromkeys("abc", "ours"))
    write("results/c", "edited")
    job({"a": "ours"})
    assert tree() == {"a": "ours", "c": "edited"}


def test_a_withdrawn_output_leaves_nothing_in_its_place():
    job({"a": "ours", "b": "ours"})
    write("results/b", "edited")
    for name in "ab":
        Guard(RESULTS).withdraw(RESULTS / name)
    assert tree() == {"edited/b": "edited"}


def test_a_log_is_known_by_its_heading():
    for text in (f"{LOG_HEADING}\nours\n", "", "my notes\n"):
        write("logs/a.log", text)
        Guard(RESULTS).clear_log(Path("logs/a.log"))
    assert tree("logs") == {"a~2.log": "my notes\n"}


def test_a_receipt_cannot_lead_outside_the_results():
    job({"a": "ours"})
    write("a", "ours")
    receipt = Path("results/receipts/a.json")
    receipt.write_text(receipt.read_text().replace('"a"', '"../a"'))
    assert "../a" in json.loads(receipt.read_text())["files"]
    job({"a": "ours"})
    assert Path("a").read_text() == "ours"
