"""Run `wordkiln` or `snakemake` in a process of its own."""

import multiprocessing
import os
import runpy
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

# Importing these is most of a small run's time, so a server does it once and is forked for each.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        *("wordkiln.cli.dispatch", "wordkiln.cli.running.output"),
        *("wordkiln.library.targets.catalog", "snakemake.report.html_reporter"),
        *("smart_open", "pandas"),
    ]
)
# What the server has read before a test could change it. Other variables reach the fork.
READ_AT_START = ("PYTHON", "LANG", "LC_", "HOME", "XDG_", "TMPDIR", "WORDKILN_")


def _read_at_start(environment):
    return {name: value for name, value in environment.items() if name.startswith(READ_AT_START)}


SERVERS_ENVIRONMENT = _read_at_start(os.environ)


def run_module(command, folder, environment):
    """The finished `python -m COMMAND`, with both of its streams in `stdout`."""
    environment = os.environ | environment
    runs_jobs = command[0] == "snakemake" or command[1] == "run"
    if runs_jobs and _read_at_start(environment) == SERVERS_ENVIRONMENT:
        return _forked(command, folder, environment)
    return subprocess.run(
        [sys.executable, "-m", *command],
        cwd=folder,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def hear_ctrl_c():
    """For `preexec_fn`. Tests that run in the background would hand down an ignored SIGINT."""
    signal.signal(signal.SIGINT, signal.default_int_handler)


def _forked(command, folder, environment):
    with tempfile.NamedTemporaryFile() as said:
        process = FORKS.Process(target=_become, args=(command, folder, environment, said.name))
        process.start()
        process.join()
        return subprocess.CompletedProcess(command, process.exitcode, Path(said.name).read_text())


def _become(command, folder, environment, said):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    output = os.open(said, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(output, stream)
    module, *sys.argv[1:] = command
    runpy.run_module(module, run_name="__main__")
