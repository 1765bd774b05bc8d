"""Clear the lock of a killed run, where it is certain that nothing of that run is alive.

Snakemake's lock is a file that says nothing of its owner. So each run leaves a note of its host
beside it, and holds a shared flock, which the kernel drops however the run ends. No process id is
stored, since another process may have it by then.
"""

import fcntl
import json
import logging
import os
import shutil
import socket
import sys
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil
from snakemake.logging import logger
from snakemake_interface_logger_plugins.common import LogEvent

# Snakemake removes this folder, and so our notes, whenever it unlocks.
LOCKS = Path(".snakemake/locks")
ALIVE = Path(".snakemake/wordkiln.alive")
SECONDS_FOR_ORPHANS = 30
ANOTHER_RUN = "another run is at work in this folder. Wait for it to end, or stop it."
UNLOCK = "run once with --unlock, and then again without."


class LockKeeper(logging.Handler):
    """Snakemake has no hook before it locks, but it logs that it has started."""

    def __init__(self, workflow: Any) -> None:
        super().__init__()
        self.workflow = workflow
        self.note = LOCKS.absolute() / f"{uuid.uuid4().hex}.owner"
        self.alive: int | None = None
        self.why_locked = ANOTHER_RUN

    def emit(self, record: logging.LogRecord) -> None:
        event = getattr(record, "event", None)
        with suppress(OSError):  # on a disk without flock, or a full one, no owner is known
            if event == LogEvent.WORKFLOW_STARTED and self._will_lock():
                self.take_over()
            elif event == LogEvent.RESOURCES_INFO and hasattr(record, "nodes") and self.alive:
                self._leave_note(uses_cluster=True)

    def explain_lock(self, record: logging.LogRecord) -> bool:
        """A filter for Snakemake's log."""
        if getattr(record, "exception", None) == "LockException":
            record.msg = f"Error: {self.why_locked}"
        return True

    def close(self) -> None:
        if self.alive is not None:
            with suppress(OSError):
                self.note.unlink()
            os.close(self.alive)
            self.alive = None
        super().close()

    def _will_lock(self) -> bool:
        options = self.workflow.execution_settings
        return bool(self.workflow.is_main_process and options.lock and not self.workflow.dryrun)

    def take_over(self) -> None:
        self.why_locked = _unknown_owner()
        ALIVE.parent.mkdir(exist_ok=True)
        self.alive = os.open(ALIVE, os.O_RDWR | os.O_CREAT, 0o666)
        try:
            fcntl.flock(self.alive, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            self.why_locked = ANOTHER_RUN
        else:
            if doubt := _doubt_about_owner():
                self.why_locked = doubt
            else:
                _clear_locks()
        fcntl.flock(self.alive, fcntl.LOCK_SH)
        self._leave_note(uses_cluster=False)

    def _leave_note(self, *, uses_cluster: bool) -> None:
        LOCKS.mkdir(exist_ok=True)
        self.note.write_text(json.dumps([socket.gethostname(), uses_cluster]))


def is_job(command: list[str]) -> bool:
    """Whether a process with this command line is a script of Snakemake's, or its shell."""
    starts_script = len(command) > 1 and ".snakemake/scripts/" in " ".join(command[1:3])
    return starts_script and Path(command[0]).name.lower().startswith(("python", "bash", "sh"))


def _doubt_about_owner() -> str | None:
    """Why the locks may be in use, though no run of ours holds the flock."""
    if not any(LOCKS.glob("*.lock")):
        return None
    try:
        owners = [json.loads(note.read_bytes()) for note in LOCKS.glob("*.owner")]
    except ValueError:
        return _unknown_owner()
    if len(owners) < len(list(LOCKS.glob("*.input.lock"))) or not owners:
        return _unknown_owner()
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
        logger.info("The last run was killed. This one carries on from there.")
    shutil.rmtree(LOCKS, ignore_errors=True)


def _wait_for_orphans() -> None:
    """A job outlives a run that is killed alone, and would write where the new job does."""
    deadline = time.monotonic() + SECONDS_FOR_ORPHANS
    if orphans := list(_at_work_here(is_job)):
        logger.info("Waiting for the jobs that a killed run left at work.")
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


def _unknown_owner() -> str:
    return f"another run has locked this folder. If you are sure that it has ended, {UNLOCK}"
