"""What the workflow needs to know about codecs. The schemas have it, and are quick to load."""

from collections.abc import Mapping
from typing import Any

from wordkiln.pipeline.schema import load_schema

DEVICE_CODECS = [
    codec
    for codec in load_schema("firmware.yaml")["properties"]["codec"]["enum"]
    if codec != "auto"
]


def max_lookup_ms(config: Mapping[str, Any]) -> float:
    """The game needs a limit even when the compression stage is off."""
    if stage := config["compression"]:
        return float(stage["max_lookup_ms"])
    return float(load_schema("compression.yaml")["properties"]["max_lookup_ms"]["default"])
