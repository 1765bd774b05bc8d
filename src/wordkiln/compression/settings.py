"""The compression settings, as the rules need them."""

from collections.abc import Mapping
from typing import Any

from wordkiln.pipeline.schema import load_schema


def max_lookup_ms(config: Mapping[str, Any]) -> float:
    """The game needs a limit even when the compression stage is off."""
    if stage := config["compression"]:
        return float(stage["max_lookup_ms"])
    return float(load_schema("compression.yaml")["properties"]["max_lookup_ms"]["default"])
