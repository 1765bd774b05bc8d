"""The orders in the settings, and what each needs."""

from wordkiln.core.errors import UserError, errors_at, suggest
from wordkiln.core.schema import conform
from wordkiln.core.stage import Settings
from wordkiln.stages.puzzles.order import CONUNDRUM, Order
from wordkiln.stages.schemas import load_schema
from wordkiln.words.language import load_language


def check_settings(settings: Settings) -> None:
    defined = [name for name, each in settings["dictionaries"].items() if each]
    built_in = built_in_orders()
    orders = settings["puzzles"] or built_in  # it is empty only for `puzzles: true`
    for name, order in wanted_orders(orders).items():
        if order["dictionary"] in defined:
            with errors_at(f"puzzles.{name}"):
                order_of(order).check()
        elif order == built_in.get(name):
            orders = orders | {name: None}  # it goes with its dictionary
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
