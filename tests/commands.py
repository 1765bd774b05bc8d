"""Run the `wordkiln` command in a process of its own."""

import multiprocessing
import os
import runpy
import subprocess
import sys
import tempfile
from pathlib import Path

# Importing these is most of a small run's time, so a server does it once and is forked for each.
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    ["wordkiln.cli.running.output", "snakemake.report.html_reporter", "smart_open", "pandas"]
)


def _environment():
    return {name: value for name, value in os.environ.items() if not name.startswith("PYTEST_")}


SERVERS_ENVIRONMENT = _environment()


def wordkiln(arguments, folder, environment):
    """The finished process, with both of its streams in `stdout`."""
    # Python and its libraries read the environment as they start.
    if arguments[0] == "run" and _environment() | environment == SERVERS_ENVIRONMENT:
        return _forked(arguments, folder)
    return subprocess.run(
        [sys.executable, "-m", "wordkiln", *arguments],
        cwd=folder,
        env=os.environ | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def _forked(arguments, folder):
    with tempfile.NamedTemporaryFile() as said:
        process = FORKS.Process(target=_become_wordkiln, args=(arguments, folder, said.name))
        process.start()
        process.join()
        return subprocess.CompletedProcess(arguments, process.exitcode, Path(said.name).read_text())


def _become_wordkiln(arguments, folder, said):
    os.chdir(folder)
    output = os.open(said, os.O_WRONLY | os.O_APPEND)
    for stream in (1, 2):
        os.dup2(output, stream)
    sys.argv[1:] = arguments
    runpy.run_module("wordkiln")
