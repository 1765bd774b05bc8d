import pyarrow.parquet as pq
import pytest

from wordkiln.stages.ruzzle.captures import gather
from wordkiln.stages.ruzzle.tables import WORDS


def rows(capture, count):
    shared = {
        "capture": capture,
        "round": 1,
        "word": "at",
        "path": [0, 1],
        "sure": True,
        "scowl_size": None,
    }
    return [shared | {"score": score} for score in range(count)]


@pytest.mark.parametrize(("counts", "groups"), [([], 1), ([0, 0], 1), ([2, 0, 3, 4, 1], 2)])
def test_tables_are_joined_a_few_rows_at_a_time(tmp_path, monkeypatch, counts, groups):
    monkeypatch.setattr(gather, "ROWS_AT_ONCE", 5)
    parts = {tmp_path / f"{at}.parquet": rows(str(at), count) for at, count in enumerate(counts)}
    for path, part in parts.items():
        WORDS.write_rows(path, part)
    gather.gather(WORDS, parts, joined := tmp_path / "words.parquet")
    assert WORDS.read_rows(joined) == [row for part in parts.values() for row in part]
    assert pq.read_schema(joined).field("score").metadata == WORDS.schema.field("score").metadata
    assert pq.read_metadata(joined).num_row_groups == groups
