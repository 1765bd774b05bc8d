"""The letters that fill a grid around its words."""

from collections import Counter

from wordkiln.stages.puzzles.stock import Stock
from wordkiln.words.usage import LIBRARY_CODES, has_zipfs

SAMPLE = 5_000  # of the language's commonest words


def language_letters(stock: Stock) -> Counter[str]:
    """How often each letter occurs in the language, or failing that in the list."""
    language = stock.spoken
    if has_zipfs(language):
        from wordfreq import top_n_list  # slow to import

        words = top_n_list(LIBRARY_CODES.get(language.base_code, language.base_code), SAMPLE)
        return Counter(x for x in language.letters_of(" ".join(words)) if x in language.letters)
    return Counter("".join(stock.played[:: len(stock.played) // SAMPLE + 1]) + language.letters)


def filler_weights(of_language: Counter[str], words: list[str]) -> dict[str, int]:
    """A quarter comes from the grid's own words, so that a rare letter does not give one away."""
    own = Counter("".join(words))
    totals = own.total(), of_language.total()
    return {
        letter: 3 * of_language[letter] * totals[0] + own[letter] * totals[1]
        for letter in sorted(of_language | own)
    }
