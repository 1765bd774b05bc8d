"""After a fault, the next run ends with the bytes of a run that had none."""

import contextlib
import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.system.sample import digests, set_up_sample, shell

pytestmark = pytest.mark.system

KILLS = 12


def test_killed_at_random_points(project, built_sample):
    expected = digests(built_sample.results)
    set_up_sample(project)
    moments = random.Random(1)
    for _ in range(KILLS):
        run = subprocess.Popen(
            [sys.executable, "-m", "wordkiln", "run"], cwd=project.folder, start_new_session=True
        )
        time.sleep(moments.uniform(2, 6))
        with contextlib.suppress(ProcessLookupError):
            os.killpg(run.pid, signal.SIGKILL)
        run.wait()
        for name, digest in digests(project.folder).items():
            if name.startswith("results/") and ".partial" not in name:
                assert digest == expected[name.removeprefix("results/")], name
    project.run()
    assert digests(project.results) == expected


@pytest.mark.skipif(os.geteuid() != 0, reason="mounting a small disk takes root")
@pytest.mark.parametrize("share", [0.1, 0.9])
def test_a_full_disk(project, built_sample, share):
    needed = sum(path.stat().st_size for path in built_sample.results.rglob("*"))
    set_up_sample(project).results.mkdir()
    shell("mount", "-t", "tmpfs", "-o", f"size={int(needed * share)}", "tmpfs", project.results)
    try:
        failed = project.run(check=False)
        assert failed.returncode != 0
        assert "the disk is full" in failed.stdout
        assert "Traceback" not in failed.stdout
        shell("mount", "-o", "remount,size=100m", project.results)
        project.run()
        assert digests(project.results) == digests(built_sample.results)
    finally:
        shell("umount", project.results)


def test_two_projects_fill_one_cache_at_once(make_project, built_sample, tmp_path):
    projects = [set_up_sample(make_project()) for _ in range(2)]
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: each.run(WORDKILN_CACHE=str(tmp_path / "a cache")), projects))
    for each in projects:
        assert digests(each.results) == digests(built_sample.results)
