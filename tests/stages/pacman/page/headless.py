"""Runs the browser's engine in Node."""

import json
import shutil
import subprocess
from dataclasses import asdict
from pathlib import Path

import pytest

from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.maze.reader import parse_maze, read_maze

MAZES = {
    "arcade": read_maze("arcade"),
    "crossroads": read_maze("crossroads"),
    **{
        name: parse_maze(drawing.replace("/", "\n"))
        for name, drawing in {
            "no house": "#########/#o..P...#/#.##.##.#/#.......#/#.##.##.#/#...#..o#/#########",
            "one ghost": "#######/#P....#/#.###.#/#....G#/#######",
            "side door": "#########/#.......#/#.#####.#/#.#   -.#/#.#####.#/#P.....o#/#########",
            "no walls": "P..../..o../...../.....",
            "dead ends": "#########/#.#.#.#.#/#...P...#/#.#.#.#o#/#########",
            "one row": "P" + "." * 70,
            "two wide": "P./../.#/../o./..",
            "one tile": "###/#P#/###",
        }.items()
    },
}


def arena_data(maze):
    return asdict(arena_of(maze))


def node(script, **given):
    """What a script beside this file prints. It reads `given` through given.js."""
    if not shutil.which("node"):
        pytest.skip("node is not on PATH")
    result = subprocess.run(
        ["node", Path(__file__).with_name(script)],
        input=json.dumps(given),
        capture_output=True,
        text=True,
    )
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
