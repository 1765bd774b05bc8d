"""How familiar a word is, in plain words."""

from typing import NamedTuple

from wordkiln.core.tables import Columns
from wordkiln.words.fair.reasons import UNJUDGED


class Familiarity(NamedTuple):
    name: str
    least_zipf: float
    largest_size: int


# Frequency alone would call "peter" and "jenny" familiar, for the names that they also are.
LEVELS = (
    Familiarity("everyday", 4, 20),
    Familiarity("familiar", 3, 35),
    Familiarity("uncommon", 2, 50),
)
RARE = "rare"

SCOWL_SIZE_TERM = {
    "SCOWL size": "SCOWL is Kevin Atkinson's set of English word lists. A word's size says how "
    "large a dictionary must be to have it: 10 is the commonest words, 35 a small dictionary, "
    "70 a large one, and 95 nearly everything."
}
ZIPF_TERM = {
    "Zipf": "How often a word is used. 3 is once in a million words, 4 is ten times as often, "
    "and so on."
}
BASE_FORM_TERM = {"Base form": "A word as a dictionary lists it: “mouse”, but not “mice”."}
FAIR_TERM = {
    "Fair answer": "A word that a puzzle may ask for. It is a familiar base form, and not a name, "
    "an abbreviation, a foreign word or something rude."
}


def familiarity(zipf: float | None, scowl_size: int | None) -> str | None:
    """By whichever of the two measures the word has."""
    if zipf is None and scowl_size is None:
        return None
    for name, least_zipf, largest_size in LEVELS:
        if (zipf is None or zipf >= least_zipf) and (scowl_size or 0) <= largest_size:
            return name
    return RARE


def table_terms(dictionary: Columns) -> dict[str, str]:
    """Those that a table of these words uses."""
    has_zipfs = any(zipf is not None for zipf in dictionary["zipf"])
    has_sizes = any(dictionary["scowl_size"])

    def needs(level: Familiarity) -> str:
        zipf = [f"a Zipf of {level.least_zipf} or more"] if has_zipfs else []
        size = [f"a SCOWL size of {level.largest_size} or less"] if has_sizes else []
        return f"“{level.name.capitalize()}” takes {' and '.join(zipf + size)}."

    levels = f"{' '.join(map(needs, LEVELS))} The rest are “{RARE}”."
    levels += " Asking for familiar words gives the everyday ones too."
    terms = (
        (has_sizes, SCOWL_SIZE_TERM),
        (has_zipfs, ZIPF_TERM),
        (has_zipfs or has_sizes, {"How familiar": f"Whether a reader will know a word. {levels}"}),
        (any(dictionary["lemma"]), BASE_FORM_TERM),
        (bool({*dictionary["unfair"]} - {None, UNJUDGED}), FAIR_TERM),
    )
    return {name: text for is_used, term in terms if is_used for name, text in term.items()}
