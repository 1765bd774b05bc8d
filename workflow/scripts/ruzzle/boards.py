"""Make the boards of one order."""

from wordkiln.core.errors import errors_at
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.ruzzle.generate.maker import make_boards
from wordkiln.stages.ruzzle.rules.game_file import read_game, warn_of_missing_values
from wordkiln.stages.ruzzle.settings import order_of
from wordkiln.stages.ruzzle.show.diagrams import board_picture
from wordkiln.stages.ruzzle.tables import MADE
from wordkiln.words.tables import DICTIONARY


def main(job: Job) -> None:
    game = read_game(job.input("game"), job.input("language"))
    warn_of_missing_values(game)
    order, words = order_of(job.params.order), DICTIONARY.read(job.input("dictionary"), "word")
    with errors_at(f"ruzzle.boards.{job.wildcards.order}"):
        boards = make_boards(order, game, words["word"])
    rows = (x._asdict() | {"board": str(x.board), "best_known": order.best} for x in boards)
    MADE.write_rows(job.output("table"), rows)
    first = boards[0].board
    job.output("picture").write_text(board_picture(first, str(first)), encoding="utf-8")


run(main)
