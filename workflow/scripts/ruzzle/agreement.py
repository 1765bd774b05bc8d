"""Rate every SCOWL size against the user's list of the words that the game accepts."""

from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.rules.game_file import read_game
from wordkiln.stages.ruzzle.rules.typed import parse_board
from wordkiln.stages.ruzzle.solve.agreement import agreement
from wordkiln.stages.ruzzle.tables import AGREEMENT, BOARDS
from wordkiln.words.load import load_words
from wordkiln.words.scowl import scowl_sources

LARGEST_SIZE = 95


def main(job: Job) -> None:
    game = read_game(job.input("game"), job.input("language"))
    sizes: dict[str, int] = {}
    for source in scowl_sources(job.input("scowl"), LARGEST_SIZE, ["american"]):
        for entry in source.entries:
            sizes.setdefault(entry.text, entry.scowl_size or LARGEST_SIZE)
    read = {row["board"] for row in BOARDS.read_rows(job.input("boards")) if row["status"] == "ok"}
    boards = [parse_board(board, game) for board in read]
    rows = agreement(sizes, load_words(job.input("reference")), boards, game)
    AGREEMENT.write_rows(job.output("table"), rows)


run(main)
