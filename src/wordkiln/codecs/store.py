"""An encoding as JSON, so that the rules which need it share one training."""

import json
from dataclasses import asdict
from pathlib import Path

from wordkiln.codecs.encoding import Cost, Encoding, FlashTable
from wordkiln.codecs.word_list import WordList


def write_encoding(encoding: Encoding, path: Path) -> None:
    record = {
        "codec": encoding.codec,
        "predicted": {name: int(value) for name, value in asdict(encoding.predicted).items()},
        "alphabet": encoding.words.alphabet,
        "constants": {name: int(value) for name, value in encoding.constants.items()},
        "block_starts": list(map(int, encoding.block_starts)),
        "reads_text": encoding.reads_text,
        "tables": [
            vars(table) | {"values": list(map(int, table.values))} for table in encoding.tables
        ],
        "decoder": encoding.decoder,
        "order": list(encoding.order),
    }
    path.write_text(json.dumps(record, ensure_ascii=False, separators=(",", ":")), "utf-8")


def read_encoding(path: Path) -> Encoding:
    record = json.loads(path.read_text("utf-8"))
    record["words"] = WordList(tuple(sorted(record["order"])), record.pop("alphabet"))
    record["tables"] = [FlashTable(**table) for table in record["tables"]]
    record["predicted"] = Cost(**record["predicted"])
    return Encoding(**record)
