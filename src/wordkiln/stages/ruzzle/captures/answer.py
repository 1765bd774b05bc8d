"""From a reading to its words, for the command and the pipeline alike."""

from wordkiln.core.errors import UserError
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.solve.solver import Solver
from wordkiln.stages.ruzzle.vision.reading import Reading, Status
from wordkiln.stages.ruzzle.vocabulary.vocabulary import Vocabulary


def answer(reading: Reading, solver: Solver, words: Vocabulary) -> tuple[Reading, list[Find]]:
    """A board past the search's limit is a status, so that it stops no other capture."""
    try:
        return reading, words.marked(solver.solve(reading.board)) if reading.board else []
    except UserError as error:
        return Reading(Status.UNREADABLE, reason=str(error)), []
