"""wordkiln away from its checkout: from a wheel, from git, and under conda."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.system.sample import digests, set_up_sample, shell, words_counted_by_the_manuals_module
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.system

UV = Path(sys.executable).with_name("uv")
PINNED = ("--constraint", ROOT / "envs/requirements.txt")
OLDEST = ("--resolution", "lowest-direct")


def install(requirement, venv, versions=PINNED):
    shell(UV, "venv", "--python", sys.executable, venv)
    shell(UV, "pip", "install", "--python", venv / "bin/python", *versions, requirement)
    return venv / "bin/wordkiln"


def test_a_wheel_builds_everything_in_an_empty_folder(tmp_path, project):
    shell(UV, "build", "--out-dir", tmp_path, ROOT)
    wordkiln = install(next(tmp_path.glob("*.whl")), tmp_path / "my venv")
    (folder := tmp_path / "empty folder").mkdir()
    shell(wordkiln, "init", cwd=folder)
    shell(wordkiln.with_name("snakemake"), cwd=folder)
    assert {"firmware.hex", "index.html", "summary.md"} <= digests(folder / "results").keys()
    assert "Nothing to be done" in shell(wordkiln, "run", cwd=folder)
    assert words_counted_by_the_manuals_module(project, wordkiln.with_name("python")) == 2


def test_an_install_from_git_gives_the_checkouts_bytes(tmp_path, project, built_sample):
    wordkiln = install(f"wordkiln @ git+{ROOT.as_uri()}", tmp_path / "venv")
    shell(wordkiln, "init", cwd=set_up_sample(project).folder)
    shell(wordkiln.with_name("snakemake"), cwd=project.folder)
    assert digests(project.results) == digests(built_sample.results)


def test_the_oldest_packages_allowed_give_the_same_answers(tmp_path, project, built_sample):
    shell(install(ROOT, tmp_path / "venv", OLDEST), "run", cwd=set_up_sample(project).folder)
    for name in ("firmware.hex", "summary.md"):
        assert (project.results / name).read_bytes() == (built_sample.results / name).read_bytes()


@pytest.mark.skipif(not shutil.which("conda"), reason="conda is not on PATH")
def test_conda_environments_give_the_same_bytes(project, built_sample):
    said = set_up_sample(project).run("--sdm", "conda", "--verbose").stdout
    assert "Activating conda environment" in said
    assert digests(project.results) == digests(built_sample.results)
