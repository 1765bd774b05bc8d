"""Play every word of a dictionary by the three strategies, and bound how good they are."""

from wordkiln.core.progress import log
from wordkiln.pipeline.job import Job, run
from wordkiln.stages.hangman.play import bound_rows, game_columns, opening_rows, play_dictionary
from wordkiln.stages.hangman.tables import BOUNDS, OPENINGS, PLAY
from wordkiln.stages.hangman.vocabulary import read_vocabulary


def main(job: Job) -> None:
    vocabulary = read_vocabulary(
        job.input("dictionary"), job.inputs("larger"), job.inputs("language")
    )
    plays = play_dictionary(vocabulary.candidates, job.params.search_steps, job.threads)
    PLAY.write(job.output("play"), game_columns(vocabulary, plays))
    BOUNDS.write_rows(job.output("bounds"), bound_rows(vocabulary, plays))
    OPENINGS.write_rows(job.output("openings"), opening_rows(vocabulary, plays))
    for strategy in ("fewest", "minimax"):
        unproven = [n for (n, name), play in plays.items() if name == strategy and not play.proven]
        log.info(
            "%s: %s is proven best for every length%s",
            job.wildcards.dictionary,
            strategy,
            f" but {', '.join(map(str, unproven))}" if unproven else "",
        )


run(main)
