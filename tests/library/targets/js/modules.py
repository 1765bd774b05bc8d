"""Build a module, and hold its answers to Python's."""

from collections import defaultdict

from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.js.target import JS

ASK_ALL = """({
  words: Array.from({ length: words.count }, (_, index) => words.get(index)),
  answers: given.map((text) =>
    [words.contains(text), words.find(text), words.hasPrefix(text), [...words.withPrefix(text)]]),
})"""


def build(words, codec, folder, max_lookup_ms=100):
    listed = words if isinstance(words, WordList) else WordList.of(words)
    library = JS.library(encode_anyway(listed, codec, max_lookup_ms, JS, "quick"))
    library.write(folder)
    return library, folder / "words.mjs"


def javascript_order(word):
    return word.encode("utf-16-be")


def questions(words):
    """Each word, its shorter prefixes and its longest, and strings just before and after them."""
    prefixes = {word[:end] for word in words for end in (0, 1, 2, 3, 4, -1, None)}
    ends = [min(min(words)), max(map(max, words)), "m"]
    return sorted(prefixes | {prefix + end for prefix in sorted(prefixes)[::3] for end in ends})


def right_answers(order, asked):
    numbers, completions = {word: number for number, word in enumerate(order)}, defaultdict(list)
    for word in sorted(order, key=javascript_order):
        for end in range(len(word) + 1):
            completions[word[:end]].append(word)
    answers = [
        [text in numbers, numbers.get(text, -1), text in completions, completions.get(text, [])]
        for text in asked
    ]
    return {"words": list(order), "answers": answers}


def assert_agrees(in_node, module, order):
    asked = questions(order)
    assert in_node(module, ASK_ALL, asked) == right_answers(order, asked)
