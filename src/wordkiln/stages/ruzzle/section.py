"""The report's section on the Ruzzle captures, and on the boards that were made to order."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from urllib.parse import quote

from wordkiln.core.tables import Row
from wordkiln.core.wording import counted, some_of
from wordkiln.report.section import Group, Listing, Picture, Results, Section, Widget
from wordkiln.stages.ruzzle.captures.folder import is_typed, is_video
from wordkiln.stages.ruzzle.rules.board import Board
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.diagrams import board_picture
from wordkiln.stages.ruzzle.show.picker import packed, shown_board
from wordkiln.stages.ruzzle.show.wording import (
    TROUBLES,
    best_of,
    how_to_read,
    leaders,
    marks,
    summary,
    worth,
)
from wordkiln.stages.ruzzle.tables import BOARDS, MADE, WORDS
from wordkiln.stages.ruzzle.vocabulary.vocabulary import UnsureFind

MOST_BOARDS_SHOWN = 40  # each adds some 45 kB to the page
MOST_WORDS_HELD = 250_000  # some 2 MB, which is about 800 boards
MOST_MADE_DRAWN = 2
STATUSES = {"ok": "read", "unsure": "to check", "no_board": "not found", "unreadable": "broken"}
TERMS = {
    "Capture": "A screenshot, photo, video or typed board in the captures folder.",
    "Swipe": "The path of a word over neighbouring tiles. It uses no tile twice.",
    "Sure": "Of the sure words, a game takes nearly all. The others are rare, and have a star.",
    "2L, 3L, 2W, 3W": "A bonus that doubles or triples the points of its letter or the whole word.",
}


@dataclass(frozen=True)
class Solved:
    """A row of the boards table, with its words."""

    row: Row
    finds: list[Find]

    @property
    def board(self) -> Board | None:
        return shown_board(self.row["board"]) if self.row["board"] else None

    @property
    def title(self) -> str:
        capture, number = self.row["capture"], self.row["round"]
        return f"{capture}" if number == 1 else f"{capture}, board {number}"

    @property
    def about(self) -> str:
        status, reason = self.row["status"], self.row["reason"]
        sentences = [reason] if status == "ok" else [TROUBLES[status], reason, _remedy(self.row)]
        if self.row["board"]:
            sentences.append(summary(self.finds))
        return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences if sentence)

    def packed(self) -> dict[str, object]:
        return packed(self.board, self.finds, self.row["doubtful"])


def report_section(results: Results, orders: Mapping[str, Row] | None = None) -> Section:
    boards, orders = _solved_boards(results), orders or {}
    statuses = Counter(board.row["status"] for board in boards)
    tally = ", ".join(f"{statuses[s]:,} {label}" for s, label in STATUSES.items() if statuses[s])
    answer = f"{counted(len(boards), 'board')}: {tally}."
    facts = {"Boards read": f"{statuses['ok']:,} of {len(boards):,}"}
    if not boards:
        answer = "There are no captures yet. Put a screenshot or a photo in the captures folder."
    if finds := [find for board in boards for find in board.finds]:
        answer += f" {best_of(finds, among=' of all')}"
        best = leaders(finds)
        names = some_of([find.word + marks(find) for find in best])
        facts |= {
            "Words found": f"{len(finds):,}",
            "Sure words": f"{sum(find.sure for find in finds):,}",
            "Best word": f"{names}{' (tied)' if len(best) > 1 else ''}, {best[0].score:,}",
        }
    if orders:
        answer += " Boards that were made to order stand at the end."

    groups = [_board_group(board, results) for board in boards[:MOST_BOARDS_SHOWN]]
    if others := boards[MOST_BOARDS_SHOWN:]:
        groups.append(_more_boards_group(others))
    groups += [_order_group(name, order, results) for name, order in orders.items()]
    headline = f"{counted(statuses['ok'], 'board')} solved"
    files = [BOARDS.path, WORDS.path]
    return Section("Ruzzle", headline, answer, facts, groups, files, terms=TERMS)


def _solved_boards(results: Results) -> list[Solved]:
    finds = defaultdict(list)
    words = results.columns(WORDS, "capture", "round", "sure", "word", "score", "path")
    for capture, number, sure, *find in zip(*words.values(), strict=True):
        finds[capture, number].append(Find(*find) if sure else UnsureFind(*find))
    return [Solved(row, finds[row["capture"], row["round"]]) for row in results.rows(BOARDS)]


def _remedy(row: Row) -> str:
    capture = Path(row["capture"])
    if is_typed(capture):
        return "Mend the file and run again"
    file = "a .txt file of another name" if is_video(capture) else f"{capture.name}.txt"
    if row["board"]:
        return (
            f"A question mark shows a guess. If one is wrong, correct “{_typed(row)}”, save it as "
            f"{file} beside the capture, and run again"
        )
    return f"You can also type the board into {file} beside the capture, and run again"


def _board_group(solved: Solved, results: Results) -> Group:
    row, board = solved.row, solved.board
    if row["status"] == "unreadable":
        return Group(title=solved.title, text=solved.about)
    alt = f"The picture {solved.title}, in which no board was found."
    if board:
        alt = f"{solved.title} was read as {_spoken(board, row['doubtful'])}"
    reading = Picture("capture", results.text(row["picture"]), [BOARDS.path, row["picture"]], alt)
    if not solved.finds:
        return Group([reading], title=solved.title, text=solved.about)
    picker = _picker([solved], [solved.packed()])
    if row["swipes"]:
        sheet = Picture("swipes", results.text(row["swipes"]), WORDS.path)
        page = {"sheet": Path(row["swipes"]).with_suffix(".html").as_posix()}
        picker = replace(picker, pictures=[sheet], values=picker.values | page)
    return Group([reading], title=solved.title, text=solved.about, widgets=[picker])


def _picker(boards: Sequence[Solved], data: list[dict[str, object]]) -> Widget:
    sources = [WORDS.path, BOARDS.path]
    return Widget(
        "boards/picker",
        "How to swipe each word",
        sources,
        values={"titles": [solved.title for solved in boards]},
        data=data,
        note=how_to_read([find for solved in boards for find in solved.finds]),
        wide=False,
    )


def _more_boards_group(boards: Sequence[Solved]) -> Group:
    """One picker for them all. Their pictures are only linked, to keep the page small."""
    data, words = [], 0
    for solved in boards:
        words += len(solved.finds)
        about = solved.about
        if solved.finds and words > MOST_WORDS_HELD:
            about += (
                " The report has no room for its words. To see them, give its board, "
                f"{_typed(solved.row)}, to “wordkiln ruzzle” with --page."
            )
            solved = replace(solved, finds=[])
        data.append(solved.packed() | {"about": about, "picture": quote(solved.row["picture"])})
    picker = _picker(boards, data)
    rows = [[x.title, TROUBLES[x.row["status"]]] for x in boards if x.row["status"] != "ok"]
    note = "Choose one as the board to see why, and what to do."
    troubled = Listing("Those that need a look", ["Capture", "Outcome"], rows, BOARDS.path, note)
    title = counted(len(boards), "more board")
    return Group(listings=[troubled] if rows else [], title=title, widgets=[picker])


def _order_group(name: str, order: Row, results: Results) -> Group:
    table = replace(MADE, path=MADE.path.replace("ORDER", name))
    made = results.rows(table)
    pictures = []
    for number, row in enumerate(made[:MOST_MADE_DRAWN], 1):
        board = shown_board(row["board"])
        alt = f"Board {number}, with {worth(row['words'], row['score'])}, is {_spoken(board)}"
        pictures.append(Picture("made", board_picture(board, alt), table.path, alt))
    columns = {"Words": "words", "Points": "score"}
    terms = {}
    if (zipf := order.get("min_zipf")) is not None:
        columns["Rare words"] = "rare"
        terms["Rare words"] = (
            f"those used less often than {10**zipf / 1000:,.3g} in a million words. "
            "They are on the board too, but count towards neither its words nor its points."
        )
    rows = [
        [_typed(row), *(f"{row[column]:,}" for column in columns.values())]
        for row in made[:MOST_BOARDS_SHOWN]
    ]
    note = "Each board is typed row by row. Give one to “wordkiln ruzzle” to see its words."
    title = counted(len(made), "board")
    if len(rows) < len(made):
        title = f"The first {len(rows)} of {title}"
    listing = Listing(title, ["Board", *columns], rows, table.path, note, terms)
    text = f"Asked for: {', '.join(_wishes(order)) or 'any board'}."
    if made[0]["best_known"]:
        text += " The score is the best that the search found, and a higher one may exist."
    return Group(pictures, [listing], title=f"Made to order: {name}", text=text)


def _wishes(order: Row) -> Iterator[str]:
    if size := order.get("size"):
        yield f"{size} tiles"
    if order.get("best"):
        yield "the highest score"
    if least := order.get("min_words"):
        yield f"at least {counted(least, 'word')}"
    for key, noun in (("max_words", "word"), ("max_rare", "rare word")):
        if (most := order.get(key)) is not None:
            yield f"at most {counted(most, noun)}"
    yield from (f"the word “{word}”" for word in order.get("with", ()))


def _typed(row: Row) -> str:
    """Its board in a typed form that a narrow page can break between the rows."""
    board = shown_board(row["board"])
    tiles = [board.typed(tile) for tile in range(board.shape.tiles)]
    return " / ".join(map("".join, board.by_rows(tiles)))


def _spoken(board: Board, guessed: Sequence[int] = ()) -> str:
    tiles = [
        (face or "gap") + (f" ({bonus})" if bonus else "")
        for face, bonus in zip(board.faces(guessed), board.bonuses, strict=True)
    ]
    return f"{board.shape.rows} rows: {'; '.join(map(' '.join, board.by_rows(tiles)))}."
