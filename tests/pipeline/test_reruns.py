"""A change reruns what depends on it, and nothing else."""

import ast
import os
import shutil

import pytest

from wordkiln.core.bundle import PACKAGE, ROOT
from wordkiln.core.fingerprint import dependencies

SCRIPTS = sorted((ROOT / "workflow/scripts").rglob("*.py"))
REPORT = {"report_section": 1, "report_pages": 1, "settings": 1, "all": 1}


@pytest.fixture
def sample(built_sample, project):
    shutil.copytree(built_sample.folder, project.folder, dirs_exist_ok=True)
    project.settings = dict(built_sample.settings)
    return project


@pytest.mark.slow
class TestOneChange:
    def test_nothing(self, sample):
        assert "Nothing to be done" in sample.run().stdout

    def test_a_setting(self, sample):
        sample.configure(hangman=sample.settings["hangman"] | {"lives": 9})
        assert sample.planned() == {"hangman_difficulty": 1, "hangman_correlations": 1} | REPORT

    def test_a_word_file(self, sample):
        sample.write("my words.txt", "oven\n")
        jobs = sample.planned()
        assert jobs["dictionary"] == jobs["frequencies"] == jobs["hangman_play"] == 1
        assert not jobs.keys() & {"scowl", "encode", "firmware_build", "pacman_tours"}

    @pytest.mark.parametrize(
        ("name", "text", "rule"),
        [("my words.txt", "oven\n", "dictionary"), ("mazes/ring.txt", "P..\n", "pacman_tours")],
    )
    def test_a_file_replaced_by_an_older_one(self, sample, name, text, rule):
        os.utime(sample.write(name, text), (0, 0))
        assert sample.planned()[rule] == 1

    def test_lost_records_rerun_only_what_changed(self, sample):
        shutil.rmtree(sample.folder / ".snakemake")
        assert not sample.planned()
        sample.configure(hangman=sample.settings["hangman"] | {"lives": 9})
        assert sample.planned() == {"hangman_difficulty": 1, "hangman_correlations": 1} | REPORT

    def test_two_settings_that_swap_their_values(self, sample):
        sample.configure(hangman=sample.settings["hangman"] | {"lives": 10, "games": 6})
        assert sample.planned()["hangman_difficulty"] == 1

    def test_diagrams_that_a_partial_run_changed(self, sample):
        sample.configure(ruzzle={"top": 1})
        sample.run("results/ruzzle/boards.parquet")
        assert sample.planned() == REPORT

    def test_a_capture(self, sample):
        sample.write("captures/typed.txt", "ABCD EFGH IJKL MNOP")
        assert sample.planned() == {"ruzzle_capture": 1, "ruzzle_tables": 1} | REPORT

    def test_a_library_module(self, project, checkout):
        project.write("w.txt", "cat\ndog\n")
        project.configure(
            dictionaries={"standard": None, "conundrum": None, "w": {"files": "w.txt"}}
        )
        project.run(PYTHONPATH=str(checkout / "src"))
        for module in ("words/frequencies.py", "stages/pacman/tours/solve.py"):
            with (checkout / "src/wordkiln" / module).open("a") as file:
                file.write("# changed\n")
        assert project.planned(PYTHONPATH=str(checkout / "src")) == {"frequencies": 1} | REPORT


def test_the_fingerprint_sees_every_import():
    """Its patterns against Python's own parser."""
    for source in (*SCRIPTS, *PACKAGE.rglob("*.py")):
        seen = dependencies(source)
        for node in ast.walk(ast.parse(source.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                assert not any(name.name.startswith("wordkiln") for name in node.names), source
            elif isinstance(node, ast.ImportFrom):
                assert not node.level, source
                if node.module.startswith("wordkiln."):
                    module = PACKAGE.parent.joinpath(*node.module.split("."))
                    assert {module.with_suffix(".py"), module / "__init__.py"} & seen, source
