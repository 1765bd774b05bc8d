"""Why a word is in a dictionary, or is not.

web/report/words/explain.js takes the same steps in the report, with the sentences that stand here.
"""

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.core.errors import UserError
from wordkiln.core.tables import Row, arrow_array
from wordkiln.words.default import default_dictionary
from wordkiln.words.fair.reasons import DROPPED_AS, REASONS, UNJUDGED
from wordkiln.words.language import Language
from wordkiln.words.letters import MAX_WORD_LENGTH, fold, is_letters
from wordkiln.words.queries.search import Query, search_table
from wordkiln.words.scowl import ANY_LIST, ListName, find_scowl, first_lists
from wordkiln.words.tables import DICTIONARY, DROPPED

SENTENCES = {
    "included": "{word} is in {name}.",
    "respelled": "{word} is in {name}, spelled {spelling}.",
    "from_scowl": "SCOWL has it from size {size}.",
    "from_source": "It comes from {source}.",
    "missing": "{typed} is not in {name}.",
    "dropped": "{source} has {entry} on line {line}, but {fault}.",
    "unlisted": "None of the lists that it was made from has it.",
    "not_in_scowl": "No list of SCOWL's has it, of any size or spelling.",
}
# What is wrong with an entry, by its reason in dropped.parquet.
FAULTS = {
    "capital": "its capital marks it as a name",
    "apostrophe": "it has an apostrophe",
    "not_letters": "it is not all letters",
    "outside_alphabet": "it has a letter outside the alphabet",
    "too_short": "it is too short",
    "too_long": "it is too long",
    "abbreviation": "it is an abbreviation",
    "blocklist": "it is on the blocklist",
    "excluded": "it is on a list of words to leave out",
    "inflected": "it is not a base form",
    "rare": "it is too rare",
    **{DROPPED_AS[reason]: f"it is not a fair answer: {why}" for reason, why in REASONS.items()},
}
# SCOWL's lists that no dictionary reads, by their kind: the reason, and what they hold.
UNREAD_KINDS = {
    "upper": ("capital", "words that are written with a capital"),
    "proper-names": ("capital", "names"),
    "abbreviations": ("abbreviation", "abbreviations"),
    "contractions": ("apostrophe", "contractions"),
    "roman-numerals": ("not_a_word", "Roman numerals"),
    "hacker": ("not_a_word", "programmers' jargon"),
}


class _Verdict(NamedTuple):
    word: str
    included: bool
    reason: str | None
    """None if it is in. Else as in dropped.parquet, or what kept its list from being read."""
    source: str | None
    """The list that has it, if any does."""
    explanation: str


class Why(_Verdict):
    unfair: str | None = None
    """For a word that is in, as in its table. It is no field, as programs unpack five."""


def why_in_list(typed: str, words: Collection[str], name: str, language: Language) -> Why:
    from wordkiln.words.fair.judge import unfair_reasons  # a table has its words judged already

    if (word := language.lower(_checked(typed))) in words:
        unfair = unfair_reasons([word], language)[word]
        return _included(word, name, f"{word} is in {name}.", unfair)
    return Why(word, False, "unlisted", None, f"{word} is not among the words of {name}.")


def why_in_dictionary(typed: str, dictionary: str, language: Language) -> Why:
    """Reads the dropped.parquet that lies by its table, and SCOWL's unread lists if need be."""
    table, name = default_dictionary(dictionary, language), dictionary
    if name == "standard" and language.is_other_than_english:
        name = f"the {language.name} lexicon"
    typed = _checked(typed)
    word = language.lower(typed)
    sizes: set[int] = set()
    spellings = [word]

    def narrow(rows: pa.Table) -> pa.Table:
        """A lexicon has a million rows, and at most two of them matter."""
        sizes.update(pc.unique(rows["scowl_size"]).drop_null().to_pylist())
        used = (x for x in set(word) if pc.any(pc.match_substring(rows["word"], x)).as_py())
        spellings.append(word if word.isascii() else fold(word, "".join(used)))
        return rows.filter(pc.is_in(rows["word"], arrow_array(spellings, pa.string())))

    columns = DICTIONARY.read(table, "word", "source", "scowl_size", "unfair", narrow=narrow)
    held = {spelling: rest for spelling, *rest in zip(*columns.values(), strict=True)}

    def included(spelling: str) -> Why:
        source, size, unfair = held[spelling]
        verdict = SENTENCES["included" if spelling == word else "respelled"]
        text = f"{verdict} {SENTENCES['from_scowl' if size else 'from_source']}".format(
            word=word, name=name, spelling=spelling, size=size, source=source
        )
        return _included(word, source, text, unfair)

    def excluded(reason: str, source: str | None, cause: str) -> Why:
        verdict = SENTENCES["missing"].format(typed=typed, name=name)
        return Why(word, False, reason, source, f"{verdict} {cause}")

    for spelling in dict.fromkeys(spellings):
        if spelling in held:
            return included(spelling)
        dropped = _dropped(spelling, table.with_suffix("") / "dropped.parquet", language)
        if row := next(dropped, None):
            details = row | {"line": f"{row['line']:,}", "fault": FAULTS[row["reason"]]}
            return excluded(row["reason"], row["source"], SENTENCES["dropped"].format_map(details))
    is_plain = language.plays_as and is_letters(word)  # as a player types árbol
    if is_plain and (alike := search_table(table, Query(pattern=word, limit=1), language)):
        return why_in_dictionary(alike[0].word, dictionary, language)
    if not sizes:
        return excluded("unlisted", None, SENTENCES["unlisted"])
    if not (found := first_lists(find_scowl(names=ANY_LIST)).get(fold(word, ""))):
        return excluded("unlisted", None, SENTENCES["not_in_scowl"])
    reason, cause = why_unread(found, max(sizes))
    return excluded(reason, found, cause)


def why_unread(name: str, size_read: int) -> tuple[str, str]:
    """What kept one of SCOWL's lists out of a dictionary: the reason, and a sentence."""
    spelling, kind, size = ListName.of(name)
    if kind in UNREAD_KINDS:
        reason, contents = UNREAD_KINDS[kind]
        return reason, f"SCOWL has it among its {contents} ({name}), which are never read."
    if "variant" in spelling:
        reason, what = "variant", "a variant spelling"
    elif spelling != "english" and size <= size_read:
        reason, what = "spelling", f"the {spelling.removesuffix('_z').capitalize()} spelling"
    else:
        reason, what = "scowl_size", f"a word of size {size}"
    return reason, f"SCOWL has it as {what}, in {name}, and that list was not read."


def _included(word: str, source: str, explanation: str, unfair: str | None) -> Why:
    if unfair and unfair != UNJUDGED:
        explanation += f" It is not a fair answer: {REASONS[unfair]}."
    answer = Why(word, True, None, source, explanation)
    answer.unfair = unfair
    return answer


def _checked(typed: str) -> str:
    if not 0 < len(typed := typed.strip()) <= MAX_WORD_LENGTH:
        raise UserError(f"A word has 1 to {MAX_WORD_LENGTH} letters, and this has {len(typed):,}.")
    return typed.encode(errors="replace").decode()  # a shell may pass bytes that are no text


def _dropped(word: str, path: Path, language: Language) -> Iterator[Row]:
    """The entries that spell the word, and then those that would without their accents."""
    rows = [row for row in DROPPED.read_rows(path) if row["reason"] != "duplicate"]
    yield from (row for row in rows if language.lower(row["entry"]) == word)
    accented = (row for row in rows if not row["entry"].isascii())
    yield from (row for row in accented if fold(language.lower(row["entry"]), word) == word)
