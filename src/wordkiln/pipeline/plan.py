"""What a plain run makes. Each rule file adds its results, a section of the report at a time."""

from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.stage import Stage
from wordkiln.stages.catalog import STAGES

# Each stage by its folder under results/report/.
REPORTED = {stage.report_folder or stage.name: stage for stage in STAGES.values()}


class PlannedSection(NamedTuple):
    files: list[str]
    settings: dict[str, Any]


class Plan:
    def __init__(self) -> None:
        self.sections: dict[tuple[str, str], PlannedSection] = {}
        # What to say, given the results' folder, at the end of a run that was asked for a file.
        self.advice: dict[str, Callable[[Path], list[str]]] = {}

    def add(self, stage: str, name: str, files: Iterable[str], **settings: Any) -> None:
        """Make `files`, and report on them. `name` is their dictionary, maze or the like.

        The section may read only those files. `settings` are its function's further arguments.
        """
        folder = STAGES[stage].report_folder or stage
        self.sections[folder, name] = PlannedSection(list(files), settings)

    @property
    def files(self) -> list[str]:
        return [file for section in self.sections.values() for file in section.files]

    def files_of(self, stage: str) -> list[str]:
        return [file for key in self.sections_of(stage) for file in self.sections[key].files]

    def sections_of(self, stage: str) -> list[tuple[str, str]]:
        return [key for key in self.sections if REPORTED[key[0]].name == stage]


def section_code(stage: Stage) -> str:
    """The script imports a section by name, which its own fingerprint cannot follow."""
    module = find_spec(stage.section)
    assert module
    assert module.origin
    return fingerprint(Path(module.origin))
