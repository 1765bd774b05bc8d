"""An encoding as JSON, so that the rules which need it share one training."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Any

from wordkiln.library.codecs.encoding import CodecLayer, Cost, Encoding, FlashTable, Queries
from wordkiln.library.codecs.word_list import WordList


def write_encoding(encoding: Encoding, path: Path) -> None:
    text = json.dumps(_record(encoding), ensure_ascii=False, separators=(",", ":"))
    path.write_text(text, "utf-8")


def read_encoding(path: Path) -> Encoding:
    return _encoding(json.loads(path.read_text("utf-8")))


def _record(encoding: Encoding) -> dict[str, Any]:
    record: dict[str, Any] = {
        "codec": encoding.codec,
        "predicted": {name: int(value) for name, value in asdict(encoding.predicted).items()},
        "alphabet": encoding.words.alphabet,
        "constants": {name: int(value) for name, value in encoding.constants.items()},
        "block_starts": list(map(int, encoding.block_starts)),
        "reads_text": encoding.reads_text,
        "tables": _table_records(encoding.tables),
        "queries": vars(encoding.queries) | {"tables": _table_records(encoding.queries.tables)},
        "decoder": encoding.decoder,
        "order": list(encoding.order),
    }
    if encoding.inline_data_bytes:
        record["inline_data_bytes"] = encoding.inline_data_bytes
    if encoding.words.numbering:
        record["numbering"] = encoding.words.numbering
    if encoding.words.subsets:
        record["subsets"] = encoding.words.subsets
    if layer := encoding.layer:
        record["layer"] = vars(layer) | {"inner": _record(layer.inner)}
    return record


def _table_records(tables: Iterable[FlashTable]) -> list[dict[str, Any]]:
    return [vars(table) | {"values": list(map(int, table.values))} for table in tables]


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
