"""The result tables of dictionaries and their frequencies."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

# What a dictionary's `source` holds for a word that is not the user's own.
PUBLISHED = ("scowl", "lexicon")

SCOWL_ENTRIES = Table(
    "scowl/entries.parquet",
    "Every line of SCOWL's `-words` lists, as it stands there.",
    [
        column("entry", pa.string(), "The line, capitals and apostrophes included."),
        column("list", pa.string(), "The spelling whose list holds it, or `english` for all."),
        column("scowl_size", pa.int16(), "The list's size, from 10 (commonest) to 95."),
        column("line", pa.int32(), "Its line in that list, from 1."),
    ],
)
DICTIONARY = Table(
    "dictionaries/NAME.parquet",
    "A dictionary's words in code-point order. `NAME.txt` has the same words, one a line. "
    "The file's metadata give the code of its `language`.",
    [
        column("word", pa.string(), "The word, in lower case with composed accents."),
        column("length", pa.int16(), "Its number of letters."),
        column(
            "scowl_size",
            pa.int16(),
            "The smallest SCOWL size that has it (10 is commonest); null if not taken from SCOWL.",
            nullable=True,
        ),
        column("count", pa.int64(), "Its highest count in your lists, or null.", nullable=True),
        column(
            "source",
            pa.string(),
            "`scowl`, else the first of your files that has it, else `lexicon`.",
        ),
        column(
            "zipf",
            pa.float64(),
            "How common it is: log10 of its uses in a billion words, by wordfreq, and 0 if "
            "unlisted. Null without a language, or if the language has no frequencies.",
            nullable=True,
        ),
        column(
            "lemma",
            pa.string(),
            "Its base form, by simplemma: `mouse` for `mice`, and the word itself if it is one. "
            "Null without a language, or if the language has no base forms.",
            nullable=True,
        ),
        column(
            "unfair",
            pa.string(),
            "Null for a word that is [fit to be an answer](dictionaries.md#fair-answers). Else "
            "`rare`, `inflected`, `rude`, `short`, `name`, `abbreviation`, `foreign`, `odd` or "
            "`unknown`, or `unjudged` where `zipf` or `lemma` is null.",
            nullable=True,
        ),
    ],
    added=("zipf", "lemma", "unfair"),
    if_lacking={"unfair": "unjudged"},
)
DROPPED = Table(
    "dictionaries/NAME/dropped.parquet",
    "Every entry that was read and added no word, in the order of reading.",
    [
        column("entry", pa.string(), "The entry as written."),
        column(
            "source", pa.string(), "The SCOWL list or the file that it came from, or `lexicon`."
        ),
        column("line", pa.int32(), "Its line there, or its place in a JSON array, from 1."),
        column(
            "reason",
            pa.string(),
            "The first that applies: `capital`, `apostrophe`, `not_letters`, `outside_alphabet`, "
            "`too_short`, `too_long`, `abbreviation`, `blocklist`, `excluded`, `inflected`, "
            "`rare`, `unfair_` with the reason that `unfair` would give, or `duplicate`.",
        ),
    ],
)
ANAGRAMS = Table(
    "dictionaries/NAME/anagrams.parquet",
    "Each word with its letters, and how many words share them.",
    [
        column("word", pa.string(), "The word."),
        column(
            "letters",
            pa.string(),
            "Its letters, sorted, without the accents that its language ignores in games.",
        ),
        column("answers", pa.int32(), "How many words have those letters. 1 means no anagram."),
    ],
)

_LETTER = column("letter", pa.string(), "The letter.")
_COUNT = column("count", pa.int64(), "How often it occurs, each word counted once.")
_SHARE = column("share", pa.float64(), "The count divided by the table's total.")

LETTERS = Table(
    "frequencies/NAME/letters.parquet",
    "How often each letter occurs.",
    [_LETTER, _COUNT, _SHARE],
)
POSITIONS = Table(
    "frequencies/NAME/positions.parquet",
    "How often each letter occurs at each place in a word.",
    [
        column("position", pa.int16(), "The place in the word, from 1."),
        _LETTER,
        _COUNT,
        column("share", pa.float64(), "The count divided by the total at this position."),
    ],
)
BIGRAMS = Table(
    "frequencies/NAME/bigrams.parquet",
    "How often each pair of letters stands side by side.",
    [column("bigram", pa.string(), "The two letters, in order."), _COUNT, _SHARE],
)
LENGTHS = Table(
    "frequencies/NAME/lengths.parquet",
    "How many words have each length.",
    [column("length", pa.int16(), "The number of letters."), _COUNT, _SHARE],
)
ENTROPY = Table(
    "frequencies/NAME/entropy.parquet",
    "The Shannon entropy of each frequency table.",
    [
        column("table", pa.string(), "`letters`, `positions`, `bigrams` or `lengths`."),
        column("position", pa.int16(), "The place in the word, for `positions`.", nullable=True),
        column("bits", pa.float64(), "The entropy in bits, to nine decimal places."),
    ],
)
