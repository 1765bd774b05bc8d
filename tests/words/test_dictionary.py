import math

import pytest

from wordkiln.words.dictionary import EmptyDictionaryError, Source, build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.frequencies import count_frequencies
from wordkiln.words.read.entry import Entry


def build(*texts, exclude=(), **rules):
    entries = [Entry(text, line) for line, text in enumerate(texts, 1)]
    return build_dictionary("mine", [Source("w.txt", entries)], Filter(**rules), exclude)


def test_every_entry_is_kept_or_has_its_reason():
    reasons = {
        "it's": "apostrophe",
        "yo-yo": "not_letters",
        "café": "outside_alphabet",
        "a": "too_short",
        "elephant": "too_long",
        "Shit": "blocklist",
        "dog": "excluded",
        "cat": "duplicate",
    }
    dictionary = build("Cat", *reasons, max_length=5, exclude=[[Entry("DOG", 1)]])
    assert dictionary.words == ["cat"]
    assert dictionary.dropped == [
        (entry, "w.txt", line, reason) for line, (entry, reason) in enumerate(reasons.items(), 2)
    ]


def test_the_blocklist_matches_whole_words_and_can_be_turned_off():
    words = ["assassin", "cocktail", "scrap", "shitting"]
    assert build(*words).words == words[:3]
    assert build(*words, blocklist=False).words == words
    assert build("cat", "shít", accents="fold").words == ["cat"]


def test_folding_spares_the_alphabets_own_letters():
    words = ["Straße", "bläß", "œuvre", "élève"]
    assert build(*words, accents="fold").words == ["blass", "eleve", "oeuvre", "strasse"]
    assert "bläss" in build(*words, accents="fold", alphabet="abelsä").words


def test_turkish_capitals():
    assert build("KIZ", "İKİ", alphabet="ıikz").words == ["iki", "kız"]


def test_a_word_keeps_its_scowl_size_and_its_highest_count():
    scowl = Source("english-words.10", [Entry("cat", 1, scowl_size=10)])
    mine = Source("w.txt", [Entry("cat", 1, 4), Entry("CAT", 2, 9), Entry("cat", 3, 5)])
    origin = build_dictionary("mine", [scowl, mine], Filter()).origins["cat"]
    assert (origin.source, origin.scowl_size, origin.count) == ("scowl", 10, 9)


def test_an_empty_result_says_what_emptied_it():
    with pytest.raises(EmptyDictionaryError, match=r"mine.*'кот' \(w.txt, line 1\)") as raised:
        build("кот", "пёс", "a")
    assert raised.value.reason == "outside_alphabet"


def test_frequencies_by_hand():
    tables = count_frequencies(["aab", "b"])
    assert [tuple(row.values()) for row in tables["letters"]] == [("a", 2, 0.5), ("b", 2, 0.5)]
    assert [tuple(row.values()) for row in tables["positions"]] == [
        (1, "a", 1, 0.5),
        (1, "b", 1, 0.5),
        (2, "a", 1, 1.0),
        (3, "b", 1, 1.0),
    ]
    assert [row["bigram"] for row in tables["bigrams"]] == ["aa", "ab"]
    assert [row["length"] for row in tables["lengths"]] == [1, 3]
    assert [row["bits"] for row in tables["entropy"]] == [1, 1, 0, 0, 1, 1]
    assert count_frequencies(["abc"])["entropy"][0]["bits"] == pytest.approx(math.log2(3))
