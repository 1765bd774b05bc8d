"""`wordkiln run`: Snakemake, on the bundled workflow, in the current folder."""

import hashlib
import os
import re
import sys
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

import platformdirs
import yaml

from wordkiln.core.bundle import bundled
from wordkiln.core.cache import cached, is_writable
from wordkiln.core.errors import UserError
from wordkiln.pipeline.config_file import read_config

CONFIG_FLAGS = ("--configfile", "--configfiles")
# As `-m snakemake`, but its usage and errors go by our name and not by __main__.py.
SNAKEMAKE = (
    "import sys, wordkiln.core.process as process; process.collect_garbage_seldom(); "
    "import snakemake.cli; sys.argv[0] = 'wordkiln run'; snakemake.cli.main()"
)


def main(arguments: list[str]) -> int:
    _check_overrides(arguments)
    if not is_writable(platformdirs.user_cache_path()):  # Snakemake cannot start without it
        os.environ["XDG_CACHE_HOME"] = str(Path(".snakemake/cache").absolute())
    # Without -P, a user's own random.py or token.py would stand in for Python's.
    snakemake = [sys.executable, "-P", "-c", SNAKEMAKE]
    # Snakemake finds the default profile beside the Snakefile, and the Snakefile ./config.yaml.
    options = ["--snakefile", str(bundled("Snakefile")), *_with_clean_configs(arguments)]
    os.execv(sys.executable, [*snakemake, *options])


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
