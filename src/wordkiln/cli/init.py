"""`wordkiln init`: start a project in the current folder."""

import argparse
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import CONFIG_FILE, folder_config


def main(arguments: list[str]) -> int:
    argparse.ArgumentParser(
        prog="wordkiln init", description="Write a starter config.yaml in this folder."
    ).parse_args(arguments)
    if existing := folder_config():
        raise UserError(f"{existing}: is here already. Move it away to start afresh.")
    starter = bundled("config.yaml").read_bytes()
    Path(CONFIG_FILE).write_bytes(starter)
    print("Wrote config.yaml. Edit it if you like, then build everything with: wordkiln run")
    return 0
