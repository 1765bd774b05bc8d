"""Each how-to works when it is followed to the letter.

A `yaml` block is config.yaml, and an `sh` block is run. A `console` block needs hardware.
"""

import re
import shlex

import openpyxl
import pandas as pd
import pytest

from tests.handheld.console import Console
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.slow


def page(name):
    return (ROOT / f"docs/how-to/{name}.md").read_text(encoding="utf-8")


def follow(project, text):
    """Yields after each block of commands."""
    for kind, block in re.findall(r"```(\w+)\n(.*?)```", text, re.S):
        if kind == "yaml":
            project.write("config.yaml", block)
        elif kind == "sh":
            for line in block.splitlines():
                program, *arguments = shlex.split(line, comments=True)
                {"./run": project.run, "wordkiln": project.wordkiln}[program](*arguments)
            yield


def test_a_teacher_goes_from_a_spreadsheet_to_both_pages_and_the_chip(project):
    text = page("teacher")
    rows = re.findall(r"^\| (\w+) \| (\w+) \|$", text, re.M)
    workbook = openpyxl.Workbook()
    for word, week in rows:
        workbook.active.append([word, int(week) if week.isdigit() else week])
    workbook.save(project.folder / "palabras.xlsx")
    words = sorted(word for word, _ in rows[1:])

    steps = follow(project, text)
    pages = set()
    for _ in range(2):
        next(steps)
        pages.add((project.results / "play.html").read_text(encoding="utf-8"))
        assert list(pd.read_parquet(project.results / "dictionaries/clase.parquet").word) == words
        assert pd.read_parquet(project.results / "firmware/dropped.parquet").empty
    assert len(pages) == 2
    assert all('<html lang="es"' in each for each in pages)

    assert len(list(steps)) == 1
    assert "keypad_shield\n" in (project.results / "firmware/project/platformio.ini").read_text()
    console = Console((project.results / "firmware.hex").read_text(), "keypad_shield")
    assert console.top.startswith("pulsa")
