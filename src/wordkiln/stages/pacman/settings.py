"""The mazes behind the `pacman` settings."""

import re
from pathlib import Path
from typing import Any, NamedTuple

from wordkiln.core.errors import UserError, plain_errors
from wordkiln.stages.pacman.maze.reader import shipped_mazes
from wordkiln.stages.user_files import existing

KEY = "pacman.mazes"
# Snakemake reads {name} and <name> in a path as wildcards.
UNFIT_FOR_A_FOLDER = re.compile(r"^[.\s]|\s$|[/\\{}<>\x00-\x1f]|^$")


class MazeFile(NamedTuple):
    file: str
    reading: dict[str, Any]  # the keyword arguments of `read_maze`


@plain_errors()
def configured_mazes(entries: list[Any]) -> dict[str, MazeFile]:
    """Each maze by the name of its results folder."""
    mazes: dict[str, MazeFile] = {}
    for entry in entries:
        settings: dict[str, Any] = {"file": entry} if isinstance(entry, str) else entry
        file = settings["file"]
        name = settings.get("name") or Path(file.removesuffix(".gz")).stem
        if UNFIT_FOR_A_FOLDER.search(name):
            raise UserError(
                f"{KEY}: {name!r} cannot name a folder. "
                f"Give the maze a plain name, as in {{file: {file}, name: my-maze}}."
            )
        if name.casefold() in map(str.casefold, mazes):
            raise UserError(
                f"{KEY}: two mazes are named '{name}'. "
                f"Rename one, as in {{file: {file}, name: {name}-2}}."
            )
        reading = {
            "tunnels": settings.get("tunnels", True),
            "symbols": settings.get("symbols", {}),
            "start": tuple(settings["start"]) if settings.get("start") else None,
        }
        mazes[name] = MazeFile(file, reading)
    return mazes


@plain_errors()
def maze_path(maze: MazeFile) -> str:
    shipped = shipped_mazes()
    if maze.file in shipped:
        return str(shipped[maze.file])
    if re.fullmatch(r"\w+", maze.file) and not Path(maze.file).exists():
        raise UserError(
            f"{KEY}: {maze.file} is neither a file in {Path.cwd()} nor a built-in maze "
            f"({', '.join(shipped)})."
        )
    return existing(maze.file, KEY)
