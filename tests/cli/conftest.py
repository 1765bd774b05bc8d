import contextlib
import os
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.commands import hear_ctrl_c
from wordkiln.pipeline.job_process import is_job


@pytest.fixture
def small(project):
    project.write("w.txt", "cat\ndog\n")
    project.configure(
        dictionaries={"standard": {"scowl": None, "files": "w.txt"}, "conundrum": None}
    )
    return project


class Started:
    """A run in a process group of its own, as a terminal gives it."""

    def __init__(self, project, command, environment):
        self.said = project.folder.parent / f"{time.monotonic_ns()}.txt"
        with self.said.open("w") as said:
            self.process = psutil.Popen(
                [sys.executable, "-m", *command],
                cwd=project.folder,
                env=os.environ | environment,
                stdout=said,
                stderr=subprocess.STDOUT,
                start_new_session=True,
                preexec_fn=hear_ctrl_c,
            )

    def until(self, condition):
        while not (found := condition()):
            assert self.process.poll() is None, self.said.read_text()
            time.sleep(0.01)
        return found

    def job(self):
        for child in self.process.children(recursive=True):
            with contextlib.suppress(psutil.Error):
                if is_job(child.cmdline()) and "python" in child.name():
                    return child
        return None

    def send(self, number):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.process.pid, number)


@pytest.fixture
def start():
    runs = []

    def start(project, *command, **environment):
        runs.append(Started(project, command, environment))
        return runs[-1]

    yield start
    for run in runs:
        run.send(signal.SIGKILL)
        run.process.wait()
