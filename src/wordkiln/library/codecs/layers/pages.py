"""Any script: spell a list of more than 64 letters in 64 symbols, keeping its order and prefixes.

The code points are cut into pages. A letter is its page's number, then its place there as digits.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from dataclasses import dataclass, replace
from itertools import accumulate

from wordkiln.library.codecs.encoding import Cost, Encoder, Encoding, FlashTable, Queries, c_source
from wordkiln.library.codecs.machine import Machine
from wordkiln.library.codecs.word_list import MAX_SYMBOLS, WordList

SYMBOLS = "".join(chr(ord("0") + symbol) for symbol in range(MAX_SYMBOLS))
MAX_DIGITS = 3
PAGE_COST = 8
"""An item of the table takes about as much flash as this many stored symbols."""
RENAMES = {
    f"words_{name}": f"{name}_symbols"
    for name in ("get", "contains", "find", "has_prefix", "start", "next")
}


@dataclass(frozen=True)
class UnicodePage:
    first: int
    digits: int


def with_pages(encoder: Encoder, words: WordList, max_cycles: int, machine: Machine) -> Encoding:
    """Encode words in any alphabet."""
    if len(words.alphabet) <= MAX_SYMBOLS:
        return encoder(words, max_cycles, machine)
    pages, prices = cheapest_pages(words), machine.prices.pages
    spelled = _spelled(words, pages)
    items = [4 * page.first + page.digits for page in pages]
    tables = [FlashTable.narrowest("PAGES", items, "The ranges of Unicode that are used.")]
    digit_cycles = prices.digit_cycles * max(page.digits for page in pages)
    search_cycles = prices.search_cycles * (len(pages) - 1).bit_length()
    writing = (prices.write_cycles + digit_cycles) * (words.max_length + 1)
    reading = (prices.read_cycles + digit_cycles + search_cycles) * (words.max_length + 1)
    own = Cost.of_tables(tables) + Cost.of_conversion(prices, spelled.max_length, writing, reading)
    inner = encoder(spelled, max(1, max_cycles - own.max_cycles), machine)
    real_words = dict(zip(spelled.words, words.words, strict=True))
    return replace(
        inner.wrapped(own, RENAMES),
        words=words,
        order=[real_words[word] for word in inner.order],
        tables=tables,
        decoder=c_source("layers/pages.c"),
        constants={"MAX_LETTERS": words.max_length},
        queries=Queries(c_source("layers/pages_queries.c")),
    )


def as_stored(words: WordList) -> WordList:
    """The list that a codec is given."""
    narrow = len(words.alphabet) <= MAX_SYMBOLS
    return words if narrow else _spelled(words, cheapest_pages(words))


def page_spellings(alphabet: str, pages: list[UnicodePage]) -> dict[int, str]:
    """The symbols of each letter, for `str.translate`."""
    firsts, spellings = [page.first for page in pages], {}
    for point in map(ord, alphabet):
        number = bisect_right(firsts, point) - 1
        place, powers = point - firsts[number], reversed(range(pages[number].digits))
        digits = (place // MAX_SYMBOLS**power % MAX_SYMBOLS for power in powers)
        spellings[point] = "".join(SYMBOLS[symbol] for symbol in (number, *digits))
    return spellings


def _spelled(words: WordList, pages: list[UnicodePage]) -> WordList:
    spellings = page_spellings(words.alphabet, pages)
    spelled = tuple(word.translate(spellings) for word in words.words)
    # A codec must know of a numbering, to keep to an order that the time limit cannot change.
    numbering = tuple(word.translate(spellings) for word in words.numbering)
    return WordList(spelled, SYMBOLS, numbering, words.wants_sorted)


def cheapest_pages(words: WordList) -> list[UnicodePage]:
    """The pages that spell the list in the fewest symbols, each taking all the letters it can."""
    uses = Counter("".join(words.words))
    letters = sorted(uses)
    points = list(map(ord, letters))
    uses_before = list(accumulate(map(uses.__getitem__, letters), initial=0))
    # For each place in the alphabet, the cheapest way to cover the letters before it.
    plans: dict[int, tuple[int, list[UnicodePage]]] = {0: (0, [])}
    latest = dict(plans)
    for _ in range(MAX_SYMBOLS):
        extended, latest = latest, {}
        for start, (cost, pages) in extended.items():
            for digits in range(MAX_DIGITS + 1) if start < len(points) else ():
                stop = bisect_left(points, points[start] + MAX_SYMBOLS**digits)
                total = cost + PAGE_COST + digits * (uses_before[stop] - uses_before[start])
                if stop not in plans or total < plans[stop][0]:
                    plans[stop] = latest[stop] = (
                        total,
                        [*pages, UnicodePage(points[start], digits)],
                    )
    return plans[len(points)][1]
