"""What a run records of itself, and what it does with results that it would not make again."""

import json
import os
import shutil

import pytest
import yaml

from tests.system.sample import digests
from wordkiln.core.digests import digest
from wordkiln.pipeline.settings import load_settings

pytestmark = pytest.mark.slow

NO_BUILT_INS = {"standard": None, "conundrum": None}


@pytest.fixture(scope="module")
def built(make_project):
    project = make_project()
    project.write("a.txt", "cat\ndog\nbird\n")
    project.write("b.txt", "dog\n")
    words = {"files": "a.txt", "exclude": "b.txt"}
    project.configure(
        dictionaries=NO_BUILT_INS | {"a": words, "b": {"files": "b.txt", "on_demand": True}}
    )
    project.run("all", "results/frequencies/b/letters.parquet")
    return project


@pytest.fixture
def copy(built, project):
    """The project as CI would restore it: with its results, and without Snakemake's records."""
    ignored = shutil.ignore_patterns(".snakemake")
    shutil.copytree(built.folder, project.folder, ignore=ignored, dirs_exist_ok=True)
    project.settings = dict(built.settings)
    return project


def test_the_results_hold_their_settings(built):
    recorded = yaml.safe_load((built.results / "settings.yaml").read_bytes())
    assert load_settings(recorded) == recorded == load_settings(built.settings)
    receipt = json.loads((built.results / "receipts/dictionaries/a.parquet.json").read_bytes())
    assert receipt["settings"]["filter"]["min_length"] == 2
    assert [name for name, _ in receipt["inputs"]] == ["a.txt", "b.txt"]


def test_nothing_reruns_for_want_of_snakemakes_records(copy):
    assert "Nothing to be done" in copy.run().stdout


def test_an_older_file_reruns_and_removes_what_nobody_asks_for_now(copy):
    os.utime(copy.write("b.txt", "cat\n"), (0, 0))
    output = copy.run().stdout
    assert "results/dictionaries/a.parquet is out of date: b.txt changed." in output
    assert (copy.results / "dictionaries/a.txt").read_text() == "bird\ndog\n"
    assert not [name for name in digests(copy.results) if "/b." in name or "/b/" in name]
    assert "Nothing to be done" in copy.run().stdout


def test_a_killed_jobs_draft_is_removed_though_nothing_asks_for_its_result(copy):
    lookalikes = [".notes.partial/chapter.txt", "edited/.a.txt.partial/a.txt"]
    mine = [copy.write(f"results/{name}", "mine") for name in lookalikes]
    draft = copy.write("results/codecs/a/.raw.json.partial/raw.json", "{")
    other_run = copy.write(".snakemake/locks/0.input.lock", "elsewhere.txt\n")
    copy.run()
    assert draft.exists()

    other_run.unlink(missing_ok=True)
    copy.run()
    assert not (copy.results / "codecs").exists()
    assert [file.read_text() for file in mine] == ["mine", "mine"]


def test_a_dry_run_changes_nothing(copy):
    before = digests(copy.results)
    copy.configure(dictionaries=NO_BUILT_INS | {"c": {"files": "a.txt"}})
    assert copy.planned()["dictionary"] == 1
    assert digests(copy.results) == before


def test_what_the_user_wrote_or_still_reads_is_never_removed(copy):
    notes = copy.write("results/dictionaries/notes.txt", "mine")
    edited = copy.write("results/dictionaries/a.txt", "edited\n")
    copy.configure(dictionaries=NO_BUILT_INS | {"c": {"files": "results/dictionaries/b.txt"}})
    said = copy.run().stdout
    assert "results/dictionaries/a.txt stays" in said
    assert (notes.read_text(), edited.read_text()) == ("mine", "edited\n")
    assert (copy.results / "dictionaries/b.txt").exists()
    assert not (copy.results / "dictionaries/a.parquet").exists()
    assert "Nothing to be done" in copy.run().stdout


def test_a_file_is_kept_however_a_setting_names_it(copy):
    kept = {"files": str(copy.results / "dictionaries/a.txt"), "on_demand": True}
    copy.configure(dictionaries=NO_BUILT_INS | {"kept": kept, "c": {"files": "b.txt"}})
    assert "Would remove results/frequencies/a/" in copy.run("-n").stdout
    copy.run()
    assert (copy.results / "dictionaries/a.txt").exists()
    assert not (copy.results / "frequencies/a").exists()


def test_a_link_to_a_result_follows_it(copy):
    (copy.folder / "link.txt").symlink_to("results/dictionaries/a.txt")
    copy.write("a.txt", "emu\n")
    copy.configure(dictionaries=copy.settings["dictionaries"] | {"c": {"files": "link.txt"}})
    copy.run("results/dictionaries/c.txt")
    assert (copy.results / "dictionaries/c.txt").read_text() == "emu\n"


def test_an_edit_is_set_aside_and_an_added_file_stays(copy):
    chart = copy.write("results/report/dictionaries/a/figures/mine.png", "mine")
    copy.write("results/dictionaries/a.txt", "edited\n")
    output = copy.run("results/dictionaries/a.txt").stdout
    assert "a.txt was changed or removed after it was made" in output
    assert (copy.results / "dictionaries/a.txt").read_text() == "bird\ncat\n"
    assert (copy.results / "edited/dictionaries/a.txt").read_text() == "edited\n"

    copy.configure(dictionaries=NO_BUILT_INS | {"c": {"files": "b.txt"}})
    copy.run()
    assert list(chart.parent.iterdir()) == [chart]


def test_a_fresh_clone_is_told_of_no_file_that_it_lacks(built, project):
    for name in ("config.yaml", "a.txt", "b.txt", "results/summary.md"):
        project.write(name, (built.folder / name).read_bytes())
    assert "out of date" not in project.run().stdout
    assert not (project.results / "edited").exists()


def test_a_result_is_kept_while_its_input_is_out_of_reach(copy):
    copy.settings["dictionaries"] = copy.settings["dictionaries"] | {
        "b": {"files": "unmounted/b.txt", "on_demand": True}
    }
    copy.configure()
    copy.run()
    assert (copy.results / "dictionaries/b.txt").exists()


@pytest.mark.parametrize("damage", ["", "[]", '{"settings": 1}', '{"outputs": []}'])
def test_a_damaged_receipt_only_costs_a_rerun(copy, damage):
    copy.write("results/receipts/frequencies/a/letters.parquet.json", damage)
    assert copy.planned()["frequencies"] == 1


def test_the_projects_place_leaves_no_trace(make_project):
    projects = [make_project(), make_project()]
    for project in projects:
        words = {"files": str(project.write("a.txt", "cat\n"))}
        project.write("pictures/board.txt", "CATS EFGH IJKL MNOP")
        project.configure(
            dictionaries=NO_BUILT_INS | {"a": words},
            ruzzle={"captures": str(project.folder / "pictures"), "dictionary": "a"},
        )
        project.run()
    assert digests(projects[0].results) == digests(projects[1].results)


def test_every_byte_of_a_file_counts_and_a_huge_one_is_sampled(tmp_path):
    file = tmp_path / "file"
    file.write_bytes(bytes(64 << 20))
    seen = {digest(file)}
    for place in (0, 33_333_333, (64 << 20) - 1):
        with file.open("r+b") as opened:
            opened.seek(place)
            opened.write(b"x")
        os.utime(file, (place, place))
        seen.add(digest(file))
    os.truncate(file, 200 << 20)
    whole = digest(file, may_sample=False)
    with file.open("r+b") as opened:
        opened.seek(2 << 20)
        opened.write(b"x")
    assert digest(file, may_sample=False) != whole
    os.truncate(file, 1 << 40)
    assert len(seen | {digest(file)}) == 5
