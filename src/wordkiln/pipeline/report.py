"""Which sections the report has, and what each depends on."""

import re
from collections.abc import Iterable
from typing import Any

from wordkiln.targets.avr.boards import BOARDS

# In the report's order: where each stage keeps its results, and the name that they are for.
RESULT_PATHS = {
    "dictionary": r"(?:dictionaries|frequencies)/(?P<name>[^/.]+)",
    "compression": r"compression/(?P<name>[^/]+)/",
    "firmware": r"(?P<name>firmware)",
    "hangman": r"hangman/(?P<name>[^/]+)/",
    "pacman": r"pacman/(?P<name>[^/]+)/",
    "ruzzle": r"(?P<name>ruzzle)/",
}


def report_sections(targets: Iterable[str], folder: str) -> dict[tuple[str, str], list[str]]:
    """The results behind each section, by its stage and its dictionary or maze."""
    sections: dict[tuple[str, str], list[str]] = {}
    for stage, pattern in RESULT_PATHS.items():
        for target in targets:
            if match := re.search(f"(?:^|/){re.escape(folder)}/{pattern}", target):
                sections.setdefault((stage, match["name"]), []).append(target)
    return sections


def section_settings(config: dict[str, Any], stage: str) -> dict[str, Any]:
    """The few settings that a section mentions and no result table holds."""
    board = BOARDS[config["firmware"]["board"] if config["firmware"] else "uno"]
    match stage:
        case "compression":
            return {"board": board.title, "flash_limit": board.flash_limit}
        case "firmware":
            return {"board": board.title}
        case "hangman":
            return {"lives": config["hangman"]["lives"]}
    return {}
