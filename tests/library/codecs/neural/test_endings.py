import random
from itertools import pairwise, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.library.codecs.checks import STRICT
from tests.library.codecs.neural.plain_decoder import PlainDecoder, assert_round_trip
from tests.library.codecs.neural.samples import GREEK, NO_LIMIT, scrambled, untrained, with_forms
from wordkiln.library.choose import encode
from wordkiln.library.codecs.neural.codec import encode_with
from wordkiln.library.codecs.neural.endings import learn_endings
from wordkiln.library.codecs.verify import HostLibrary
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR


def verbs(count):
    """Stems with English spelling rules, and what each gives."""
    rng = random.Random(count)
    for start in scrambled(count, "abcfklmoru", 4, 7):
        stem = start + rng.choice("eytk")
        kept = stem[:-1] if stem[-1] in "ey" else stem + "t" * (stem[-1] == "t")
        plural, past = (
            (kept + "ies", kept + "ied") if stem[-1] == "y" else (stem + "s", kept + "ed")
        )
        yield stem, {plural, past, (stem if stem[-1] == "y" else kept) + "ing"}


def words_of(forms):
    return sorted({word for stem, made in forms.items() for word in (stem, *made)})


def test_three_endings_are_learnt_with_their_spelling_rules():
    forms = dict(verbs(1_200))
    endings = learn_endings([word.encode() for word in words_of(forms)])
    assert len(endings) == 3
    for stem, made in forms.items():
        assert {ending.of(stem.encode()).decode() for ending in endings} == made


def test_a_list_with_no_pattern_has_no_endings():
    assert not learn_endings(
        sorted(w.encode() for w in set(scrambled(4_000, "abcdefghijkl", 3, 9)))
    )


@pytest.mark.parametrize(
    ("alphabet", "max_cycles"), [("abcdeinsy", 1), ("abcdeinsy", 300_000), (GREEK[:9], 150_000)]
)
def test_the_c_and_the_manual_agree(alphabet, max_cycles, tmp_path):
    texts, rules = with_forms(80, alphabet)
    words = WordList.of(texts)
    encoding = encode_with(untrained(words, 8, rules=rules), words, max_cycles, AVR.machine)
    assert_round_trip(encoding, words)
    HostLibrary(AVR.library(encoding), tmp_path, STRICT).check()


@settings(max_examples=60)
@given(
    texts=st.sets(st.text("abc", min_size=1, max_size=4), max_size=60),
    max_cycles=st.sampled_from([1, 40_000, NO_LIMIT]),
)
def test_a_block_is_a_run_of_the_sorted_list_and_starts_with_its_least(texts, max_cycles):
    words = WordList.of({*texts, "a", "cb"})
    model = untrained(words, 4, rules=["-0+a b-1+cc", "-1+a", "-2+bb", "-0+=b"])
    encoding = encode_with(model, words, max_cycles, AVR.machine)
    assert_round_trip(encoding, words)
    in_order = model.alphabet.spell(words).words
    for start, stop in pairwise([*encoding.block_starts, len(words)]):
        assert encoding.order[start] == in_order[start]
        assert set(encoding.order[start:stop]) == set(in_order[start:stop])


def test_more_forms_in_a_row_than_a_block_holds():
    added = ["".join(letters) for letters in product("cd", repeat=4)]
    stems = ["a" * length for length in range(1, 31)]
    words = WordList.of({"b", *stems, *(stem + text for stem in stems for text in added)})
    model = untrained(words, 4, rules=[f"-0+{text}" for text in added])
    model.network.weights[:] = 0
    assert_round_trip(encode_with(model, words, NO_LIMIT, AVR.machine), words)


@pytest.mark.slow
def test_endings_are_left_out_where_they_do_not_pay_and_keep_subsets_right(monkeypatch):
    """Every stem has all three, which the trie alone can learn."""
    texts = words_of(dict(verbs(800)))
    words = WordList.of(texts).with_subset("some", texts[::7])
    plain = encode(words, "neural", 100, effort="quick")
    monkeypatch.setattr("wordkiln.library.codecs.neural.codec.SEED_NOISE", -1)
    forced = encode(words, "neural", 100, effort="quick")
    assert not PlainDecoder(plain.innermost).endings
    assert PlainDecoder(forced.innermost).endings
    assert plain.predicted.flash_bytes < forced.predicted.flash_bytes
    AVR.check(AVR.library(forced))
