"""The mazes that come with wordkiln."""

from pathlib import Path

from wordkiln.core.bundle import bundled


def shipped_mazes() -> dict[str, Path]:
    return {path.stem: path for path in sorted(bundled("resources/mazes").glob("*.txt"))}
