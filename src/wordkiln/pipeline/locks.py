"""Clear the lock of a killed run, where it is certain that nothing of that run is alive.

Snakemake's lock is a file that says nothing of its owner. So each run leaves a note of its host
beside it, and holds a shared flock, which the kernel drops however the run ends. No process id is
stored, since another process may have it by then.
"""

import fcntl
import json
import os
import shutil
import socket
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TextIO

import psutil

from wordkiln.core.progress import log
from wordkiln.pipeline.adapter import LockError, Workflow
from wordkiln.pipeline.job_process import is_job

# Snakemake removes this folder, and so our notes, whenever it unlocks.
LOCKS = Path(".snakemake/locks")
ALIVE = Path(".snakemake/wordkiln.alive")
SECONDS_FOR_ORPHANS = 30
ANOTHER_RUN = "another run is at work in this folder. Wait for it to end, or stop it."
UNLOCK = "run once with --unlock, and then again without."
UNKNOWN_OWNER = f"another run has locked this folder. If you are sure that it has ended, {UNLOCK}"


@contextmanager
def keeping_lock(workflow: Workflow) -> Iterator[None]:
    """Wraps a run, in the course of which Snakemake takes its lock."""
    why_locked, note = UNKNOWN_OWNER, LOCKS.absolute() / f"{uuid.uuid4().hex}.owner"
    with ExitStack() as stack:
        with suppress(OSError):  # on a disk without flock, or a full one, no owner is known
            ALIVE.parent.mkdir(exist_ok=True)
            alive = stack.enter_context(ALIVE.open("a+"))
            why_locked = _take_over(alive)
            fcntl.flock(alive, fcntl.LOCK_SH)
            LOCKS.mkdir(exist_ok=True)
            stack.callback(note.unlink, missing_ok=True)
            note.write_text(json.dumps([socket.gethostname(), workflow.uses_cluster]))
        try:
            yield
        except LockError:
            sys.exit(f"Error: {why_locked}")


def is_only_run() -> bool:
    """Snakemake lets several runs share a folder, if they make different files."""
    return _number_of_locks() <= 1


def _number_of_locks() -> int:
    return len(list(LOCKS.glob("*.input.lock")))


def _take_over(alive: TextIO) -> str:
    """Clear the locks if their owner is dead. Gives what to say if there is a lock after all."""
    try:
        fcntl.flock(alive, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return ANOTHER_RUN
    if doubt := _doubt_about_owner():
        return doubt
    _clear_locks()
    return ANOTHER_RUN


def _doubt_about_owner() -> str | None:
    """Why the locks may be in use, though no run of ours holds the flock."""
    if not any(LOCKS.glob("*.lock")):
        return None
    try:
        owners = [json.loads(note.read_bytes()) for note in LOCKS.glob("*.owner")]
    except ValueError:
        return UNKNOWN_OWNER
    if len(owners) < _number_of_locks() or not owners:
        return UNKNOWN_OWNER
    for host, uses_cluster in owners:
        if host != socket.gethostname():
            return f"a run on {host} has locked this folder. If it has ended, {UNLOCK}"
        if uses_cluster:
            return (
                "a run that was killed has locked this folder, and its jobs may still be on the "
                f"cluster. When they have ended, {UNLOCK}"
            )
    return ANOTHER_RUN if any(_at_work_here(_is_snakemake)) else None


def _clear_locks() -> None:
    if any(LOCKS.glob("*.lock")):
        _wait_for_orphans()
        log.info("The last run was killed. This one carries on from there.")
    shutil.rmtree(LOCKS, ignore_errors=True)


def _wait_for_orphans() -> None:
    """A job outlives a run that is killed alone, and would write where the new job does."""
    deadline = time.monotonic() + SECONDS_FOR_ORPHANS
    if orphans := list(_at_work_here(is_job)):
        log.info("Waiting for the jobs that a killed run left at work.")
    while orphans:
        if time.monotonic() > deadline:
            sys.exit(
                "Error: jobs of a killed run are still at work in this folder. Wait for them, or "
                f"stop them with: kill {' '.join(map(str, orphans))}"
            )
        time.sleep(0.2)
        orphans = list(_at_work_here(is_job))


def _at_work_here(matches: Callable[[list[str]], bool]) -> Iterator[int]:
    ours = {os.getpid(), *(parent.pid for parent in psutil.Process().parents())}
    for process in psutil.process_iter(["cmdline", "cwd"]):
        command, folder = process.info["cmdline"] or [], process.info["cwd"]
        # Another user's folder is hidden from us, but a job's command names it.
        is_here = folder == str(Path.cwd()) or f"{Path.cwd()}/.snakemake/" in " ".join(command)
        if process.pid not in ours and is_here and matches(command):
            yield process.pid


def _is_snakemake(command: list[str]) -> bool:
    """It may run another workflow, which takes no flock."""
    return any(Path(word).name == "snakemake" for word in command[:3])
