"""`python docs/generate.py`: rewrite parts of the manual from the schemas."""

import importlib
import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordkiln.core.tables import Table
from wordkiln.pipeline.settings import settings_schema
from wordkiln.stages.catalog import STAGES

DOCS = Path(__file__).parent
MARK = "<!-- The rest is written by docs/generate.py. -->\n"


def result_tables() -> list[Table]:
    modules = (importlib.import_module(stage.tables) for stage in STAGES.values())
    found = (item for module in modules for item in vars(module).values())
    return list({table.path: table for table in found if isinstance(table, Table)}.values())


def _tables() -> Iterator[str]:
    for table in result_tables():
        yield f"\n## `{table.path}`\n\n{table.description}\n"
        yield "| Column | Type | Meaning |\n|---|---|---|"
        for field in table.schema:
            kind = str(field.type).replace("item: ", "").replace("<", " of ").rstrip(">")
            meaning = field.metadata[b"description"].decode()
            yield f"| `{field.name}` | {kind}{', or null' if field.nullable else ''} | {meaning} |"


def _settings() -> Iterator[str]:
    for name, section in settings_schema()["properties"].items():
        if name in ("dictionaries", "puzzles"):
            name, section = f"{name}.NAME", section["additionalProperties"]
        if "properties" in section:
            yield f"\n## `{name}`\n\n| Key | Default | Meaning |\n|---|---|---|"
            yield from _keys(section)
        elif "default" in section:
            yield f"\n## `{name}`\n\n{section['description']}"


def _keys(section: dict[str, Any], prefix: str = "") -> Iterator[str]:
    for key, part in section["properties"].items():
        choices = ", ".join(map(_as_typed, part.get("items", part).get("enum", [])))
        meaning = part["description"] + (f" Choices: {choices}." if choices else "")
        yield f"| `{prefix}{key}` | {_as_typed(part['default'])} | {meaning} |"
        if "properties" in part:
            yield from _keys(part, f"{key}.")


def _as_typed(value: object) -> str:
    return "`" + json.dumps(value).replace('"', "") + "`"


def pages() -> dict[Path, str]:
    generated = {DOCS / "tables.md": _tables(), DOCS / "configuration.md": _settings()}
    return {
        path: path.read_text(encoding="utf-8").partition(MARK)[0] + MARK + "\n".join([*lines, ""])
        for path, lines in generated.items()
    }


if __name__ == "__main__":
    for page, text in pages().items():
        page.write_text(text, encoding="utf-8")
