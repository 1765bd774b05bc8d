import json
import shutil
import sys
from types import SimpleNamespace

import pytest
import yaml

from tests.system.sample import shell
from wordkiln.cli import init
from wordkiln.cli.main import main


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def files_in(folder):
    return {str(p.relative_to(folder)): p.read_text() for p in folder.rglob("*") if p.is_file()}


def test_init_adds_what_is_missing_and_overwrites_nothing(folder):
    (folder / "workflow").mkdir()
    mine = {"config.yml": "pacman: null\n", "workflow/Snakefile": "# mine\n"}
    for name, text in mine.items():
        (folder / name).write_text(text)
    assert main(["init"]) == 1
    assert main(["init", "--ci"]) == 0
    found = files_in(folder)
    assert found.pop(".github/workflows/wordkiln.yaml")
    assert found == mine


@pytest.mark.slow
def test_bare_snakemake_works_in_a_new_project(folder):
    assert main(["init"]) == 0
    assert "dictionaries:" in (folder / "config.yaml").read_text()
    assert "results/firmware.hex" in shell(sys.executable, "-m", "snakemake", "-n")
    (folder / "config.yaml").write_text("dictionaries: {mine: {files: w.txt}}")
    (folder / "w.txt").write_text("Cat\n")
    shell(sys.executable, "-m", "snakemake", "results/dictionaries/mine.txt")
    assert (folder / "results/dictionaries/mine.txt").read_text() == "cat\n"


@pytest.mark.parametrize(
    ("url", "is_fetched"),
    [
        ("https://example.org/a/wordkiln.git", True),
        ("https://me:secret@example.org/wordkiln.git", False),
        ("file:///somewhere/wordkiln", False),
    ],
)
def test_ci_fetches_the_installed_commit_only_from_a_public_address(
    folder, monkeypatch, capsys, url, is_fetched
):
    origin = json.dumps({"url": url, "vcs_info": {"vcs": "git", "commit_id": "c0ffee"}})
    monkeypatch.setattr(init, "distribution", lambda _: SimpleNamespace(read_text=lambda _: origin))
    assert main(["init", "--ci"]) == 0
    steps = yaml.safe_load(init.WORKFLOW_FILE.read_text())["jobs"]["regenerate"]["steps"]
    install = next(step["run"] for step in steps if "run" in step)
    assert (url in install, "checkout --quiet c0ffee" in install) == (is_fetched, is_fetched)
    assert ("git submodule add" in capsys.readouterr().out) != is_fetched


@pytest.mark.system
@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not on PATH")
def test_actionlint_passes_the_workflow(folder):
    assert main(["init", "--ci"]) == 0
    assert not shell("actionlint", init.WORKFLOW_FILE)
