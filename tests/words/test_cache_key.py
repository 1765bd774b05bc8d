from pathlib import Path

import pytest

from wordkiln.core.bundle import ROOT
from wordkiln.words import default
from wordkiln.words.cache_key import cache_key
from wordkiln.words.language import built_in_language

BUILDER = Path(default.__file__)


@pytest.mark.parametrize(
    ("edited", "is_built_again"),
    [
        ("resources/blocklists/es-children.txt", True),
        ("resources/fair/es.yaml", True),
        ("src/wordkiln/words/read/inflection.py", True),
        ("src/wordkiln/core/tables.py", True),
        ("resources/blocklists/en.txt", False),
        ("resources/languages/de.yaml", False),
        ("src/wordkiln/core/progress.py", False),
    ],
)
def test_only_an_edit_that_may_change_the_words_counts(monkeypatch, edited, is_built_again):
    before, read = cache_key(BUILDER, built_in_language("es")), Path.read_bytes
    monkeypatch.setattr(Path, "read_bytes", lambda x: b"" if x == ROOT / edited else read(x))
    assert (cache_key(BUILDER, built_in_language("es")) != before) == is_built_again
