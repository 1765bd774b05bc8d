"""Why a word is not fit to be an answer, as the column `unfair` gives it."""

UNJUDGED = "unjudged"
# Each reason, with the clause that explains it.
REASONS = {
    "rare": "too few people know it",
    "inflected": "it is not a base form",
    "rude": "it may offend",
    "short": "it has fewer than three letters",
    "name": "it is best known as a name",
    "abbreviation": "it is an abbreviation",
    "foreign": "it is best known as a word of another language",
    "odd": "it is slang, dated, or seldom stands alone",
    "unknown": "the data on base forms do not have it",
    UNJUDGED: "there are no word frequencies or base forms to judge it by",
}
# What dropped.parquet calls each, when `fair: true` leaves the word out.
DROPPED_AS = {reason: f"unfair_{reason}" for reason in REASONS}
