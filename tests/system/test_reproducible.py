"""Two fresh clones of the last commit give the same bytes."""

import os

import pytest

from tests.system.sample import digests, shell
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.system


def test_other_folder_core_count_and_processor(tmp_path):
    runs = {
        tmp_path / "one": (4, {}),
        tmp_path / "another folder/two": (1, {"NUMBA_CPU_NAME": "generic", "TZ": "Asia/Tokyo"}),
    }
    for clone, (cores, environment) in runs.items():
        shell("git", "clone", ROOT, clone)
        shell(clone / "run", "all", "results/play.html", "-c", cores, env=os.environ | environment)
    first, second = (digests(clone / "results") for clone in runs)
    assert first == second
