"""What people call the columns of a word list."""

import re

from wordkiln.words.read.table import SAMPLE

# Each tuple is in order of preference: `word` beats `lemma` in a table that has both.
WORD_NAMES = (
    *("word", "wordlist", "wordform", "headword", "term", "token", "entry", "spelling", "lemma"),
    *("wort", "wörter", "mot", "palabra", "parola", "palavra", "woord", "ord", "sana", "słowo"),
    *("слово", "answer", "solution", "vocabulary", "text", "name", "λέξη", "λέξεις", "kelime"),
    *("kelimeler", "sözcük", "vocabulario", "vocabulaire", "vokabel", "vokabeln", "wortschatz"),
    *("lernwörter", "wortliste", "begriff", "woorden", "parole", "spellingword"),
)
COUNT_NAMES = (
    *("count", "wordcount", "freqcount", "occurrence", "frequency", "frequencies", "freq", "n"),
    *("anzahl", "häufigkeit", "fréquence", "frecuencia", "antal"),
)
OTHER_NAMES = ("definition", "meaning", "clue", "hint", "note", "bedeutung", "significado")


def rank(cell: str, names: tuple[str, ...]) -> int | None:
    """The place in `names` of a header cell, whatever its case, spacing, plural or (note)."""
    key = re.sub(r"\(.*?\)|[\W_]", "", cell[:100].lower())
    return next((names.index(form) for form in (key, key.removesuffix("s")) if form in names), None)


def best_columns(cells: list[str], names: tuple[str, ...]) -> list[int]:
    """The columns with the most preferred name; several if the header repeats it."""
    named = enumerate(cells[:SAMPLE])
    ranks = {i: place for i, cell in named if (place := rank(cell, names)) is not None}
    best = min(ranks.values(), default=None)
    return [i for i, place in ranks.items() if place == best]
