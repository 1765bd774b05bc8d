"""The compression settings, as the rules need them."""

from collections.abc import Mapping
from typing import Any, TypedDict

from wordkiln.core.errors import errors_at
from wordkiln.core.stage import Settings
from wordkiln.library.codecs.word_list import check_subset_name
from wordkiln.library.targets.catalog import DEFAULT_TARGET, find_target
from wordkiln.library.targets.target import Target
from wordkiln.stages.schemas import load_schema


class Choices(TypedDict):
    """All that an encoding depends on, besides its words."""

    target: str
    clock_mhz: float | None
    max_lookup_ms: float
    subsets: list[str]


def check_settings(settings: Settings) -> None:
    stage = settings["compression"]
    for key, clock_mhz in (("target", None), ("clock_mhz", stage["clock_mhz"])):
        with errors_at(f"compression.{key}"):
            find_target(stage["target"], clock_mhz)
    names = list(stage["subsets"])
    for place, name in enumerate(names):
        with errors_at(f"compression.subsets.{name}"):
            check_subset_name(name, names[:place])


def library_choices(config: Mapping[str, Any]) -> Choices:
    stage = config["compression"]
    return Choices(
        target=stage["target"],
        clock_mhz=stage["clock_mhz"],
        max_lookup_ms=float(stage["max_lookup_ms"]),
        subsets=list(stage["subsets"]),
    )


def target_of(choices: Choices) -> Target:
    return find_target(choices["target"], choices["clock_mhz"])


def max_lookup_ms(config: Mapping[str, Any]) -> float:
    """The game's. It needs a limit even when the stage is off, or is set for another chip."""
    if (stage := config["compression"]) and target_of(library_choices(config)) == DEFAULT_TARGET:
        return float(stage["max_lookup_ms"])
    return float(load_schema("compression.yaml")["properties"]["max_lookup_ms"]["default"])
