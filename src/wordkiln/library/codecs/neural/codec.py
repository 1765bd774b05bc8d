"""Choose and train a model for a list, and encode the list with it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from wordkiln.core.progress import Progress, log
from wordkiln.library.codecs.encoding import Effort, Encoding
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.neural.blocks import estimate_bits
from wordkiln.library.codecs.neural.endings import Ending, learn_endings
from wordkiln.library.codecs.neural.examples import Examples
from wordkiln.library.codecs.neural.model import encode_stems
from wordkiln.library.codecs.neural.network import MAX_UNITS, ChipNetwork, MatrixShape
from wordkiln.library.codecs.neural.spelling import Alphabet
from wordkiln.library.codecs.neural.stems import Stems
from wordkiln.library.codecs.neural.training import ROUNDS, Trainer
from wordkiln.library.codecs.neural.trie import build_trie
from wordkiln.library.codecs.word_list import MAX_LENGTH, WordList

UNIT_CHOICES = (4, 8, 12, 16, 20, 24, 28, 32, 40, 48, 56)
LARGE_UNIT_CHOICES = (64, 80, 96, 112, MAX_UNITS)
# What does best in `reference_cycles`. With less time, a smaller and sparser network does.
NODES_PER_WEIGHT = 14
LONG_LIST_WEIGHTS = 15  # times the square root of the nodes
SPARSITY_PENALTY = 35
MAX_SPEEDUP = 5.0
# With more time, a long list does best in a larger network, which needs a longer training.
MAX_SLOWDOWN = 3.0

# Between these shares of the flash, every two bytes saved make room for a word. So there one more
# network is trained, for several times as long.
NEARLY_FULL = 0.8, 1.05
OVERTIME = 5
MAX_OVERTIME_VISITS = 50_000_000
# A model suits this share of its list about as well as a new one would.
MODEL_REUSE_SHARE = 0.9

MIN_MADE_WORDS = 1_000
"""With fewer words made by endings, they cannot pay for their code."""
SEED_NOISE = 0.005
"""The fraction of a library's size by which one training may beat another by chance."""


@dataclass(frozen=True)
class Budget:
    trainings: int
    """Of networks of different sizes. There are more if none of them keeps to the limits."""
    fine_tunes: bool
    max_epochs: int
    max_visits: int
    """The most trie nodes that one training visits, before any slowdown. It bounds the time."""


BRIEF = Budget(trainings=1, fine_tunes=False, max_epochs=150, max_visits=4_000_000)
THOROUGH = Budget(trainings=4, fine_tunes=True, max_epochs=400, max_visits=10_000_000)
# On a short list a brief training may win by chance, and `best` must not lose to `quick`.
BUDGETS: dict[Effort, Sequence[Budget]] = {"quick": [BRIEF], "best": [THOROUGH, BRIEF]}


@dataclass(frozen=True)
class TrainedModel:
    """What is learnt from a list. It also encodes any part of that list."""

    alphabet: Alphabet
    network: ChipNetwork
    endings: Sequence[Ending]
    encoding: Encoding | None = None
    """Of the whole list, if training has made that on the way."""


@dataclass(frozen=True, order=True)
class _Trial:
    """A trained network and its costs. Trials sort best first."""

    excess_cycles: int
    excess_ram_bytes: int
    flash_bytes: int
    size: int
    model: TrainedModel = field(compare=False)

    @property
    def fails(self) -> bool:
        return bool(self.excess_cycles or self.excess_ram_bytes)


class NeuralEncoder:
    """Trains a model, unless the list lacks only a few words of the last that it trained on."""

    def __init__(self, effort: Effort = "best") -> None:
        self.effort = effort
        self.trained_on: set[str] = set()

    def __call__(self, words: WordList, max_cycles: int, machine: Machine) -> Encoding:
        known = self.trained_on
        if len(words) < MODEL_REUSE_SHARE * len(known) or not known.issuperset(words.words):
            self.model = fit_model(words, max_cycles, machine, self.effort)
            self.trained_on = set(words.words)
            if self.model.encoding:
                return self.model.encoding
        return encode_with(self.model, words, max_cycles, machine)


class _SizeSearch:
    """The networks that have been tried on one way to split a list into stems."""

    def __init__(
        self,
        words: WordList,
        stems: Stems,
        max_cycles: int,
        machine: Machine,
        budget: Budget,
        progress: Progress,
    ) -> None:
        self.budget = budget
        self.words, self.stems, self.max_cycles, self.machine = words, stems, max_cycles, machine
        prices, trie = machine.prices.neural, build_trie(stems)
        nodes = len(trie.depth)
        # How many times faster than `reference_cycles` a call must be, or slower it may be.
        speedup = min(MAX_SPEEDUP, prices.reference_cycles / max(1, max_cycles))
        slowdown = min(MAX_SLOWDOWN, max(1, 1 / speedup))
        visits = min(round(budget.max_visits * slowdown), budget.max_epochs * nodes)
        choices = UNIT_CHOICES + LARGE_UNIT_CHOICES if slowdown > 1 else UNIT_CHOICES
        shapes = (MatrixShape.of(stems.whole, n, len(stems.rules)) for n in choices)
        self.shapes = [shape for shape in shapes if shape.rows <= prices.max_rows]
        self.first_size = _first_size(self.shapes, nodes, speedup, slowdown)
        examples, penalty = Examples.of(trie, self.shapes[0]), SPARSITY_PENALTY * speedup * speedup
        self.trainer = Trainer(examples, visits, round(penalty), progress)
        self.trials: list[_Trial] = []

    def try_size(self, size: int) -> _Trial:
        network = self.trainer.train(self.shapes[size], seed=len(self.trials))
        self.trials.append(self._judged(network, size))
        return self.trials[-1]

    def finish(self) -> _Trial:
        """Climb from the first size to the best, and fine-tune that."""
        while (
            size := _next_size(self.trials, len(self.shapes), self.budget.trainings)
        ) is not None:
            self.try_size(size)
        best = min(self.trials)
        if not self.budget.fine_tunes or best.fails:
            return best
        best = self._fine_tuned(best, self.trainer)
        least, most = (share * self.machine.flash_bytes for share in NEARLY_FULL)
        if least < best.flash_bytes < most:
            best = min(best, self._trained_at_length(best.size))
        return best

    def _trained_at_length(self, size: int) -> _Trial:
        progress = Progress("Training for longer, since the chip is nearly full", 2 * ROUNDS)
        trainer = replace(self.trainer, progress=progress)
        longer = replace(trainer, visits=min(OVERTIME * trainer.visits, MAX_OVERTIME_VISITS))
        network = longer.train(self.shapes[size], seed=0)
        return self._fine_tuned(self._judged(network, size), trainer)

    def _fine_tuned(self, trial: _Trial, trainer: Trainer) -> _Trial:
        tuned = trainer.fine_tune(trial.model.network, self._estimated_bits)
        return min(trial, self._judged(tuned, trial.size))

    def _estimated_bits(self, network: ChipNetwork) -> int:
        return estimate_bits(network, self.stems, self.max_cycles, self.machine.prices.neural)

    def _judged(self, network: ChipNetwork, size: int) -> _Trial:
        machine = self.machine
        encoding = encode_stems(network, self.words, self.stems, self.max_cycles, machine)
        cost = encoding.predicted
        log.debug("%d units and %d endings: %s", network.shape.units, network.shape.endings, cost)
        excess_cycles = max(0, cost.max_cycles - self.max_cycles)
        # A list that this machine cannot hold at all will go to one with more RAM.
        fits = encoding.data_bytes <= machine.flash_bytes
        excess_ram = max(0, cost.ram_bytes - machine.max_library_ram_bytes) if fits else 0
        model = TrainedModel(self.stems.whole.alphabet, network, self.stems.rules, encoding)
        return _Trial(excess_cycles, excess_ram, cost.flash_bytes, size, model)


def fit_model(words: WordList, max_cycles: int, machine: Machine, effort: Effort) -> TrainedModel:
    whole = Alphabet.of(words).spell(words)
    splits = [Stems.of(whole)]
    # Endings put the words in an order that depends on the cuts, which a numbering would pay for.
    if not (words.fixed_length or words.numbering):
        split = Stems.of(whole, learn_endings(whole.spelt()))
        if split.is_made.sum() >= MIN_MADE_WORDS:
            splits.append(split)
    budgets = BUDGETS[effort]
    passes = sum(len(splits) - 1 + each.trainings + each.fine_tunes for each in budgets)
    progress = Progress("Training the neural codec", passes * ROUNDS)
    best = min(
        _best_of(
            [_SizeSearch(words, stems, max_cycles, machine, budget, progress) for stems in splits]
        )
        for budget in budgets
    )
    return best.model


def _best_of(searches: Sequence[_SizeSearch]) -> _Trial:
    """Train once without the list's endings and once with them, and go on with the better."""
    plain, *others = searches
    to_beat = plain.try_size(plain.first_size)
    to_beat = replace(to_beat, flash_bytes=round(to_beat.flash_bytes * (1 - SEED_NOISE)))
    better = [other for other in others if other.try_size(other.first_size) < to_beat]
    return [*better, plain][0].finish()


def encode_with(
    model: TrainedModel, words: WordList, max_cycles: int, machine: Machine
) -> Encoding:
    """Encode the list that the model was fitted to, or one like it, with no more training.

    Raises ValueError for letters or lengths that the model has no weights for. A part of its own
    list has none.
    """
    spelling, shape = model.alphabet.spell(words), model.network.shape
    longest = shape.fixed_length or shape.depths or MAX_LENGTH
    if spelling.lengths.min() < shape.fixed_length or spelling.lengths.max() > longest:
        raise ValueError("the words have lengths that the model was not trained on")
    stems = Stems.of(spelling, model.endings)
    return encode_stems(model.network, words, stems, max_cycles, machine)


def _first_size(shapes: list[MatrixShape], nodes: int, speedup: float, slowdown: float) -> int:
    weights = min(nodes / NODES_PER_WEIGHT, LONG_LIST_WEIGHTS * math.sqrt(nodes * slowdown))
    weights /= math.sqrt(max(1, speedup))
    misses = [abs(int(shape.stored().sum()) - weights) for shape in shapes]
    return misses.index(min(misses))


def _next_size(trials: list[_Trial], sizes: int, trainings: int) -> int | None:
    """An untried neighbour of the best, else the best again, which gets another seed."""
    best, tried = min(trials), {trial.size for trial in trials}
    if best.fails:
        return min(tried) // 2 if min(tried) else None
    if len(trials) >= trainings:
        return None
    untried = {best.size - 1, best.size + 1} & set(range(sizes)) - tried
    fell_back = any(trial.fails for trial in trials)
    return (max if fell_back else min)(untried, default=best.size)
