"""`wordkiln init`: start a project in the current folder."""

import argparse
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError


def main(arguments: list[str]) -> int:
    argparse.ArgumentParser(
        prog="wordkiln init", description="Write a starter config.yaml in this folder."
    ).parse_args(arguments)
    starter = bundled("config.yaml").read_bytes()
    try:
        with Path("config.yaml").open("xb") as file:
            file.write(starter)
    except FileExistsError:
        raise UserError("config.yaml: is here already. Move it away to start afresh.") from None
    print("Wrote config.yaml. Edit it if you like, then build everything with: wordkiln run")
    return 0
