"""The report's section on hangman over one dictionary."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from wordkiln.core.tables import Columns, Row
from wordkiln.core.wording import counted, some_of
from wordkiln.report.charts import EMBER, INK, SAND, TEAL, chart, length_axis, value_axis
from wordkiln.report.section import Group, Listing, Picture, Results, Section, Widget
from wordkiln.stages.hangman.tables import BOUNDS, CORRELATIONS, DIFFICULTY, OPENINGS, PLAY, SCORES
from wordkiln.words.page.data import only_rows, rows_held, table_values
from wordkiln.words.page.familiarity import table_terms
from wordkiln.words.page.packing import pack_values
from wordkiln.words.tables import DICTIONARY, DROPPED

SCORE_BANDS = 24
LENGTHS_DRAWN = 19  # longer words are hardly ever missed
LENGTHS_LISTED = 12
OPENING_LISTED = 5
TABLE_COLUMNS = ("tier", "tier_in_length", "mean_misses", "win_rate", "score")
STRATEGY_TERMS = {
    "Greedy": "The strategy of always guessing the letter that the most remaining words have.",
    "Fewest": "The strategy that plans ahead for the fewest misses on average.",
    "Minimax": "The strategy that plans for the worst case, so that the word it misses most on "
    "costs as few misses as can be.",
    "Opening": "The letters that a strategy guesses, in order, for as long as they all miss.",
    "Proven": "The search showed that no strategy can do better. Where it ran out of steps "
    "first, the table has the best that it found, and in brackets a floor that none can "
    "get under.",
}
SCORE_TERMS = {
    "Score": "Oatzy's published estimate of how hard a word is, made without playing it. It is "
    "higher where the word's letters are rare, and where many words "
    "look like it after the first few guesses.",
}
CORRELATION_TERM = {
    "Rank correlation": "How nearly two measures put the words in the same order: 1 is the same "
    "order, 0 is unrelated, and -1 is the reverse."
}


def report_section(results: Results, lives: int, games: int, vocabulary: str | None) -> Section:
    words = results.columns(DIFFICULTY, "word", *TABLE_COLUMNS[:-1])
    score_of = dict(zip(*results.columns(SCORES, "word", "score").values(), strict=True))
    words["score"] = [score_of[word] for word in words["word"]]
    dictionary = results.columns(DICTIONARY)
    bounds = results.rows(BOUNDS)
    greedy, fewest, minimax = (
        [row for row in bounds if row["strategy"] == name]
        for name in ("greedy", "fewest", "minimax")
    )
    headline, answer = verdict(words, lives, vocabulary)
    return Section(
        title=f"Hangman: {results.name}",
        headline=headline,
        answer=answer,
        terms=_difficulty_terms(lives, games, vocabulary),
        facts={
            "Hardest word": _named(_highest(words, "mean_misses")),
            "Highest published score": _named(_highest(words, "score")),
            "Misses in all, greedy": f"{sum(row['total_misses'] for row in greedy):,}",
            "Misses in all, fewest": f"{sum(row['total_misses'] for row in fewest):,}",
            "Lengths proven, fewest": f"{sum(row['proven'] for row in fewest)} of {len(fewest)}",
            "Misses that guarantee a win": str(max(row["known_worst_misses"] for row in minimax)),
            "Lengths proven, minimax": f"{sum(row['proven'] for row in minimax)} of {len(minimax)}",
        },
        groups=[
            _words(results, dictionary),
            _how_to_play(results, greedy, fewest, minimax),
            _predictions(results, words),
        ],
        files=[results.link(table) for table in (DIFFICULTY, SCORES, PLAY)],
        lookup={f"hangman/{results.name}": _packed(words, dictionary)},
    )


def _highest(words: Columns, column: str) -> list[str]:
    top = max(words[column])
    return [word for word, value in zip(words["word"], words[column], strict=True) if value == top]


def _named(tied: list[str]) -> str:
    return tied[0] if len(tied) == 1 else f"{some_of(tied)} (tied)"


def verdict(words: Columns, lives: int, vocabulary: str | None) -> tuple[str, str]:
    """The headline, which stands before any term is explained, and the answer."""
    hardest = _highest(words, "mean_misses")
    misses, quoted = max(words["mean_misses"]), some_of([f"“{word}”" for word in hardest])
    if not misses:
        answer = "The guesser never misses, so no word is harder than another."
        if not vocabulary:
            answer += " To rate the words as a player finds them, set hangman.vocabulary to a "
            answer += "large dictionary."
        return "No word takes a wrong guess", answer
    if len(hardest) > 1:
        return f"{len(hardest):,} words tie for the most wrong guesses", (
            f"{quoted} tie as the hardest words. The guesser misses {misses:.1f} times on each, "
            "on average."
        )
    wins = words["win_rate"][words["word"].index(hardest[0])]
    return f"{quoted} takes the most wrong guesses", (
        f"The hardest word is {quoted}. The guesser misses {misses:.1f} times on average, and "
        f"with {counted(lives, 'life', 'lives')} wins {wins:.0%} of games."
    )


def _difficulty_terms(lives: int, games: int, vocabulary: str | None) -> dict[str, str]:
    known = "this dictionary" + (f" and “{vocabulary}”" if vocabulary else "")
    return {
        "The guesser": f"A simulated player who knows {known}, and picks likely "
        f"letters but not always the likeliest. It played {counted(games, 'game')} on each word.",
        "Misses": "The wrong guesses in a game that goes on until the whole word shows, averaged "
        f"over those games. A game counts as a win if it has fewer than {lives}.",
        "Hard": "In the third of the words with the most misses. The other thirds are medium and "
        "easy, and words that tie share the easier level. Short words are missed most, so “hard "
        "for its length” compares a word only with those that are as long.",
    }


def _packed(words: Columns, dictionary: Columns) -> Row:
    """More columns for the words that the dictionary's section puts in the page."""
    held = only_rows({name: words[name] for name in TABLE_COLUMNS}, rows_held(dictionary))
    held["score"] = [round(score, 2) for score in held["score"]]
    return {name: pack_values(column) for name, column in held.items()}


def _words(results: Results, dictionary: Columns) -> Group:
    data = {"dictionary": results.name, "hasHangman": True}
    sources = [results.link(table) for table in (DIFFICULTY, SCORES, DICTIONARY)]
    values = table_values(dictionary, has_hangman=True)
    return Group(
        title="Words by difficulty",
        terms=SCORE_TERMS | table_terms(dictionary),
        widgets=[
            Widget("words/table", "Pick words", sources, values, data),
            Widget(
                "words/why", "How hard is a word?", [*sources, results.link(DROPPED)], data=data
            ),
        ],
    )


def _how_to_play(
    results: Results, greedy: list[Row], fewest: list[Row], minimax: list[Row]
) -> Group:
    openings: dict[tuple[str, int], list[str]] = {}
    for row in results.rows(OPENINGS):
        openings.setdefault((row["strategy"], row["length"]), []).append(row["letter"])

    def listing(title: str, figure: str, bounds: list[Row]) -> Listing:
        rows = [_advice(row, openings[row["strategy"], row["length"]]) for row in bounds]
        note = "Longer words are in the data." if len(rows) > LENGTHS_LISTED else ""
        header = ["Letters", "Opening", figure, "Proven"]
        sources = [results.link(OPENINGS), results.link(BOUNDS)]
        return Listing(title, header, rows[:LENGTHS_LISTED], sources, note)

    drawn = [rows[:LENGTHS_DRAWN] for rows in (greedy, fewest, minimax)]
    ends = [
        f"At length {least['length']}, greedy averages {plain['total_misses'] / plain['words']:.1f}"
        f" and fewest {least['total_misses'] / least['words']:.1f}, and minimax makes at most "
        f"{safest['worst_misses']}."
        for plain, least, safest in zip(*drawn, strict=True)
    ]
    alt = " ".join(["Three lines of misses by length.", *dict.fromkeys([ends[0], ends[-1]])])
    return Group(
        [Picture("strategies", _strategies(*drawn), results.link(BOUNDS), alt)],
        [
            listing("Fewest: to miss least on average", "Mean misses", fewest),
            listing("Minimax: to limit the worst case", "Most misses", minimax),
        ],
        title="How to play each length",
        text="Each table is one strategy. Its misses are over all the words that the guesser "
        "knows, and hold only if you follow it to the end of the game.",
        terms=STRATEGY_TERMS,
    )


def _advice(bounds: Row, opening: list[str]) -> list[str]:
    if bounds["strategy"] == "fewest":
        count = bounds["known_words"]
        misses = f"{bounds['known_total_misses'] / count:.2f}"
        floor = f"{100 * bounds['lower_bound'] // count / 100:.2f}"  # rounded down, to stay true
    else:
        misses, floor = str(bounds["known_worst_misses"]), str(bounds["lower_bound"])
    letters = [*opening[:OPENING_LISTED], "…"] if len(opening) > OPENING_LISTED else opening
    proven = "yes" if bounds["proven"] else f"no\u00a0({floor})"
    return [str(bounds["length"]), "\u00a0".join(letters), misses, proven]


def _predictions(results: Results, words: Columns) -> Group:
    spearman = {
        row["predictor"]: "undefined" if row["spearman"] is None else f"{row['spearman']:.2f}"
        for row in results.rows(CORRELATIONS)
        if row["outcome"] == "mean_misses"
    }
    scores, misses = np.array(words["score"]), np.array(words["mean_misses"])
    band_of = (SCORE_BANDS * (scores - scores.min()) / (np.ptp(scores) or 1)).round()
    bands = [band_of == band for band in np.unique(band_of)]
    middles = [float(np.median(scores[band])) for band in bands]
    low, median, high = np.transpose([np.percentile(misses[band], [10, 50, 90]) for band in bands])
    alt = (
        f"A line of median misses, from {median[0]:.1f} at a score of {middles[0]:.1f} "
        f"to {median[-1]:.1f} at a score of {middles[-1]:.1f}."
    )
    sources = [results.link(table) for table in (SCORES, DIFFICULTY, CORRELATIONS)]
    return Group(
        [Picture("prediction", _prediction(middles, low, median, high), sources, alt)],
        title="Does the score predict the misses?",
        text=f"The score's rank correlation with misses is {spearman['score']}. That of length "
        f"alone is {spearman['length']}.",
        terms=CORRELATION_TERM,
    )


@chart
def _prediction(axes: Axes, middles: list[float], low: Any, median: Any, high: Any) -> None:
    axes.fill_between(middles, low, high, color=TEAL, alpha=0.18, linewidth=0)
    axes.plot(middles, median, ".-", color=TEAL)
    axes.set_xlabel("score")
    axes.set_ylim(bottom=0)
    value_axis(axes, "mean misses")


@chart
def _strategies(axes: Axes, greedy: list[Row], fewest: list[Row], minimax: list[Row]) -> None:
    lengths = [row["length"] for row in greedy]
    worst = [row["worst_misses"] for row in minimax]
    axes.plot(lengths, worst, ".-", color=INK, label="minimax, at worst")
    for rows, name, colour, width in ((greedy, "greedy", SAND, 4), (fewest, "fewest", EMBER, 1.3)):
        means = [row["total_misses"] / row["words"] for row in rows]
        axes.plot(lengths, means, ".-", color=colour, linewidth=width, label=f"{name}, on average")
    axes.legend()
    length_axis(axes)
    value_axis(axes, "misses")
