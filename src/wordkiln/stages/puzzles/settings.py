"""The orders in the settings, and what each needs."""

from wordkiln.core.errors import UserError, errors_at, suggest
from wordkiln.core.schema import conform
from wordkiln.core.stage import Settings
from wordkiln.stages.puzzles.order import CONUNDRUM, Order
from wordkiln.stages.schemas import load_schema
from wordkiln.words.language import load_language


def check_settings(settings: Settings) -> None:
    defined = {name: each for name, each in settings["dictionaries"].items() if each}
    orders = settings["puzzles"] or built_in_orders()  # it is empty only for `puzzles: true`
    unasked = built_in_orders() if settings["puzzles"] else {}
    for name, order in wanted_orders(orders).items():
        if order == unasked.get(name) and not _has_its_words(order, defined):
            orders = orders | {name: None}  # so that a project of its own lists works offline
        elif order["dictionary"] in defined:
            with errors_at(f"puzzles.{name}"):
                order_of(order).check()
        else:
            raise UserError(
                f"puzzles.{name}.dictionary: no dictionary is named '{order['dictionary']}'. "
                f"{suggest(order['dictionary'], defined)}"
            )
    settings["puzzles"] = orders if wanted_orders(orders) else None


def built_in_orders() -> Settings:
    schema = load_schema("puzzles.yaml")
    orders: Settings = conform(schema["default"], schema)
    return orders


def wanted_orders(orders: Settings) -> Settings:
    return {name: order for name, order in orders.items() if order is not None}


def order_of(settings: Settings) -> Order:
    return Order(**{key: value for key, value in settings.items() if key != "dictionary"})


def large_list(order: Settings, dictionaries: Settings) -> Settings:
    """Where a conundrum's rivals are looked for, as a dictionary's settings would say."""
    language = load_language(dictionaries[order["dictionary"]]["language"])
    is_wanted, is_other = order["kind"] == CONUNDRUM, language.is_other_than_english
    return {
        "language": language.code,
        "scowl": is_wanted and not is_other,
        "lexicon": is_wanted and is_other and bool(language.lexicon),
    }


def _has_its_words(order: Settings, dictionaries: Settings) -> bool:
    """Whether a run builds its dictionary, and takes its large list, for another purpose."""
    built = {name: each for name, each in dictionaries.items() if not each["on_demand"]}
    if order["dictionary"] not in built:
        return False
    large = large_list(order, built)
    if large["lexicon"]:
        return any(x["lexicon"] and x["language"] == large["language"] for x in built.values())
    return not large["scowl"] or any(each["scowl"] for each in built.values())
