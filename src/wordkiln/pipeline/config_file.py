"""Read a config file, refusing what YAML would silently misread."""

import re
from pathlib import Path
from typing import Any

import yaml

from wordkiln.core.errors import UserError
from wordkiln.core.text import read_text

MAX_BYTES = 1 << 20
MAX_VALUES = 100_000

NULL_TAG, MERGE_TAG = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"
LEADING_TABS = re.compile(r"^\t+", re.MULTILINE)


class TextLoader(yaml.SafeLoader):
    """Leaves each value as text for the schema to type, so that `language: no` stays Norwegian."""

    yaml_implicit_resolvers = {  # noqa: RUF012 (PyYAML's own way to configure a loader)
        first: [(tag, pattern) for tag, pattern in resolvers if tag in (NULL_TAG, MERGE_TAG)]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


def read_config(path: Path) -> dict[str, Any]:
    text = LEADING_TABS.sub(lambda tabs: "    " * len(tabs[0]), read_text(path, MAX_BYTES))
    try:
        _check_tree(yaml.compose(text, TextLoader), path)
        settings = yaml.load(text, TextLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(
            f"{path}, line {line}: is not valid YAML ({error.problem}). "
            "Check the indents, colons and quotes."
        ) from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError):
        raise UserError(f"{path}: is not plain YAML. Start again from `wordkiln init`.") from None
    if not isinstance(settings, dict | None):
        raise UserError(f"{path}: should hold `key: value` lines, with a space after each colon.")
    return settings or {}


def _check_tree(root: yaml.Node | None, path: Path) -> None:
    """Refuse a repeated key, which would hide the first, and aliases that multiply without end."""
    pending = [root]
    for _ in range(MAX_VALUES):
        if not pending:
            return
        node = pending.pop()
        if isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if isinstance(key, yaml.ScalarNode):
                    if key.value in seen:
                        raise UserError(
                            f"{path}, line {key.start_mark.line + 1}: '{key.value}' is given "
                            "twice. Join the two."
                        )
                    seen.add(key.value)
                pending.append(value)
        if len(pending) > MAX_VALUES:
            break
    raise UserError(f"{path}: is over the limit of {MAX_VALUES:,} values.")
