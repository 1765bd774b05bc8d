"""Which words the Ruzzle stage looks for, where the settings leave that open."""

from wordkiln.core.errors import UserError
from wordkiln.core.stage import Settings
from wordkiln.words.default import STANDARD_SCOWL

NARROWING_KEYS = ("exclude", "max_length", "base_forms", "min_zipf", "fair")


def check_ruzzle(settings: Settings) -> None:
    ruzzle = settings["ruzzle"]
    name = ruzzle["dictionary"] or "standard"
    if not (dictionary := settings["dictionaries"].get(name)):
        raise UserError(f"ruzzle.dictionary: no dictionary is named '{name}'. Name one of yours.")
    is_wanted = not ruzzle["dictionary"] if ruzzle["rare_words"] is None else ruzzle["rare_words"]
    # They would undo the choices of a dictionary that is narrower, or of other words altogether.
    ruzzle |= {"dictionary": name, "rare_words": is_wanted and _has_all_of_standard(dictionary)}


def _has_all_of_standard(dictionary: Settings) -> bool:
    return (
        dictionary["scowl"] == STANDARD_SCOWL
        and dictionary["blocklist"] != "children"
        and dictionary["min_length"] <= 2
        and not any(map(dictionary.get, NARROWING_KEYS))
    )
