"""Parse YAML, refusing what it would silently misread."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import yaml

from wordkiln.core.bundle import ROOT
from wordkiln.core.errors import UserError, errors_at
from wordkiln.core.text import read_text

MAX_VALUES = 100_000
MAX_DATA_FILE_BYTES = 20_000
NULL_TAG, MERGE_TAG = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"


class TextLoader(yaml.SafeLoader):
    """Leaves each value as text for the schema to type, so that `language: no` stays Norwegian."""

    yaml_implicit_resolvers = {  # noqa: RUF012 (PyYAML's own way to configure a loader)
        first: [(tag, pattern) for tag, pattern in resolvers if tag in (NULL_TAG, MERGE_TAG)]
        for first, resolvers in yaml.SafeLoader.yaml_implicit_resolvers.items()
    }


class ShippedLoader(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):  # type: ignore[misc]
    """Quick, since every run uses it. `!include PATH` stands for another of wordkiln's files."""


def read_shipped_yaml(path: Path) -> Any:
    """One of wordkiln's own files, which need no checks."""
    return yaml.load(path.read_bytes(), ShippedLoader)


ShippedLoader.add_constructor("!include", lambda _, node: read_shipped_yaml(ROOT / node.value))


def read_data_file(
    path: Path, schema_file: Path, prepare: Callable[[dict[str, Any]], dict[str, Any]] = dict
) -> Any:
    """A user's language or game file, checked against its schema once `prepare` has seen it.

    A key may be in any case, and one with nothing under it counts as absent.
    """
    from wordkiln.core.schema import conform  # slow to import, and only users' files need it

    text = read_text(path, MAX_DATA_FILE_BYTES).expandtabs(2)
    document = parse_yaml(text, path, may_repeat=str.isdigit)
    sections = {str(key).lower(): value for key, value in document.items()}
    if len(sections) < len(document):
        raise UserError(f"{path}: a key is given twice, in different cases. Join the two.")
    schema = read_shipped_yaml(schema_file)
    given = {key: item for key, item in sections.items() if item or key not in schema["properties"]}
    with errors_at(path):
        return conform(prepare(given), schema)


def parse_yaml(
    text: str, path: Path, may_repeat: Callable[[str], bool] = lambda _: False
) -> dict[str, Any]:
    """A user's `key: value` lines. A key that `may_repeat` gets a list of all its values."""
    try:
        loader = TextLoader(text)
        root = loader.get_single_node()
        _check_tree(root, path, may_repeat)
        document = root and loader.construct_document(root)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise UserError(
            f"{path}, line {line}: is not valid YAML ({error.problem}). "
            "Check the indents, colons and quotes."
        ) from None
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, RecursionError):
        raise UserError(f"{path}: is not plain YAML. Write simple `key: value` lines.") from None
    if not isinstance(document, dict | None):
        raise UserError(f"{path}: should hold `key: value` lines, with a space after each colon.")
    return document or {}


def _check_tree(root: yaml.Node | None, path: Path, may_repeat: Callable[[str], bool]) -> None:
    """Refuse aliases that multiply without end, and let no repeated key hide the first."""
    pending = [root]
    for _ in range(MAX_VALUES):
        if not pending:
            return
        node = pending.pop()
        if isinstance(node, yaml.SequenceNode):
            pending += node.value
        elif isinstance(node, yaml.MappingNode):
            pending += [value for _, value in node.value]
            _join_repeats(node, path, may_repeat)
        if len(pending) > MAX_VALUES:
            break
    raise UserError(f"{path}: is over the limit of {MAX_VALUES:,} values.")


def _join_repeats(mapping: yaml.MappingNode, path: Path, may_repeat: Callable[[str], bool]) -> None:
    entries: dict[object, tuple[yaml.Node, yaml.Node]] = {}
    for key, value in mapping.value:
        name = key.value if isinstance(key, yaml.ScalarNode) else key
        if name not in entries:
            entries[name] = key, value
        elif isinstance(name, str) and may_repeat(name):
            items = [*_items(entries[name][1]), *_items(value)]
            entries[name] = key, yaml.SequenceNode(TextLoader.DEFAULT_SEQUENCE_TAG, items)
        else:
            line = key.start_mark.line + 1
            raise UserError(f"{path}, line {line}: '{name}' is given twice. Join the two.")
    mapping.value = list(entries.values())


def _items(node: yaml.Node) -> list[yaml.Node]:
    return node.value if isinstance(node, yaml.SequenceNode) else [node]
