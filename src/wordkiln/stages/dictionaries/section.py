"""The report's section on one dictionary."""

import json
import string
from collections import Counter

from matplotlib.axes import Axes

from wordkiln.core.tables import Columns, Row
from wordkiln.core.wording import counted, listed, some_of
from wordkiln.report.charts import EMBER, SAND, TEAL, chart, length_axis, ranked_bars, value_axis
from wordkiln.report.section import Group, Link, Listing, Picture, Results, Section, Widget
from wordkiln.stages.dictionaries.remedies import way_to_have
from wordkiln.words.fair.reasons import DROPPED_AS
from wordkiln.words.filter import Filter
from wordkiln.words.language import Language
from wordkiln.words.letters import MAX_WORD_LENGTH
from wordkiln.words.page.data import dropped_data, filter_data, table_values, words_data
from wordkiln.words.page.familiarity import SCOWL_SIZE_TERM, ZIPF_TERM, table_terms
from wordkiln.words.page.packing import pack_texts
from wordkiln.words.queries.why import FAULTS, SENTENCES, why_unread
from wordkiln.words.tables import DICTIONARY, DROPPED, ENTROPY, LENGTHS, LETTERS

MOST_LETTERS_DRAWN = 30
SCOWL_INDEX = "report/scowl.json"
TERMS = {
    "Entry": "One item of a word list, as it was written there. Filters drop some entries, and "
    "the rest become the dictionary's words.",
    "Entropy": "How unpredictable a letter is, in bits. It is about how many yes-or-no questions "
    "it takes to find a letter that was picked at random from the words.",
}


def report_section(results: Results, recipe: Row, is_played: bool) -> Section:
    """`recipe` is the dictionary's settings. If hangman plays it, its table of words is there."""
    words, dropped = results.columns(DICTIONARY), results.columns(DROPPED)
    lengths = results.rows(LENGTHS)
    letters = sorted(results.rows(LETTERS), key=lambda row: -row["count"])
    reasons = Counter("unfair" if x in DROPPED_AS.values() else x for x in dropped["reason"])
    bits = next(row["bits"] for row in results.rows(ENTROPY) if row["table"] == "letters")
    total = len(words["word"])
    shortest, longest = lengths[0]["length"], lengths[-1]["length"]
    span = f"{shortest} to {longest} letters" if shortest < longest else counted(longest, "letter")

    made = [results.link(DICTIONARY), results.link(DROPPED)]
    outcomes = {"kept": total} | {name.replace("_", " "): n for name, n in reasons.most_common()}
    outcomes_alt = ", ".join(f"{name} {count:,}" for name, count in outcomes.items())
    pictures = [Picture("dropped", _dropped(outcomes), made, f"Bars of entries: {outcomes_alt}.")]
    return Section(
        title=f"Dictionary: {results.name}",
        headline=counted(total, "word"),
        answer=(
            f"{counted(total, 'word')} of {span}, from "
            f"{counted(total + reasons.total(), 'entry', 'entries')}. "
            f"{_commonest(letters)}, and the entropy of a letter is {bits:.2f} bits."
        ),
        terms=TERMS,
        facts={
            "Words": f"{total:,}",
            "Dropped by the blocklist": f"{reasons['blocklist']:,}",
            "Entropy of a letter": f"{bits:.3f} bits",
        },
        groups=[
            Group(
                pictures,
                [_filters(recipe, reasons, results)],
                title="What it was made from",
                text=_origins(recipe, Counter(words["source"])),
                terms=SCOWL_SIZE_TERM if recipe["scowl"] else {},
            ),
            _words(results, words, recipe, is_played),
            Group(_frequencies(letters, lengths, results), title="Its letters"),
        ],
        files=[
            results.link(file) for file in ("dictionaries/NAME.txt", DICTIONARY, DROPPED, ENTROPY)
        ],
        lookup=_lookup(results, recipe, words, dropped),
    )


def _commonest(letters: list[Row]) -> str:
    tied = [f"“{row['letter']}”" for row in letters if row["count"] == letters[0]["count"]]
    if len(tied) == 1:
        return f"The commonest letter is {tied[0]}"
    return f"The letters {some_of(tied)} tie as the commonest"


def _origins(recipe: Row, kept: Counter[str]) -> str:
    sources = {name: f"your file {name}" for name in recipe["files"]}
    language = Language(**recipe["language"])
    if scowl := recipe["scowl"]:
        spellings = [each.replace("_z", " -ize").capitalize() for each in scowl["spellings"]]
        lists = f"the lists up to SCOWL size {scowl['size']}"
        lists += f" in {listed(spellings)} spelling" if spellings else ""
        lists += f", with variants up to level {scowl['variants']}" if scowl["variants"] else ""
        sources = {"scowl": lists} | sources
    if recipe["lexicon"]:
        packages = listed([part["package"] for part in language.lexicon_parts])
        sources["lexicon"] = f"the general word list of {language.name}, Debian's {packages}"
    parts = [f"{counted(kept[key], 'word')} from {source}" for key, source in sources.items()]
    text = f"It takes {'; '.join(parts)}."
    if len(parts) > 1:
        text += " A word that several have counts under the first."
    text += f" Its language is {language.name}." if language.code else " It has no language."
    if recipe["accents"] != "drop":
        whose = "SCOWL's letters" if recipe["accents"] == "fold_scowl" else "Letters"
        text += f" {whose} outside its alphabet lose their accents."
    return text


def _filters(recipe: Row, reasons: Counter[str], results: Results) -> Listing:
    """Those that were set, and any other that dropped something."""
    longest = recipe["max_length"] or MAX_WORD_LENGTH
    alphabet = " ".join(recipe["alphabet"]).replace(" ".join(string.ascii_lowercase), "a to z,")
    children = ", or unfit for children" if recipe["blocklist"] == "children" else ""
    filters = {
        "capital": (False, "Names, marked by a capital"),
        "apostrophe": (False, "With an apostrophe"),
        "not_letters": (False, "Not all letters"),
        "outside_alphabet": (True, f"With a letter other than {alphabet.rstrip(',')}"),
        "too_short": (recipe["min_length"] > 1, f"Under {counted(recipe['min_length'], 'letter')}"),
        "too_long": (recipe["max_length"], f"Over {counted(longest, 'letter')}"),
        "abbreviation": (False, "Abbreviations"),
        "blocklist": (recipe["blocklist"], f"On the blocklist, as offensive{children}"),
        "excluded": (recipe["exclude"], f"Excluded by {', '.join(recipe['exclude'])}"),
        "inflected": (recipe["base_forms"], "Plurals and other inflections"),
        "rare": (recipe["min_zipf"], f"Rare, with a Zipf under {recipe['min_zipf']}"),
        "unfair": (recipe["fair"], "Not fair as an answer"),
        "duplicate": (False, "Duplicates of an earlier entry"),
    }
    rows = [
        [label, f"{reasons[reason]:,}"]
        for reason, (is_set, label) in filters.items()
        if is_set or reasons[reason]
    ]
    return Listing(
        "The filters, in order",
        ["Entries", "Dropped"],
        rows,
        results.link(DROPPED),
        terms=ZIPF_TERM if recipe["min_zipf"] else {},
    )


def _words(results: Results, words: Columns, recipe: Row, is_played: bool) -> Group:
    sources = [results.link(DICTIONARY), results.link(DROPPED)]
    sources += [SCOWL_INDEX] if recipe["scowl"] else []
    data = {"dictionary": results.name}
    why = Widget("words/why", "Why is this word missing?", sources, data=data)
    if is_played:
        note = f"The table to filter, copy and save is under “Hangman: {results.name}”."
        link = Link("Go to the table of words", "", note, fragment=f"words-{results.name}")
        return Group(title="Its words", links=[link], widgets=[why])
    table = Widget("words/table", "Pick words", sources[0], table_values(words), data)
    return Group(title="Its words", terms=table_terms(words), widgets=[why, table])


def _lookup(results: Results, recipe: Row, words: Columns, dropped: Columns) -> Row:
    """What the scripts in web/report/words/ read, for this section and for hangman's."""
    keys = ("alphabet", "min_length", "max_length", "blocklist")
    rules = Filter(**{key: recipe[key] for key in keys}, language=Language(**recipe["language"]))
    lookup, unread = {}, {}
    if size_read := max(filter(None, words["scowl_size"]), default=0):
        lookup["scowl"] = json.loads(results.text(SCOWL_INDEX))
        for name in lookup["scowl"]["lists"]["values"]:
            reason, cause = why_unread(name, size_read)
            unread[name] = f"{cause} {way_to_have(reason, name)}"
    return lookup | {
        f"words/{results.name}": words_data(words, rules),
        f"missing/{results.name}": {
            "dropped": dropped_data(dropped, way_to_have),
            "filter": filter_data(rules),
            "sentences": SENTENCES,
            "faults": FAULTS,
            "remedies": {reason: way_to_have(reason) for reason in [*FAULTS, "unlisted"]},
            "unread": pack_texts(list(unread.values())),
        },
    }


def _frequencies(letters: list[Row], lengths: list[Row], results: Results) -> list[Picture]:
    drawn = letters[:MOST_LETTERS_DRAWN]
    first, last = (f"“{row['letter']}” at {row['share']:.1%}" for row in (drawn[0], drawn[-1]))
    alt = f"Bars for {len(drawn)} of {counted(len(letters), 'letter')}, from {first} to {last}."
    pictures = [Picture("letters", _letters(drawn), results.link(LETTERS), alt)]
    if len(lengths) > 1:
        most = max(row["count"] for row in lengths)
        peaks = [str(row["length"]) for row in lengths if row["count"] == most]
        alt = (
            f"Bars for lengths {lengths[0]['length']} to {lengths[-1]['length']}. "
            f"They peak at length {some_of(peaks)}, with {counted(most, 'word')}."
        )
        pictures.append(Picture("lengths", _lengths(lengths), results.link(LENGTHS), alt))
    return pictures


@chart
def _dropped(axes: Axes, bars: dict[str, int]) -> None:
    ranked_bars(axes, list(bars), list(bars.values()), [EMBER] + [SAND] * (len(bars) - 1))


@chart
def _letters(axes: Axes, letters: list[Row]) -> None:
    places = range(len(letters))
    axes.bar(places, [100 * row["share"] for row in letters], color=TEAL)
    axes.set_xticks(places, [row["letter"] for row in letters])
    axes.tick_params(axis="x", length=0)
    axes.margins(x=0.01)
    axes.locator_params(axis="y", integer=True, steps=[1, 2, 5, 10])
    value_axis(axes, "", "{x:g}%")


@chart
def _lengths(axes: Axes, lengths: list[Row]) -> None:
    axes.bar([row["length"] for row in lengths], [row["count"] for row in lengths], color=TEAL)
    length_axis(axes)
    axes.locator_params(axis="y", integer=True, min_n_ticks=1)
    value_axis(axes, "words")
