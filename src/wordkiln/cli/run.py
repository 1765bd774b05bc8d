"""`wordkiln run`: Snakemake, on the bundled workflow, in the current folder."""

import os
from pathlib import Path

import platformdirs

from wordkiln.cli.help import SNAKEMAKE_HELP, run_help, stage_names
from wordkiln.cli.running.launch import launch
from wordkiln.core.bundle import bundled
from wordkiln.core.cache import is_writable

# These take every word that follows, but a stage's name is never a value of theirs.
GREEDY_FLAGS = (
    *("--config", "-C", "--quiet", "-q", "--sdm", "--software-deployment-method", "--logger"),
    *("--resources", "--default-resources", "--set-threads", "--set-resources"),
    *("--rerun-triggers", "--configfile", "--configfiles"),
)


def main(arguments: list[str]) -> int:
    if {"-h", "--help"} & set(arguments):
        print(run_help())
        return 0
    if not is_writable(platformdirs.user_cache_path()):  # Snakemake cannot start without it
        os.environ["XDG_CACHE_HOME"] = str(Path(".snakemake/cache").absolute())
    arguments = ["--help" if each == SNAKEMAKE_HELP else each for each in arguments]
    # Snakemake finds the default profile beside the Snakefile, and the Snakefile ./config.yaml.
    succeeded = launch(["--snakefile", str(bundled("Snakefile")), *_with_stages_first(arguments)])
    return 0 if succeeded else 1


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
