"""Choose and train a model for a list, and encode the list with it."""

import math
from dataclasses import dataclass, field
from functools import partial

from wordkiln.codecs.emit import api_cost
from wordkiln.codecs.encoding import Cost, Encoding, FlashTable
from wordkiln.codecs.machine import Machine
from wordkiln.codecs.neural import network as formats
from wordkiln.codecs.neural.blocks import Layout, estimate_bits, lay_out
from wordkiln.codecs.neural.network import GROUP_COLUMNS, Network, Shape
from wordkiln.codecs.neural.queries import queries_of, query_cost
from wordkiln.codecs.neural.spelling import Alphabet, Spelling
from wordkiln.codecs.neural.training import ROUNDS, polish, train
from wordkiln.codecs.neural.trie import build_trie
from wordkiln.codecs.word_list import MAX_LENGTH, WordList
from wordkiln.core.bundle import package_data
from wordkiln.core.progress import Progress, log

UNIT_CHOICES = (4, 8, 12, 16, 20, 24, 28, 32, 40, 48, 56)
LEISURELY_UNIT_CHOICES = (64, 80, 96, 112, 128)
# What does best in `unhurried_cycles`. With less time, a smaller and sparser network does.
NODES_PER_WEIGHT = 14
LONG_LIST_WEIGHTS = 15  # times the square root of the nodes
THRIFT = 35
MAX_HURRY = 5.0
# With more time, a long list does best in a larger network, which needs a longer training.
MAX_LEISURE = 3.0

TRAININGS = 4
MAX_EPOCHS = 400
MAX_VISITS = 10_000_000
"""Of trie nodes in one training, at no leisure. It bounds the time, however long the list."""
# A model suits this share of its list about as well as a new one would.
MODEL_REUSE_SHARE = 0.9

END_OF_SYMBOLS = 0xFF


@dataclass(frozen=True)
class Model:
    """What is learnt from a list. It also encodes any part of that list."""

    alphabet: Alphabet
    network: Network


@dataclass(frozen=True, order=True)
class _Trial:
    """The better of two is the lesser."""

    excess_cycles: int
    excess_ram_bytes: int
    flash_bytes: int
    size: int
    network: Network = field(compare=False)

    @property
    def fails(self) -> bool:
        return bool(self.excess_cycles or self.excess_ram_bytes)


class NeuralEncoder:
    """Trains a model, unless the list lacks only a few words of the last that it trained on."""

    def __init__(self) -> None:
        self.trained_on: set[str] = set()

    def __call__(self, words: WordList, max_cycles: int, machine: Machine) -> Encoding:
        known = self.trained_on
        if len(words) < MODEL_REUSE_SHARE * len(known) or not known.issuperset(words.words):
            self.model, self.trained_on = fit_model(words, max_cycles, machine), set(words.words)
        return encode_with(self.model, words, max_cycles, machine)


def fit_model(words: WordList, max_cycles: int, machine: Machine) -> Model:
    """Train a few networks, climbing from a guess at the best size, and polish the best."""
    prices = machine.prices.neural
    alphabet = Alphabet.of(words)
    spelling = alphabet.spell(words)
    trie = build_trie(spelling)
    hurry = min(MAX_HURRY, prices.unhurried_cycles / max(1, max_cycles))
    leisure = min(MAX_LEISURE, max(1, 1 / hurry))
    visits = min(round(MAX_VISITS * leisure), MAX_EPOCHS * len(trie.depth))
    choices = UNIT_CHOICES + LEISURELY_UNIT_CHOICES * (leisure > 1)
    shapes = [Shape.of(spelling, len(alphabet), units) for units in choices]
    shapes = [shape for shape in shapes if shape.rows <= prices.max_rows]
    thrift = round(THRIFT * hurry * hurry)
    progress = Progress("Training the neural codec", (TRAININGS + 1) * ROUNDS)

    def judged(network: Network, size: int) -> _Trial:
        encoding = _encode(Model(alphabet, network), words, spelling, max_cycles, machine)
        cost = encoding.predicted
        log.debug("%d units: %s", network.shape.units, cost)
        excess_cycles = max(0, cost.max_cycles - max_cycles)
        # A list that this machine cannot hold at all will go to one with more RAM.
        fits = encoding.data_bytes <= machine.flash_bytes
        excess_ram = max(0, cost.ram_bytes - machine.max_library_ram_bytes) if fits else 0
        return _Trial(excess_cycles, excess_ram, cost.flash_bytes, size, network)

    trials: list[_Trial] = []
    size: int | None = _first_size(shapes, len(trie.depth), hurry, leisure)
    while size is not None:
        network = train(trie, shapes[size], visits, thrift, len(trials), progress)
        trials.append(judged(network, size))
        size = _next_size(trials, len(shapes))
    if not (best := min(trials)).fails:
        estimate = partial(estimate_bits, spelling=spelling, max_cycles=max_cycles, prices=prices)
        polished = polish(best.network, trie, visits, thrift, estimate, progress)
        best = min(best, judged(polished, best.size))
    return Model(alphabet, best.network)


def encode_with(model: Model, words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    """Encode the list that the model was fitted to, or one like it, with no more training.

    Raises ValueError for letters or lengths that the model has no weights for. A part of its own
    list has none.
    """
    spelling, shape = model.alphabet.spell(words), model.network.shape
    longest = shape.fixed_length or shape.depths or MAX_LENGTH
    if spelling.lengths.min() < shape.fixed_length or spelling.lengths.max() > longest:
        raise ValueError("the words have lengths that the model was not trained on")
    return _encode(model, words, spelling, max_cycles, machine)


def _first_size(shapes: list[Shape], nodes: int, hurry: float, leisure: float) -> int:
    weights = min(nodes / NODES_PER_WEIGHT, LONG_LIST_WEIGHTS * math.sqrt(nodes * leisure))
    weights /= math.sqrt(max(1, hurry))
    misses = [abs(int(shape.stored().sum()) - weights) for shape in shapes]
    return misses.index(min(misses))


def _next_size(trials: list[_Trial], sizes: int) -> int | None:
    """An untried neighbour of the best, else the best again, which gets another seed."""
    best, tried = min(trials), {trial.size for trial in trials}
    if best.fails:
        return min(tried) // 2 if min(tried) else None
    if len(trials) >= TRAININGS:
        return None
    untried = {best.size - 1, best.size + 1} & set(range(sizes)) - tried
    fell_back = any(trial.fails for trial in trials)
    return (max if fell_back else min)(untried, default=best.size)


def _encode(
    model: Model, words: WordList, spelling: Spelling, max_cycles: int, machine: Machine
) -> Encoding:
    alphabet, network, shape = model.alphabet, model.network, model.network.shape
    prices = machine.prices.neural
    reads_text = alphabet.characters is None
    if alphabet.characters is not None:
        words = words.with_alphabet(alphabet.characters)
    api = Cost(0, 0, 0, 0)
    if not reads_text:
        counting = Cost(0, 0, prices.symbol_cycles * words.max_length, 0)
        api = api_cost(words, machine.prices) + counting
    available = max_cycles - api.lookup_cycles
    layout = lay_out(network, spelling, available, prices)
    # The other functions take a little longer, but a layout seldom uses all of its time.
    if layout.max_cycles <= available and (
        (slowest := (api + query_cost(words, layout, prices)).max_cycles) > max_cycles
    ):
        layout = lay_out(network, spelling, layout.max_cycles - (slowest - max_cycles), prices)
    codes = bytes([0 if reads_text else END_OF_SYMBOLS]) + alphabet.codes
    tables = [
        FlashTable("CODES", 1, codes, "What ends a word, then the letters in order."),
        FlashTable("CHANCES", 1, formats.CHANCES.tolist(), "Of the less likely answer, in 512ths."),
        FlashTable("HIDDEN_WEIGHTS", 1, network.hidden_bytes, "From every row to the units."),
        FlashTable("OUTPUT_WEIGHTS", 1, network.output_bytes, "From units and flags to answers."),
        FlashTable("BLOCKS", 1, layout.data(), "Each is a count of words, a size, and a code."),
    ]
    code_bytes = (
        prices.code_bytes
        + prices.mixed_length_code_bytes * (not shape.fixed_length)
        + prices.depth_code_bytes * (shape.depths > 0)
        + prices.symbols_code_bytes * (not reads_text)
    )
    decoder = Cost(
        code_bytes,
        prices.stack_bytes + layout.frame_bytes,
        layout.get_cycles,
        layout.contains_cycles,
    )
    sources = (
        package_data("codecs/neural/c/decoder.c"),
        package_data("codecs/neural/c/decoder_avr.c"),
        package_data("codecs/neural/c/api.c"),
    )
    return Encoding(
        codec="neural",
        words=words,
        order=spelling.words,
        tables=tables,
        decoder="\n".join(source.read_text("utf-8") for source in sources),
        predicted=api + decoder + Cost.of_tables(tables) + query_cost(words, layout, prices),
        queries=queries_of(words, layout),
        constants={
            **_constants(shape, spelling, layout),
            "READS_TEXT": int(reads_text),
            "END_CODE": codes[0],
        },
        block_starts=layout.starts,
        reads_text=reads_text,
    )


def _constants(shape: Shape, spelling: Spelling, layout: Layout) -> dict[str, int]:
    return {
        "UNITS": shape.units,
        "OUTPUTS": shape.columns - shape.units,
        "FIXED_LENGTH": shape.fixed_length,
        "MAX_DEPTH": int(spelling.lengths.max()),
        "SIBLING_ROW": shape.sibling_row,
        "WORD_ROW": shape.word_row,
        "LETTER_ROW": shape.letter_row,
        "DEPTH_ROW": shape.depth_row,
        "DEPTH_ROWS": shape.depths,
        "ROWS": shape.rows,
        "GROUP_COLUMNS": GROUP_COLUMNS,
        # The decoder numbers its outputs from zero, as they have a table of their own.
        "END_COLUMN": shape.end_column - shape.units,
        "LETTER_COLUMN": shape.letter_column - shape.units,
        "SIBLING_COLUMN": shape.sibling_column - shape.units,
        "CHILDREN_COLUMN": shape.children_column - shape.units,
        "INPUT_LEVEL": formats.INPUT_LEVEL,
        "LAST_CHANCE": len(formats.CHANCES) - 1,
        "MIN_SPLIT": formats.MIN_SPLIT,
        "RESTART_LOGIT": formats.RESTART_LOGIT,
        "RESTART_CEILING": formats.RESTART_CEILING,
        "BLOCK_COUNT": len(layout.blocks),
        "FRAME_BYTES": layout.frame_bytes,
    }
