"""`wordkiln run`: Snakemake, on the bundled workflow, in the current folder."""

import hashlib
import os
import re
import signal
import sys
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NoReturn

import platformdirs
import yaml

from wordkiln.cli.help import SNAKEMAKE_HELP, run_help, stage_names
from wordkiln.core.bundle import bundled
from wordkiln.core.cache import cached, is_writable
from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import read_config

CONFIG_FLAGS = ("--configfile", "--configfiles")
# These take every word that follows, but a stage's name is never a value of theirs.
GREEDY_FLAGS = (
    *("--config", "-C", "--quiet", "-q", "--sdm", "--software-deployment-method", "--logger"),
    *("--resources", "--default-resources", "--set-threads", "--set-resources"),
    *("--rerun-triggers", *CONFIG_FLAGS),
)
LAUNCH = "from wordkiln.cli.running.launch import main; main()"


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(run_help())
    else:
        _become_snakemake(["--help" if each == SNAKEMAKE_HELP else each for each in arguments])
    return 0


def _become_snakemake(arguments: list[str]) -> NoReturn:
    arguments = _with_stages_first(arguments)
    _check_overrides(arguments)
    if not is_writable(platformdirs.user_cache_path()):  # Snakemake cannot start without it
        os.environ["XDG_CACHE_HOME"] = str(Path(".snakemake/cache").absolute())
    # Without -P, a user's own random.py or token.py would stand in for Python's.
    snakemake = [sys.executable, "-P", "-c", LAUNCH]
    # Snakemake finds the default profile beside the Snakefile, and the Snakefile ./config.yaml.
    options = ["--snakefile", str(bundled("Snakefile")), *_with_clean_configs(arguments)]
    # A Ctrl-C now waits until the new program can answer it.
    signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    os.execv(sys.executable, [*snakemake, *options])


def _with_stages_first(arguments: list[str]) -> list[str]:
    """So that `--config KEY=VALUE hangman` means what it seems to."""
    stages, others, flag = [], [], ""
    for argument in arguments:
        flag = argument if argument.startswith("-") else flag
        if flag in GREEDY_FLAGS and argument in stage_names() and not Path(argument).is_file():
            stages.append(argument)
        else:
            others.append(argument)
    return [*stages, *others]


def _check_overrides(arguments: list[str]) -> None:
    """Snakemake would answer these with a traceback."""
    for place in (place for place, flag in enumerate(arguments) if flag in ("--config", "-C")):
        for entry in takewhile(lambda each: not each.startswith("-"), arguments[place + 1 :]):
            if not re.match(r"[\w-]+=", entry):
                raise UserError(
                    f"--config: '{entry}' is not KEY=VALUE. Name targets before --config, "
                    "and nest keys like this: --config 'firmware={board: nano}'"
                )


def _with_clean_configs(arguments: list[str]) -> Iterator[str]:
    """Snakemake reads `--configfile` itself, and takes less than we do in config.yaml."""
    names_configs = False
    for argument in arguments:
        flag, _, value = argument.partition("=")
        if flag in CONFIG_FLAGS and value:
            yield f"{flag}={_clean_copy(value)}"
        elif names_configs and not argument.startswith("-"):
            yield _clean_copy(argument)
            continue
        else:
            yield argument
        names_configs = argument in CONFIG_FLAGS


def _clean_copy(path: str) -> str:
    """In the cache, where a cluster's nodes find it too."""
    text = yaml.safe_dump(read_config(Path(path)), sort_keys=False).encode()
    name = f"configs/{hashlib.sha256(text).hexdigest()[:16]}"
    return str(
        cached(name, lambda draft: (draft / "config.yaml").write_bytes(text)) / "config.yaml"
    )
