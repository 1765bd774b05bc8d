"""Ctrl-C, and the lock that a killed run leaves."""

import json
import signal
import socket
import time
from types import SimpleNamespace

import psutil
import pytest

from wordkiln.core.bundle import ROOT
from wordkiln.pipeline import locks
from wordkiln.pipeline.adapter import LockError

WORDS = "results/dictionaries/standard.txt"
RUN = ("wordkiln", "run", WORDS)


def cpu_seconds(run, seconds):
    """Unlike the clock, they mark the same moment on a busy machine."""
    return lambda: sum(run.process.cpu_times()[:2]) > seconds


def press_ctrl_c(run):
    jobs = run.process.children(recursive=True)
    run.send(signal.SIGINT)
    assert run.process.wait(60) == 130
    assert not psutil.wait_procs(jobs, 10)[1] or all(
        job.status() == psutil.STATUS_ZOMBIE for job in jobs if job.is_running()
    )
    said = run.said.read_text()
    assert not any(word in said for word in ("Traceback", "Interrupt", "Error")), said
    return said


@pytest.mark.slow
@pytest.mark.parametrize("seconds", [0, 0.15, 0.5, 0.8])
def test_ctrl_c_while_it_starts_and_plans(small, start, seconds):
    run = start(small, *RUN)
    # Until Python has begun our own imports, Ctrl-C is not ours to answer.
    run.until(lambda: any("_yaml" in each.path for each in run.process.memory_maps()))
    run.until(cpu_seconds(run, seconds))
    press_ctrl_c(run)


PRESS_DURING_AN_IMPORT = """
import signal, sys, weakref

def press():
    signal.raise_signal(signal.SIGINT)

class Named:
    def __set_name__(self, owner, name):
        press()

def on_event(event, details):
    if event == "import" and details[0] == "yaml":
        {}

sys.addaudithook(on_event)
"""


@pytest.mark.parametrize(
    "place",
    ['exec("press()")', "weakref.finalize(Named(), press)", 'type("A", (), dict(a=Named()))'],
    ids=["generated code", "a finalizer", "the making of a class"],
)
def test_ctrl_c_where_python_would_mishandle_its_exception(small, start, tmp_path, place):
    (tmp_path / "sitecustomize.py").write_text(PRESS_DURING_AN_IMPORT.format(place))
    run = start(small, "wordkiln", "words", "--help", PYTHONPATH=str(tmp_path))
    assert (run.process.wait(60), run.said.read_text()) == (130, "")


@pytest.mark.slow
@pytest.mark.parametrize("flags", [(), ("--verbose",)])
def test_ctrl_c_during_a_jobs_imports(small, start, flags):
    run = start(small, *RUN, *flags)
    job = run.until(run.job)
    run.until(lambda: job.cpu_times().user > 0.05)
    assert press_ctrl_c(run).endswith("Stopped. Run again to carry on from here.\n")
    assert not (small.folder / WORDS).exists()
    assert not list(small.folder.glob(".snakemake/locks/*"))


@pytest.mark.slow
def test_ctrl_c_while_numba_compiles(small, start, tmp_path):
    small.configure(hangman=True)
    target = "results/hangman/standard/difficulty.parquet"
    run = start(small, "wordkiln", "run", target, NUMBA_CACHE_DIR=str(tmp_path / "kernels"))
    log = small.folder / "logs/hangman/standard/difficulty.log"
    run.until(lambda: any(tmp_path.glob("kernels/*")) and log.exists())
    job = run.until(run.job)
    started = job.cpu_times().user
    run.until(lambda: job.cpu_times().user > started + 0.5)
    press_ctrl_c(run)
    assert not (small.folder / target).exists()
    assert not list(small.results.rglob("*.partial"))


@pytest.mark.slow
def test_a_live_run_keeps_its_lock_and_a_killed_one_does_not(small, start):
    owner = start(small, "snakemake", "--snakefile", str(ROOT / "Snakefile"), WORDS)
    job = owner.until(owner.job)
    job.suspend()
    assert small.run(WORDS, check=False).stdout == f"Error: {locks.ANOTHER_RUN}\n"

    owner.process.kill()  # and not its job
    owner.process.wait()
    heir = start(small, *RUN)
    heir.until(lambda: "Waiting for the jobs" in heir.said.read_text())
    time.sleep(0.5)
    assert not heir.job()
    job.resume()
    assert heir.process.wait() == 0, heir.said.read_text()
    assert (small.folder / WORDS).read_text() == "cat\ndog\n"


@pytest.mark.parametrize(
    ("note", "doubt"),
    [
        (None, "If you are sure that it has ended"),
        ('["cut sh', "If you are sure that it has ended"),
        (json.dumps(["node7", False]), "a run on node7"),
        (json.dumps([socket.gethostname(), True]), "may still be on the cluster"),
    ],
)
def test_a_lock_stays_unless_its_owner_is_known_to_be_dead(project, monkeypatch, note, doubt):
    lock = project.write(".snakemake/locks/0.input.lock", WORDS)
    if note:
        project.write(".snakemake/locks/a.owner", note)
    monkeypatch.chdir(project.folder)
    keeping = locks.keeping_lock(SimpleNamespace(uses_cluster=False))
    with pytest.raises(SystemExit, match=f"{doubt}.*--unlock"), keeping:
        raise LockError
    assert lock.exists()
