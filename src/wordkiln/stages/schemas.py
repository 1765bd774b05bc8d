"""The schemas of the settings."""

from wordkiln.core.bundle import bundled
from wordkiln.core.schema import Schema, conform
from wordkiln.core.stage import Settings
from wordkiln.core.yaml_text import read_shipped_yaml


def load_schema(name: str) -> Schema:
    schema: Schema = read_shipped_yaml(bundled("workflow/schemas") / name)
    return schema


def stage_defaults(stage: str) -> Settings:
    defaults: Settings = conform({}, load_schema(f"{stage}.yaml"))
    return defaults
