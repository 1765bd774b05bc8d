"""The report's section on one dictionary."""

from collections import Counter
from typing import Any

from matplotlib.axes import Axes

from wordkiln.report.charts import EMBER, SAND, TEAL, chart, length_axis, ranked_bars, value_axis
from wordkiln.report.section import Group, Picture, Results, Section, counted
from wordkiln.words.tables import DICTIONARY, DROPPED, ENTROPY, LENGTHS, LETTERS

MOST_LETTERS_DRAWN = 40


def report_section(results: Results) -> Section:
    lengths = results.rows(LENGTHS)
    letters = sorted(results.rows(LETTERS), key=lambda row: -row["count"])
    reasons = Counter(results.columns(DROPPED, "reason")["reason"])
    bits = next(row["bits"] for row in results.rows(ENTROPY) if row["table"] == "letters")
    words = sum(row["count"] for row in lengths)
    shortest, longest = lengths[0]["length"], lengths[-1]["length"]
    span = f"{shortest} to {longest} letters" if shortest < longest else counted(longest, "letter")

    pictures = [
        Picture("dropped", _dropped(words, reasons), results.link(DROPPED)),
        Picture("letters", _letters(letters[:MOST_LETTERS_DRAWN]), results.link(LETTERS)),
    ]
    if shortest < longest:
        pictures.append(Picture("lengths", _lengths(lengths), results.link(LENGTHS)))
    return Section(
        title=f"Dictionary: {results.name}",
        headline=counted(words, "word"),
        answer=(
            f"{counted(words, 'word')} of {span}, from "
            f"{counted(words + reasons.total(), 'entry', 'entries')}. The commonest letter is "
            f"“{letters[0]['letter']}”, and a letter carries {bits:.2f} bits."
        ),
        facts={
            "Words": f"{words:,}",
            "Dropped by the blocklist": f"{reasons['blocklist']:,}",
            "Entropy of a letter": f"{bits:.3f} bits",
        },
        groups=[Group(pictures)],
        files=[results.link("dictionaries/NAME.txt"), results.link(DICTIONARY)],
    )


@chart
def _dropped(axes: Axes, kept: int, reasons: Counter[str]) -> None:
    bars = {"kept": kept} | {name.replace("_", " "): n for name, n in reasons.most_common()}
    ranked_bars(axes, list(bars), list(bars.values()), [EMBER] + [SAND] * len(reasons))


@chart
def _letters(axes: Axes, letters: list[dict[str, Any]]) -> None:
    places = range(len(letters))
    axes.bar(places, [100 * row["share"] for row in letters], color=TEAL)
    axes.set_xticks(places, [row["letter"] for row in letters])
    axes.tick_params(axis="x", length=0)
    axes.margins(x=0.01)
    value_axis(axes, "", "{x:g}%")


@chart
def _lengths(axes: Axes, lengths: list[dict[str, Any]]) -> None:
    axes.bar([row["length"] for row in lengths], [row["count"] for row in lengths], color=TEAL)
    length_axis(axes)
    value_axis(axes, "words")
