"""The pipeline on a real Slurm, whose node has no network, and avr-gcc only in the cache."""

import importlib.util
import os
import shutil
import sys
from pathlib import Path

import pytest

from tests.system.sample import digests, set_up_sample, shell

pytestmark = [
    pytest.mark.system,
    pytest.mark.skipif(
        os.geteuid() != 0 or not shutil.which("slurmd"), reason="needs root, slurmd"
    ),
    pytest.mark.skipif(
        not importlib.util.find_spec("snakemake_executor_plugin_slurm"),
        reason="needs the slurm extra",
    ),
]


def path_without_avr_tools(links):
    links.mkdir()
    for folder in map(Path, os.get_exec_path()):
        for program in folder.glob("*"):
            if not program.name.startswith("avr-") and not (links / program.name).is_symlink():
                (links / program.name).symlink_to(program)
    return f"{Path(sys.executable).parent}{os.pathsep}{links}"


def test_slurm_gives_the_same_bytes(project, built_sample, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", path_without_avr_tools(tmp_path / "bin"))
    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path / "cache"))
    # While there is still a network.
    set_up_sample(project).run("results/tools.json", "results/scowl/entries.parquet")
    assert any((tmp_path / "cache").rglob("avr-gcc"))

    output = shell(
        *(Path(__file__).with_name("with_slurm.sh"), "timeout", "--signal", "KILL", 1500),
        *(sys.executable, "-m", "wordkiln", "run", "--workflow-profile", "slurm", "--verbose"),
        *("--cores", 2, "--slurm-no-account", "--seconds-between-status-checks", 2),
        cwd=project.folder,
    )
    assert "SLURM jobid" in output
    assert digests(project.results) == digests(built_sample.results)
