"""What a plain run makes. Each rule file adds its results, a section of the report at a time."""

from collections.abc import Callable, Iterable
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from wordkiln.core.fingerprint import fingerprint
from wordkiln.core.stage import Stage
from wordkiln.stages.catalog import STAGES

# The names that can be asked for, each with the stage that must be on.
STAGE_OF_NAME = {stage: stage for stage in STAGES} | {"play": "firmware"}


class PlannedSection(NamedTuple):
    files: list[str]
    settings: dict[str, Any]


class Plan:
    def __init__(self) -> None:
        self.sections: dict[tuple[str, str], PlannedSection] = {}
        # What to say, given the results' folder, at the end of a run that was asked for a file.
        self.advice: dict[Path, Callable[[Path], list[str]]] = {}
        # Results that would do harm if they were out of date, so a run that fails removes them.
        self.perishable: list[Path] = []
        # Results, or folders of them, that must stay as they are, each with the reason.
        self.held: dict[Path, str] = {}

    def add(self, stage: str, name: str, files: Iterable[str], **settings: Any) -> None:
        """Make `files`, and report on them. `name` is their dictionary, maze or the like.

        The section may read only those files. `settings` are its function's further arguments.
        """
        self.sections[stage, name] = PlannedSection(list(files), settings)

    @property
    def files(self) -> list[str]:
        return [file for section in self.sections.values() for file in section.files]

    def files_of(self, stage: str) -> list[str]:
        sections = (section for key, section in self.sections.items() if key[0] == stage)
        return [file for section in sections for file in section.files]

    def why_held(self, result: Path) -> str | None:
        return next((why for path, why in self.held.items() if result.is_relative_to(path)), None)


def section_code(stage: Stage) -> str:
    """The script imports a section by name, which its own fingerprint cannot follow."""
    module = find_spec(stage.section)
    assert module
    assert module.origin
    return fingerprint(Path(module.origin))
