"""Read a user's settings, layer them over the defaults, and check them."""

import difflib
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.schema import Schema, conform
from wordkiln.core.stage import Settings
from wordkiln.core.text import read_text
from wordkiln.core.yaml_text import parse_yaml
from wordkiln.stages.catalog import STAGES
from wordkiln.stages.schemas import load_schema

CONFIG_FILE = "config.yaml"
# What people and their editors make of that name.
LIKE_CONFIG_FILE = re.compile(r"config\.ya?ml(\.txt)?", re.IGNORECASE)
MAX_BYTES = 1 << 20
LEADING_TABS = re.compile(r"^\t+", re.MULTILINE)
OUR_PATHVARS = ("results", "logs")
OTHER_SNAKEMAKE_PATHVARS = ("benchmarks", "reports", "resources", "stats", "temp")


def settings_schema() -> Schema:
    """The keys of workflow/schemas/config.yaml, and each stage's schema under its name."""
    schema = load_schema("config.yaml")
    schema["properties"] |= {name: load_schema(f"{name}.yaml") for name in STAGES}
    return schema


def merge(base: Any, override: Any) -> Any:
    """Mappings merge key by key; anything else, a list too, is replaced."""
    if not (isinstance(base, Mapping) and isinstance(override, Mapping)):
        return override
    return {**base, **{key: merge(base.get(key), value) for key, value in override.items()}}


def read_config(path: Path) -> dict[str, Any]:
    text = LEADING_TABS.sub(lambda tabs: "    " * len(tabs[0]), read_text(path, MAX_BYTES))
    return parse_yaml(text, path)


def folder_config() -> Path | None:
    """This folder's config.yaml, by that name or one like it."""
    found = sorted(path for path in Path().iterdir() if LIKE_CONFIG_FILE.fullmatch(path.name))
    found = [path for path in found if path.name == CONFIG_FILE or _holds_our_settings(path)]
    if len(found) > 1:
        names = " and ".join(map(str, found))
        raise UserError(
            f"{names} both hold settings. Join them in {CONFIG_FILE}, and keep it alone."
        )
    return found[0] if found else None


def with_folder_config(overrides: Settings) -> Settings:
    """The folder's settings, if it has any, under what `--configfile` and `--config` gave."""
    path = folder_config()
    layered: Settings = merge(read_config(path) if path else {}, overrides)
    return layered


def load_settings(given: Mapping[str, Any]) -> Settings:
    """Every key, with its default where the user gave none. Raises UserError at the first fault."""
    schema = settings_schema()
    sections = {name: schema["properties"][name] for name in STAGES}
    # For a stage that cannot be off, null is a heading with all its lines commented out.
    always_on = [name for name, section in sections.items() if "null" not in section["type"]]
    given = {**given, **{name: {} for name in always_on if given.get(name) is None}}
    defaults = {name: section["default"] for name, section in sections.items()}
    settings: Settings = conform(merge(defaults, given), schema)
    for name, stage in STAGES.items():
        if settings[name] is not None:
            stage.check_settings(settings)
    _check_pathvars(settings.get("pathvars", {}))
    return settings


def portable(settings: Settings) -> Settings:
    """As the results record them, which is the same wherever the project and its files lie."""

    def without_folders(value: Any) -> Any:
        if isinstance(value, Mapping):
            return {key: without_folders(item) for key, item in value.items()}
        if isinstance(value, list):
            return list(map(without_folders, value))
        return (
            Path(value).name if isinstance(value, str) and value.startswith(("/", "~")) else value
        )

    return {key: without_folders(value) for key, value in settings.items() if key != "pathvars"}


def _holds_our_settings(path: Path) -> bool:
    """A config.yml may be another program's. Beside a config.yaml, that is the likelier case."""
    ours, is_alone = list(settings_schema()["properties"]), not Path(CONFIG_FILE).exists()
    try:
        keys = list(map(str, read_config(path)))
    except UserError:
        return (
            is_alone
            and path.is_file()
            and any(f"{key}:".encode() in path.read_bytes() for key in STAGES)
        )
    return any(difflib.get_close_matches(key, ours, cutoff=0.8 if is_alone else 1) for key in keys)


def _check_pathvars(pathvars: dict[str, str]) -> None:
    """Any name is Snakemake's to take, since one may stand in another or serve another workflow."""
    for name, folder in pathvars.items():
        pathvars[name] = Path(folder).expanduser().as_posix()  # with no stray slash
        if name in OUR_PATHVARS or any(f"<{name}>" in other for other in pathvars.values()):
            continue
        nearest = difflib.get_close_matches(name, OUR_PATHVARS, n=1, cutoff=0.7)
        if nearest and nearest[0] not in pathvars and name not in OTHER_SNAKEMAKE_PATHVARS:
            raise UserError(f"pathvars.{name}: is not a setting. Did you mean '{nearest[0]}'?")
        log.warning(f"pathvars.{name}: moves nothing of wordkiln's. It uses `results` and `logs`.")
