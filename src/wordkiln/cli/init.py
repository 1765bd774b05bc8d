"""`wordkiln init`: start a project in the current folder."""

import argparse
import json
import os
import re
import shlex
from importlib.metadata import distribution
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.core.text import write_text
from wordkiln.core.wording import listed
from wordkiln.pipeline.settings import CONFIG_FILE, folder_config

WORKFLOW_FILE = Path(".github/workflows/wordkiln.yaml")
VENDOR = "vendor/wordkiln"
# Snakemake takes the first of these that it finds, so a new file would hide the user's.
SNAKEFILES = ("Snakefile", "snakefile", "workflow/Snakefile", "workflow/snakefile")


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        prog="wordkiln init",
        description="Write a starter config.yaml and a Snakefile. No file is overwritten.",
    )
    parser.add_argument(
        "--ci", action="store_true", help="also a GitHub workflow that publishes the results"
    )
    snakefile = next(filter(os.path.lexists, SNAKEFILES), SNAKEFILES[0])
    files = {
        Path(folder_config() or CONFIG_FILE): _text(bundled("config.yaml")),
        Path(snakefile): _text(bundled("resources/project/Snakefile")),
    }
    if not os.path.lexists(snakefile):  # a profile would change how a user's own workflow runs
        files[Path("profiles/default/config.yaml")] = _text(bundled("profiles/default/config.yaml"))
    fetch = _fetch_commands()
    if parser.parse_args(arguments).ci:
        files[WORKFLOW_FILE] = _workflow(fetch)

    kept = [path for path in files if os.path.lexists(path)]
    if not (new := [path for path in files if path not in kept]):
        raise UserError(f"{listed(map(str, kept))} are here already. Move them to start afresh.")
    for path in new:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_text(path, files[path])
    print(f"Wrote {listed(map(str, new))}.")
    if kept:
        print(f"Kept your {listed(map(str, kept))}.")
    if WORKFLOW_FILE in new:
        if not fetch:
            print(f"The workflow needs wordkiln's repository: git submodule add URL {VENDOR}")
        print("On GitHub, under Settings and Pages, choose GitHub Actions as the source.")
    print("Edit the settings if you like, then build everything with: wordkiln run")
    return 0


def _text(path: Path) -> str:
    return path.read_text(encoding="utf-8")


def _workflow(fetch: list[str]) -> str:
    return re.sub(
        r"( +)FETCH\n",
        lambda place: "".join(f"{place[1]}{command}\n" for command in fetch),
        _text(bundled("resources/project/pages.yaml")),
    )


def _fetch_commands() -> list[str]:
    """Those that get this very commit, if it was installed from a public git address."""
    origin = json.loads(distribution("wordkiln").read_text("direct_url.json") or "{}")
    commit = origin.get("vcs_info", {}).get("commit_id")
    if not commit or not re.fullmatch(r"https://[\w./~:-]+", origin["url"]):
        return []
    clone = ["git", "clone", "--quiet", origin["url"], VENDOR]
    return [shlex.join(clone), shlex.join(["git", "-C", VENDOR, "checkout", "--quiet", commit])]
