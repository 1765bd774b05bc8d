"""The report's section on the Ruzzle captures."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from wordkiln.report.section import Group, Listing, Picture, Results, Section, counted
from wordkiln.ruzzle.tables import BOARDS, MADE, WORDS

Row = dict[str, Any]

MOST_BOARDS_SHOWN = 40  # each adds some 70 kB to the page
STATUSES = {"ok": "read", "unsure": "unsure", "no_board": "with no board", "unreadable": "broken"}


def report_section(results: Results, orders: Sequence[str] = ()) -> Section:
    boards = results.rows(BOARDS)
    statuses = Counter(board["status"] for board in boards)
    best: dict[tuple[str, int], tuple[str, int]] = {}
    words = results.columns(WORDS, "capture", "round", "word", "score")
    for capture, round_number, word, score in zip(*words.values(), strict=True):
        best.setdefault((capture, round_number), (word, score))

    tally = ", ".join(f"{statuses[s]:,} {label}" for s, label in STATUSES.items() if statuses[s])
    answer = f"{counted(len(boards), 'board')}: {tally}."
    facts = {"Boards read": f"{statuses['ok']:,} of {len(boards):,}"}
    if not boards:
        answer = "There are no captures yet. Put a screenshot or a photo in the captures folder."
    if best:
        word, score = max(best.values(), key=lambda found: found[1])
        answer += f" The best word of all is “{word}”, for {counted(score, 'point')}."
        facts |= {"Words found": f"{len(words['word']):,}", "Best word": f"{word}, {score:,}"}

    groups = [_board_group(board, best, results) for board in boards[:MOST_BOARDS_SHOWN]]
    if others := boards[MOST_BOARDS_SHOWN:]:
        rows = [[_title(board), board["status"], f"{board['words']:,}"] for board in others]
        header = ["Capture", "Status", "Words"]
        note = "Their pictures are under results/ruzzle/captures/."
        groups.append(Group(listings=[Listing("More boards", header, rows, BOARDS.path, note)]))
    groups += [_order_group(order, results) for order in orders]
    headline = f"{counted(statuses['ok'], 'board')} solved"
    return Section("Ruzzle", headline, answer, facts, groups, [BOARDS.path, WORDS.path])


def _order_group(order: str, results: Results) -> Group:
    table = replace(MADE, path=MADE.path.replace("ORDER", order))
    made = results.rows(table)
    rows = [[x["board"], f"{x['words']:,}", f"{x['score']:,}"] for x in made[:MOST_BOARDS_SHOWN]]
    note = "The best known, not a proven best." if made[0]["best_known"] else ""
    picture = results.text(f"{table.path.removesuffix('.parquet')}.svg")
    return Group(
        [Picture("made", picture, table.path)],
        [Listing(counted(len(made), "board"), ["Board", "Words", "Score"], rows, table.path, note)],
        title=f"Made to order: {order}",
    )


def _title(board: Row) -> str:
    return (
        f"{board['capture']}"
        if board["round"] == 1
        else f"{board['capture']}, board {board['round']}"
    )


def _board_group(
    board: Row, best: dict[tuple[str, int], tuple[str, int]], results: Results
) -> Group:
    sentences = []
    if board["status"] != "ok":
        sentences.append(f"{board['status'].replace('_', ' ').capitalize()}: {board['reason']}")
    if found := best.get((board["capture"], board["round"])):
        sentences.append(
            f"{counted(board['words'], 'word')} worth {board['total_score']:,}, "
            f"led by “{found[0]}” with {found[1]:,}"
        )
    pictures = [
        Picture(kind, results.text(board[column]), table.path)
        for kind, column, table in (("capture", "picture", BOARDS), ("swipes", "swipes", WORDS))
        if board[column]
    ]
    text = " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)
    return Group(pictures, title=_title(board), text=text)
