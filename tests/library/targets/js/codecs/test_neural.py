"""When `neural` is trained, and how small it makes a long list."""

import gzip

import pytest

from tests.library.codecs.lists import wordlike
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.js.target import JS
from wordkiln.words.load import load_words


def test_auto_does_not_train_on_a_vast_trie(monkeypatch):
    monkeypatch.setattr("wordkiln.library.targets.js.target.MAX_TRAINED_NODES", 1000)
    monkeypatch.setattr("wordkiln.library.targets.js.codecs.neural.codec.train", pytest.fail)
    encoding = encode(WordList.of(wordlike(3000)), "auto", 100, JS)
    assert encoding.predicted.flash_bytes > JS.codecs["neural"].least_flash_bytes(JS.machine)


@pytest.mark.slow
@pytest.mark.usefixtures("in_node")
def test_enable_with_the_quick_effort(reference):
    library = JS.library(
        encode(WordList.of(load_words(reference / "words/enable1.txt")), "auto", 100, JS, "quick")
    )
    JS.check(library)
    assert len(gzip.compress(library.source.encode())) <= 129_400
    assert JS.machine.milliseconds(library.encoding.predicted.max_cycles) <= 6
