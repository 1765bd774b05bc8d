"""What a plain run makes. Each rule file adds its results, a section of the report at a time."""

from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.stage import Stage
from wordkiln.stages import STAGES

# Each stage by its folder under results/report/.
REPORTED = {stage.report_folder or stage.name: stage for stage in STAGES.values()}


class PlannedSection(NamedTuple):
    files: list[str]
    settings: dict[str, Any]


class Plan:
    def __init__(self) -> None:
        self.sections: dict[tuple[str, str], PlannedSection] = {}

    def add(self, stage: str, name: str, files: Iterable[str], **settings: Any) -> None:
        """Make `files`, and report on them. `name` is their dictionary, maze or the like.

        The section may read only those files. `settings` are its function's further arguments.
        """
        folder = STAGES[stage].report_folder or stage
        self.sections[folder, name] = PlannedSection(list(files), settings)

    @property
    def files(self) -> list[str]:
        return [file for section in self.sections.values() for file in section.files]

    def files_of(self, stage: str, section_data: str) -> list[str]:
        """A stage's results, and its sections, which hold the headlines that end a run."""
        return [
            file
            for (folder, name), section in self.sections.items()
            if REPORTED[folder].name == stage
            for file in [*section.files, section_data.format(stage=folder, name=name)]
        ]


def section_code(stage: Stage) -> str:
    """The script imports a section by name, which its own fingerprint cannot follow."""
    module = find_spec(stage.section)
    assert module
    assert module.origin
    return fingerprint(Path(module.origin))
