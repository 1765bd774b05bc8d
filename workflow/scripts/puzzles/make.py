"""Make and check the puzzles of one order."""

from wordkiln.core.errors import errors_at
from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.puzzles.conundrum.large_list import NO_LARGE_LIST, read_lexicon, read_scowl
from wordkiln.stages.puzzles.make import ShortfallError, fill_order
from wordkiln.stages.puzzles.settings import order_of
from wordkiln.stages.puzzles.sheet import sheet_of
from wordkiln.stages.puzzles.stock import Stock
from wordkiln.stages.puzzles.tables import PUZZLES
from wordkiln.words.language import language_in


def main(job: Job) -> None:
    key = f"puzzles.{job.wildcards.order}"
    language = language_in(job.inputs("language"))
    stock = Stock.of_table(job.input("dictionary"), language)
    large = next(map(read_scowl, job.inputs("scowl")), NO_LARGE_LIST)
    large = next((read_lexicon(path, language) for path in job.inputs("lexicon")), large)
    with errors_at(key):
        try:
            puzzles = fill_order(order_of(job.params.order), stock, large)
        except ShortfallError as shortfall:
            if not job.params.is_built_in:  # nobody asked for that one, so it must not stop a run
                raise
            log.warning("%s: %s", key, shortfall)
            puzzles = shortfall.puzzles
    PUZZLES.write_rows(job.output("table"), (puzzle.row() for puzzle in puzzles))
    job.output("sheet").write_text(sheet_of(puzzles, language), encoding="utf-8")


run(main)
