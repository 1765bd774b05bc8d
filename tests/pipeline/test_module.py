"""Reusing the stages from another Snakefile, and moving their results."""

import sys

import pytest

from tests.system.sample import digests, set_up_sample, words_counted_by_the_manuals_module


@pytest.mark.slow
def test_the_manuals_module_runs(project):
    assert words_counted_by_the_manuals_module(project, sys.executable) == 2


def test_a_snakefile_with_no_rule_of_its_own_builds_everything(project):
    project.write("w.txt", "cat\n")
    project.configure(
        dictionaries={"standard": {"scowl": None, "files": "w.txt"}, "conundrum": None}
    )
    project.write(
        "Snakefile",
        f"""import wordkiln
module kiln:
    snakefile: wordkiln.workflow_snakefile()
    config: {project.settings}
use rule * from kiln
""",
    )
    planned = project.snakemake("-n").stdout
    assert "results/index.html" in planned
    assert "results/settings.yaml" in planned


@pytest.mark.slow
def test_pathvars_in_the_settings(project):
    project.write("a.txt", "cat\ndog\n")
    project.write("b.txt", "dog\n")
    project.configure(
        pathvars={"results": "./my out/", "logs": "<results>/logs"},
        dictionaries={
            "standard": None,
            "conundrum": None,
            "a": {"files": "a.txt", "exclude": "<results>/dictionaries/b.txt"},
            "b": {"files": "b.txt", "on_demand": True},
        },
    )
    assert "my out/index.html to see" in project.run().stdout
    assert (project.folder / "my out/dictionaries/a.txt").read_text() == "cat\n"
    assert (project.folder / "my out/report/dictionaries/a/section.json").exists()
    assert (project.folder / "my out/logs/report.log").exists()
    assert not project.results.exists()


@pytest.mark.slow
def test_every_stage_as_a_module_with_its_own_folder(project, built_sample):
    set_up_sample(project).write(
        "Snakefile",
        f"""import wordkiln
module kiln:
    snakefile: wordkiln.workflow_snakefile()
    config: {project.settings}
    pathvars: results="kiln/out", logs="kiln/logs"
use rule * from kiln as kiln_*
""",
    )
    project.snakemake("--cores", 2, "kiln_everything")
    assert digests(project.folder / "kiln/out") == digests(built_sample.results)
    assert not project.results.exists()
    assert not (project.folder / "logs").exists()
