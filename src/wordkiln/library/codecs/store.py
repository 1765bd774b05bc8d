"""An encoding as JSON, so that the rules which need it share one training."""

import json
from collections.abc import Iterable
from dataclasses import is_dataclass
from pathlib import Path
from typing import Any

from wordkiln.library.codecs.encoding import CodecLayer, Cost, Encoding, FlashTable, Queries
from wordkiln.library.codecs.word_list import WordList


def write_encoding(encoding: Encoding, path: Path) -> None:
    text = json.dumps(encoding, default=_plain, ensure_ascii=False, separators=(",", ":"))
    path.write_text(text, "utf-8")


def read_encoding(path: Path) -> Encoding:
    return _encoding(json.loads(path.read_text("utf-8")))


def _plain(value: Any) -> Any:
    """What JSON holds in place of a value that it has no type for."""
    if isinstance(value, Encoding):
        # `order` has the words themselves.
        listed = {name: getattr(value.words, name) for name in ("alphabet", "numbering", "subsets")}
        return {name: field for name, field in vars(value).items() if name != "words"} | listed
    if is_dataclass(value):
        return vars(value)
    return list(value) if isinstance(value, Iterable) else int(value)


def _encoding(record: dict[str, Any]) -> Encoding:
    words, numbering = tuple(sorted(record["order"])), tuple(record.pop("numbering", ()))
    subsets = {name: tuple(members) for name, members in record.pop("subsets", {}).items()}
    record["words"] = WordList(words, record.pop("alphabet"), numbering, subsets=subsets)
    if layer := record.get("layer"):
        record["layer"] = CodecLayer(**layer | {"inner": _encoding(layer["inner"])})
    queries = record["queries"]
    for part in (record, queries):
        part["tables"] = [FlashTable(**table) for table in part["tables"]]
    record["queries"] = Queries(**queries)
    record["predicted"] = Cost(**record["predicted"])
    return Encoding(**record)
