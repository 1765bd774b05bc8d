"""The section's tables: what each library costs, and which boards the chosen one fits."""

from dataclasses import fields

from wordkiln.core.tables import Row
from wordkiln.core.wording import capitalised, listed
from wordkiln.library.codecs.encoding import Cost
from wordkiln.library.targets.board import BoardFit
from wordkiln.library.targets.chip import ChipTarget
from wordkiln.library.targets.target import Target, time_text
from wordkiln.report.section import Listing, terms

HOW_PREDICTED = (
    "A size includes the decoder. RAM and time are predicted from the decoder's work, so that they "
    "are the same on every computer. The command wordkiln embed times a library on yours."
)


def slowest_ms(row: Row, target: Target) -> float | None:
    """Of the lookups that were tried, or as predicted where the target is no chip."""
    if not isinstance(target, ChipTarget):
        return target.machine.milliseconds(row["predicted_max_cycles"])
    if row["get_max_cycles"] is None:
        return None
    return target.machine.milliseconds(max(row["get_max_cycles"], row["contains_max_cycles"]))


def time_of(milliseconds: float | None) -> str:
    if milliseconds is None:
        return "not run"
    return f"{milliseconds:.1f} ms" if round(milliseconds, 1) else time_text(milliseconds)


def libraries(devices: list[Row], target: Target, source: str) -> Listing:
    rows = [
        [x["codec"], f"{x['flash_bytes']:,} B", f"{x['ram_bytes']:,} B", time_of(x["slowest_ms"])]
        for x in devices
    ]
    return Listing(
        "The C libraries" if isinstance(target, ChipTarget) else "The libraries",
        ["Codec", capitalised(target.size_name), "RAM", "Slowest lookup"],
        rows,
        source,
        _how_measured(devices) if isinstance(target, ChipTarget) else HOW_PREDICTED,
        terms("RAM"),
    )


def _how_measured(devices: list[Row]) -> str:
    note = (
        "A size includes the decoder, and is measured if the library was run. The data also give "
        "a predicted size, by which the codec is chosen, so that every computer chooses alike."
    )
    unrun: dict[str, list[str]] = {}
    for row in filter(lambda row: row["note"], devices):
        unrun.setdefault(row["note"], []).append(row["codec"])
    return note + "".join(
        f" {why.removesuffix('.')} ({listed(codecs)})." for why, codecs in unrun.items()
    )


def calls(chosen: Row, target: ChipTarget, source: str) -> Listing:
    def row(label: str, kind: str, added_bytes: int) -> list[str]:
        cycles = chosen[f"{kind}_max_cycles"]
        slowest = time_of(cycles and target.machine.milliseconds(cycles))
        return [label, slowest, f"{added_bytes:,} B" if added_bytes else "nothing"]

    rows = [
        row("Fetch a word by its number", "get", 0),
        row("Test whether a word is listed", "contains", 0),
        row("Find a word's number", "find", chosen["find_flash_bytes"]),
        row("Search by a prefix", "prefix", chosen["prefix_flash_bytes"]),
    ]
    if chosen["subset_max_cycles"]:
        rows.append(row("Look in a subset", "subset", 0))
    note = (
        "The last column is the flash that a program adds to the "
        f"{chosen['flash_bytes']:,} B by using that call as well as those above it."
    )
    return Listing("What each call costs", ["Call", "Slowest tried", "Adds"], rows, source, note)


def on_boards(chosen: Row, target: ChipTarget, source: str) -> Listing:
    cost = Cost(**{each.name: chosen[each.name] or 0 for each in fields(Cost)})
    fits = list(target.on_boards(chosen["codec"], cost))
    note = "What the library alone, without a game, leaves for your own code."
    if (linked := target.linked_bytes(cost)) != cost.flash_bytes:
        note += f" This target's linker keeps every call, so the library takes {linked:,} B."
    if any(fit.name not in target.boards for fit in fits):
        note += f" A board with a * has no {target.chip}, so its figure is an estimate."
    if slower := [fit for fit in fits if fit.fits and fit.own_target]:
        own = listed(dict.fromkeys(fit.own_target for fit in slower), "or")
        boards = listed(fit.board.title for fit in slower)
        note += f" On the {boards}, calls are slower unless the target is {own}."
    if not any(fit.fits for fit in fits if fit.name in target.boards):
        note += f" With so many words, it needs {target.roomier_boards(linked)}."
    elif not all(fit.fits for fit in fits):
        note += " For a board that it does not fit, give the dictionary fewer words."
    rows = [
        [capitalised(fit.board.title) + ("" if fit.name in target.boards else "*"), _room(fit)]
        for fit in fits
    ]
    return Listing("The library on each board", ["Board", "Room"], rows, source, note)


def _room(fit: BoardFit) -> str:
    room = fit.board.flash_limit - fit.flash_bytes
    if fit.fits:
        return f"{room:,} B left"
    if room <= 0:
        return f"{-room:,} B over"
    return f"{fit.ram_bytes - fit.board.ram_limit:,} B of RAM over"
