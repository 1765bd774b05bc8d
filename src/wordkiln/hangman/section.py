"""The report's section on hangman over one dictionary."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes

from wordkiln.hangman.tables import BOUNDS, CORRELATIONS, DIFFICULTY, OPENINGS, SCORES
from wordkiln.report.charts import EMBER, INK, SAND, TEAL, chart, length_axis, value_axis
from wordkiln.report.section import Group, Listing, Picture, Results, Section, counted

Row = dict[str, Any]
Columns = dict[str, list[Any]]

LISTED = 10
FAMILIAR_SIZE = 20
SCORE_BANDS = 24
LENGTHS_DRAWN = 19  # longer words are hardly ever missed
LENGTHS_LISTED = 9


def report_section(results: Results, lives: int) -> Section:
    words = results.columns(DIFFICULTY)
    score_of = dict(zip(*results.columns(SCORES, "word", "score").values(), strict=True))
    words["score"] = [score_of[word] for word in words["word"]]
    hardest = sorted(range(len(words["word"])), key=lambda i: -words["mean_misses"][i])
    familiar = [i for i in hardest if (words["scowl_size"][i] or 100) <= FAMILIAR_SIZE]
    bounds = results.rows(BOUNDS)
    greedy, fewest, minimax = (
        [row for row in bounds if row["strategy"] == name]
        for name in ("greedy", "fewest", "minimax")
    )
    spearman = {
        row["predictor"]: "undefined" if row["spearman"] is None else f"{row['spearman']:.2f}"
        for row in results.rows(CORRELATIONS)
        if row["outcome"] == "mean_misses"
    }

    top = hardest[0]
    listings = [_ranking("The hardest words", words, hardest, results)]
    if familiar:
        note = f"Those of SCOWL size {FAMILIAR_SIZE} or less."
        listings.append(_ranking("Hard but familiar", words, familiar, results, note))
    pictures = [
        Picture("prediction", _prediction(words), results.link(DIFFICULTY)),
        Picture("strategies", _strategies(greedy, fewest, minimax), results.link(BOUNDS)),
    ]
    return Section(
        title=f"Hangman: {results.name}",
        headline=f"“{words['word'][top]}” is hardest",
        answer=(
            f"The hardest word is “{words['word'][top]}”: a guesser who knows the dictionary but "
            f"plays loosely misses {words['mean_misses'][top]:.1f} times, and with "
            f"{counted(lives, 'life', 'lives')} wins {words['win_rate'][top]:.0%} of games. "
            f"The published score's rank correlation with misses is {spearman['score']}; "
            f"that of length alone is {spearman['length']}."
        ),
        facts={
            "Hardest word": words["word"][top],
            "Highest published score": max(score_of, key=score_of.__getitem__),
            "Misses in all, greedy": f"{sum(row['total_misses'] for row in greedy):,}",
            "Misses in all, fewest": f"{sum(row['total_misses'] for row in fewest):,}",
            "Lengths proven, fewest": f"{sum(row['proven'] for row in fewest)} of {len(fewest)}",
            "Misses that guarantee a win": str(max(row["known_worst_misses"] for row in minimax)),
            "Lengths proven, minimax": f"{sum(row['proven'] for row in minimax)} of {len(minimax)}",
        },
        groups=[Group(listings=listings), Group(pictures, [_best_play(minimax, results)])],
        files=[results.link(SCORES), results.link(CORRELATIONS)],
        lookup=_lookup(words),
    )


def _ranking(
    title: str, words: Columns, order: list[int], results: Results, note: str = ""
) -> Listing:
    rows = [
        [
            words["word"][i],
            f"{words['mean_misses'][i]:.1f}",
            f"{words['win_rate'][i]:.0%}",
            f"{words['score'][i]:.2f}",
        ]
        for i in order[:LISTED]
    ]
    return Listing(title, ["Word", "Misses", "Wins", "Score"], rows, results.link(DIFFICULTY), note)


def _best_play(minimax: list[Row], results: Results) -> Listing:
    openings: dict[int, list[str]] = {}
    for row in results.rows(OPENINGS):
        if row["strategy"] == "fewest":
            openings.setdefault(row["length"], []).append(row["letter"])
    rows = [
        [
            str(row["length"]),
            " ".join(openings.get(row["length"], [])[:6]),
            f"{row['lower_bound']} to " * (not row["proven"]) + str(row["known_worst_misses"]),
        ]
        for row in minimax[:LENGTHS_LISTED]
    ]
    note = (
        "Guess the opening's letters until one hits. The last column is the fewest misses that "
        "guarantee a win; a range is not yet proven."
    )
    header = ["Letters", "Best opening", "Sure win"]
    return Listing("How to play each length", header, rows, results.link(OPENINGS), note)


def _lookup(words: Columns) -> str:
    """The lines that page/lookup.js searches."""
    fields = (words[name] for name in ("word", "mean_misses", "win_rate", "score", "tier"))
    return "".join(
        f"\n{word} {misses:.1f} {100 * wins:.0f} {score:.2f} {tier[0]}"
        for word, misses, wins, score, tier in zip(*fields, strict=True)
    )


@chart
def _prediction(axes: Axes, words: Columns) -> None:
    scores, misses = np.array(words["score"]), np.array(words["mean_misses"])
    band_of = (SCORE_BANDS * (scores - scores.min()) / (np.ptp(scores) or 1)).round()
    bands = [band_of == band for band in np.unique(band_of)]
    middles = [np.median(scores[band]) for band in bands]
    low, median, high = np.transpose([np.percentile(misses[band], [10, 50, 90]) for band in bands])
    axes.fill_between(middles, low, high, color=TEAL, alpha=0.18, linewidth=0)
    axes.plot(middles, median, ".-", color=TEAL)
    axes.set_xlabel("published score")
    axes.set_ylim(bottom=0)
    value_axis(axes, "mean misses")


@chart
def _strategies(axes: Axes, greedy: list[Row], fewest: list[Row], minimax: list[Row]) -> None:
    greedy, fewest, minimax = (rows[:LENGTHS_DRAWN] for rows in (greedy, fewest, minimax))
    lengths = [row["length"] for row in greedy]
    worst = [row["worst_misses"] for row in minimax]
    axes.plot(lengths, worst, ".-", color=INK, label="minimax, at worst")
    for rows, name, colour, width in ((greedy, "greedy", SAND, 4), (fewest, "fewest", EMBER, 1.3)):
        means = [row["total_misses"] / row["words"] for row in rows]
        axes.plot(lengths, means, ".-", color=colour, linewidth=width, label=f"{name}, on average")
    axes.legend()
    length_axis(axes)
    value_axis(axes, "misses")
