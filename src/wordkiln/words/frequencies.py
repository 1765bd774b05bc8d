"""Count the letters, pairs and lengths of a dictionary."""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Mapping, Sequence
from operator import add, itemgetter
from typing import Any

from wordkiln.core.tables import Row
from wordkiln.words.language import NO_LANGUAGE, Language


def count_frequencies(
    words: Sequence[str], language: Language = NO_LANGUAGE
) -> dict[str, list[Row]]:
    """The rows of each table, by its name."""

    def written(counts: Counter[str]) -> dict[str, int]:
        return {language.written(letters): count for letters, count in counts.items()}

    words = sorted(language.letters_as_written("\n".join(words)).split("\n"), key=len)
    lengths = Counter(map(len, words))
    by_position = {
        index + 1: Counter(map(itemgetter(index), words[bisect_right(words, index, key=len) :]))
        for index in range(max(lengths))
    }
    letters: Counter[str] = sum(by_position.values(), Counter())
    firsts, seconds = "".join(word[:-1] for word in words), "".join(word[1:] for word in words)
    bigrams = Counter(map(add, firsts, seconds))
    distributions: list[tuple[str, int | None, Mapping[Any, int]]] = [
        ("letters", None, letters),
        *(("positions", position, counts) for position, counts in by_position.items()),
        ("bigrams", None, bigrams),
        ("lengths", None, lengths),
    ]
    return {
        "letters": _rows("letter", written(letters)),
        "positions": [
            {"position": position, **row}
            for position, counts in by_position.items()
            for row in _rows("letter", written(counts))
        ],
        "bigrams": _rows("bigram", written(bigrams)),
        "lengths": _rows("length", lengths),
        "entropy": [
            {"table": table, "position": position, "bits": entropy(counts)}
            for table, position, counts in distributions
        ],
    }


def entropy(counts: Mapping[Any, int]) -> float:
    """In bits, rounded so that the last digit of a machine's logarithm does not show."""
    total = sum(counts.values())
    return round(math.fsum(n / total * math.log2(total / n) for n in counts.values()), 9)


def _rows(key: str, counts: Mapping[Any, int]) -> list[Row]:
    total = sum(counts.values())
    return [{key: item, "count": n, "share": n / total} for item, n in sorted(counts.items())]
