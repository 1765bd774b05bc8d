"""What a stage tells the rest of wordkiln about itself."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

Settings = dict[str, Any]


class Command(NamedTuple):
    summary: str
    module: str
    """It has `main(arguments)`, which returns the exit status."""


class Caption(NamedTuple):
    title: str
    text: str


@dataclass(frozen=True, kw_only=True)
class Stage:
    """Modules are given by name, so that every run and command can load this quickly."""

    name: str
    """Its key in the settings, and the name of its rule file and its schema."""
    title: str
    tables: str
    """The module that declares its result tables."""
    section: str
    """The module whose `report_section(results, **settings)` gives a `Section`."""
    captions: Mapping[str, Caption] = field(default_factory=dict)
    """For each kind of `Picture` in that section."""
    commands: Mapping[str, Command] = field(default_factory=dict)
    check_settings: Callable[[Settings], None] = lambda settings: None
    """Raises UserError for a fault that a schema cannot express. It may tidy values in place."""
