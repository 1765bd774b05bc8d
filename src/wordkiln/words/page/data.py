"""What a page needs to list a dictionary's words, and to say why one is missing."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from typing import Any

from wordkiln.core.tables import Columns
from wordkiln.words.blocklist import blocked_words
from wordkiln.words.fair.reasons import UNJUDGED
from wordkiln.words.filter import Filter
from wordkiln.words.language import UNPLAYED
from wordkiln.words.letters import FINAL_FORMS, MAX_WORD_LENGTH, PLAIN_FORMS
from wordkiln.words.page.familiarity import familiarity, table_terms
from wordkiln.words.page.packing import pack_texts, pack_values
from wordkiln.words.phrases import ANY_MARK, PLAIN_MARKS
from wordkiln.words.scowl import Scowl, first_lists

MOST_ROWS = 400_000  # of one dictionary's words, and as many of its dropped entries
# What nobody can type into a search box is left out. Its accents may be characters of their own.
TYPABLE = re.compile(rf"[^\0-\x1f]{{1,{2 * MAX_WORD_LENGTH}}}")


def rows_held(dictionary: Columns) -> Sequence[int]:
    """All of its rows, or those of the commonest words, and then of the shortest."""
    rows = range(len(dictionary["length"]))
    if len(rows) <= MOST_ROWS:
        return rows
    counts, zipfs, lengths = (dictionary[name] for name in ("count", "zipf", "length"))
    ranked = sorted(rows, key=lambda row: (-(counts[row] or 0), -(zipfs[row] or 0), lengths[row]))
    return sorted(ranked[:MOST_ROWS])


def only_rows(columns: Columns, rows: Sequence[int]) -> Columns:
    return {name: [column[row] for row in rows] for name, column in columns.items()}


def table_values(dictionary: Columns, *, has_hangman: bool = False) -> dict[str, Any]:
    """For web/report/words/table.html, which shows only the controls that can do something."""
    terms = table_terms(dictionary)
    return {
        "has_hangman": has_hangman,
        "has_familiarity": "How familiar" in terms,
        "has_base_forms": any(dictionary["lemma"]),
        "has_unfair": "Fair answer" in terms,
        "has_phrases": any(map(ANY_MARK.search, dictionary["word"])),
        "shortest": min(dictionary["length"]),
        "longest": max(dictionary["length"]),
        "total": len(dictionary["length"]),
        "most_rows": MOST_ROWS,
    }


def words_data(dictionary: Columns, rules: Filter) -> dict[str, Any]:
    held = only_rows(dictionary, rows_held(dictionary))
    words, lemmas = held["word"], held["lemma"]
    is_unfit = replace(rules, blocklist="children").holds_blocked
    columns = {name: held[name] for name in ("length", "source", "zipf", "scowl_size")} | {
        "familiarity": list(map(familiarity, held["zipf"], held["scowl_size"])),
        "base_form": [lemma and lemma == word for word, lemma in zip(words, lemmas, strict=True)],
        "for_children": [not is_unfit(word) for word in words],
        "unfair": [None if reason == UNJUDGED else reason for reason in held["unfair"]],
    }
    return {
        "total": len(dictionary["word"]),
        "words": pack_texts(words),
        "columns": {name: pack_values(column) for name, column in columns.items()},
        "spelling": {
            "language": rules.language.base_code,
            "hasDotlessI": "ı" in rules.alphabet + rules.language.alphabet,
            "letters": "".join(sorted(set("".join(words)))),
            "playsAs": rules.language.plays_as | FINAL_FORMS,
            "longLetters": rules.language.long_letters,
            "marks": "".join(map(chr, UNPLAYED)),
            "plainMarks": PLAIN_MARKS,
            "plainForms": PLAIN_FORMS,
            "accents": "".join(filter(unicodedata.combining, map(chr, range(0x300, 0x10000)))),
        },
    }


def dropped_data(dropped: Columns, remedy: Callable[[str, str], str]) -> dict[str, Any]:
    """`remedy` takes an entry's reason and its source."""
    rows = [
        row
        for row, (entry, reason) in enumerate(zip(dropped["entry"], dropped["reason"], strict=True))
        if reason != "duplicate" and TYPABLE.fullmatch(entry)
    ]
    held = only_rows(dropped, rows[:MOST_ROWS])
    return {
        "isWhole": len(rows) <= MOST_ROWS,
        "entries": pack_texts(held["entry"]),
        "sources": pack_values(held["source"]),
        "reasons": pack_values(held["reason"]),
        "remedies": pack_values(list(map(cache(remedy), held["reason"], held["source"]))),
        "lineSteps": pack_values([line - last for last, line in pairwise([0, *held["line"]])]),
    }


def filter_data(rules: Filter) -> dict[str, Any]:
    """What would drop a word even if its list were read."""
    blocked = blocked_words(rules.language, rules.blocklist)
    return {
        "shortest": rules.min_length,
        "longest": rules.max_length or MAX_WORD_LENGTH,
        "blockedWords": pack_texts(sorted(blocked.words)),
        "blockedStems": pack_texts(blocked.stems),
    }


def scowl_data(scowl: Scowl) -> dict[str, Any]:
    lists = first_lists(scowl)
    words = sorted(filter(TYPABLE.fullmatch, lists))
    return {"words": pack_texts(words), "lists": pack_values([lists[word] for word in words])}
