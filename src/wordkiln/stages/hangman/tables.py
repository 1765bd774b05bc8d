"""The result tables of the hangman stage."""

import pyarrow as pa

from wordkiln.core.tables import Table, column

_WORD = column("word", pa.string(), "The word.")
_LENGTH = column("length", pa.int16(), "The number of letters.")
_STRATEGY = column(
    "strategy",
    pa.string(),
    "`greedy` guesses the likeliest letter, `fewest` seeks the fewest misses in all, and "
    "`minimax` the fewest on the worst word.",
)

SCORES = Table(
    "hangman/NAME/scores.parquet",
    "Oatzy's hangman score for every word: (1 − P) × (1 + min(log2 N, H × k)).",
    [
        _WORD,
        column("p_hit", pa.float64(), "P: the sum of the frequencies of its distinct letters."),
        column("pattern", pa.string(), "What the opening letters show, with `_` for a blank."),
        column("matches", pa.int32(), "N: the known words with that pattern, itself included."),
        column("hidden_letters", pa.int16(), "k: its distinct letters that are still hidden."),
        column("score", pa.float64(), "The score; higher is harder."),
        column("printed_score", pa.float64(), 'The formula as Oatzy prints it, without "1 +".'),
    ],
)
PLAY = Table(
    "hangman/NAME/play.parquet",
    "Every word as each strategy plays it.",
    [
        _WORD,
        _STRATEGY,
        column(
            "guesses",
            pa.string(),
            "The letters in order, until the whole word shows, whatever the lives.",
        ),
        column("misses", pa.int16(), "How many of them are not in the word."),
    ],
)
BOUNDS = Table(
    "hangman/NAME/bounds.parquet",
    "How each strategy does on each length, and how far from the best possible that can be.",
    [
        _LENGTH,
        _STRATEGY,
        column("words", pa.int32(), "The played words of this length."),
        column("total_misses", pa.int64(), "The misses on all of them."),
        column("worst_misses", pa.int16(), "The most on any one."),
        column(
            "lower_bound",
            pa.int64(),
            "No guesser gets below this: in `known_total_misses` for `fewest`, and in "
            "`known_worst_misses` for `minimax`. Null for `greedy`.",
            nullable=True,
        ),
        column(
            "proven",
            pa.bool_(),
            "Whether the strategy meets that bound, and so is optimal. Null for `greedy`.",
            nullable=True,
        ),
        column("steps", pa.int64(), "The work that the search took, out of its budget of steps."),
        column(
            "known_words",
            pa.int32(),
            "The words that the guesser knows: the played ones and those of `hangman.vocabulary`. "
            "Words that play alike count once.",
        ),
        column("known_total_misses", pa.int64(), "The misses on those, which `fewest` minimises."),
        column("known_worst_misses", pa.int16(), "The most on any one, which `minimax` minimises."),
    ],
    added=("known_words", "known_total_misses", "known_worst_misses"),
)
OPENINGS = Table(
    "hangman/NAME/openings.parquet",
    "What each strategy guesses for each length until its first hit.",
    [
        _LENGTH,
        _STRATEGY,
        column("turn", pa.int16(), "The guess's number, from 1. All before it have missed."),
        column("letter", pa.string(), "The guess."),
        column("candidates", pa.int32(), "The played words with none of the earlier letters."),
        column("hits", pa.int32(), "How many of them have this one."),
        column("hit_rate", pa.float64(), "Hits over candidates."),
    ],
)
DIFFICULTY = Table(
    "hangman/NAME/difficulty.parquet",
    "Every word over many games by a guesser that picks letters in proportion to how many "
    "candidates hold them.",
    [
        _WORD,
        _LENGTH,
        column("mean_misses", pa.float64(), "The mean misses until the whole word shows."),
        column("standard_error", pa.float64(), "The standard error of that mean."),
        column(
            "win_rate", pa.float64(), "The share of games that are won before the lives run out."
        ),
        column(
            "tier",
            pa.string(),
            "`easy`, `medium` or `hard`: which third of the words it is in, by `mean_misses`.",
        ),
        column(
            "scowl_size",
            pa.int16(),
            "The smallest SCOWL size that has it (10 is commonest); null if not taken from SCOWL.",
            nullable=True,
        ),
        column("tier_in_length", pa.string(), "As `tier`, among the played words of its length."),
    ],
    added=("tier_in_length",),
)
CORRELATIONS = Table(
    "hangman/NAME/correlations.parquet",
    "How well the score, its parts and the length alone predict a word's misses.",
    [
        column(
            "predictor", pa.string(), "`score`, `printed_score`, `p_hit`, `matches` or `length`."
        ),
        column("outcome", pa.string(), "`mean_misses`, `win_rate` or `greedy_misses`."),
        column(
            "spearman",
            pa.float64(),
            "Spearman's rank correlation over all words; null if either side is constant.",
            nullable=True,
        ),
        column(
            "spearman_within_length",
            pa.float64(),
            "The same with each word ranked, as a fraction, among those of its own length: what "
            "the predictor tells beyond length.",
            nullable=True,
        ),
    ],
)
