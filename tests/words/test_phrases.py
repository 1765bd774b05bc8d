import re
from dataclasses import replace

import pytest
import yaml

from wordkiln.core.errors import UserError
from wordkiln.stages.dictionaries.remedies import checked_dictionary, warn_of_heavy_losses
from wordkiln.words.dictionary import Source
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language
from wordkiln.words.read.entry import Entry

PHRASES = Filter(phrases=True)


def listed(*texts, scowl_size=None):
    entries = [Entry(text, line, scowl_size=scowl_size) for line, text in enumerate(texts, 1)]
    return Source("w.txt", entries)


def build(*texts, rules=PHRASES):
    return checked_dictionary("mine", [listed(*texts)], rules)


@pytest.mark.parametrize(
    ("plain", "typed"),
    [
        ("red fox", ["Red  Fox", "red\u00a0fox", "red\tfox", "red\u3000fox", "red fox "]),
        ("t-shirt", ["T\u2011shirt", "t\u2010shirt", "t–shirt", "t—shirt", "t−shirt", "t--shirt"]),
        ("can't", ["can’t", "can‘t", "canʼt", "can`t", "can´t"]),
        ("hedgehog", ["hedge\u00adhog"]),
    ],
)
def test_a_phrase_is_the_same_however_typed(plain, typed):
    dictionary = build(*typed)
    assert dictionary.words == [plain]
    assert set(dictionary.reasons()) <= {"duplicate"}


def test_an_apostrophe_that_is_a_letter_stays_one():
    assert build("paʼa", rules=Filter("apʼ", phrases=True)).words == ["paʼa"]


def test_only_letters_count_in_a_length_and_marks_alone_are_no_word():
    rules = replace(PHRASES, min_length=4, max_length=6)
    dictionary = build("red fox", "i'll", "- '", "b-52", rules=rules)
    assert dictionary.words == ["red fox"]
    assert [each.reason for each in dictionary.dropped] == ["too_short", *["not_letters"] * 2]


def test_a_blocked_word_blocks_its_phrase():
    rude = ["holy shit", "shit-faced", "shit's", "bull shit", "s-h-i-t"]
    clean = ["cocktail bar", "who're"]
    assert build(*rude, *clean).words == clean
    assert len(build(*rude, rules=replace(PHRASES, blocklist=False)).words) == len(rude)


def test_scowls_possessives_stay_out_and_a_users_come_in():
    sources = [listed("dog", "dog's", "o'clock", scowl_size=10), listed("it's")]
    assert checked_dictionary("mine", sources, PHRASES).words == ["dog", "it's", "o'clock"]


@pytest.mark.parametrize(
    "texts",
    [
        ["red fox", "t-shirt"],
        ["can’t"],
        ["año nuevo"],
        ["st. louis", "b-52"],
        ["b2b"],
    ],
)
def test_the_advice_on_lost_entries_keeps_them(texts, caplog):
    file, rules = listed("otter", *texts), Filter()
    warn_of_heavy_losses("mine", checked_dictionary("mine", [file], rules), file, rules)
    first_ways = re.findall(r"(?:them,|also) set `(.+?)`", caplog.text)
    settings = yaml.safe_load("\n".join(first_ways))
    assert settings.get("phrases", False) == (texts != ["b2b"])
    if language := settings.pop("language", None):
        settings["alphabet"] = load_language(language).alphabet
    assert not checked_dictionary("mine", [file], Filter(**settings)).dropped


def test_no_setting_is_advised_for_a_comma(caplog):
    file, rules = listed("otter", "yes, sir"), Filter()
    warn_of_heavy_losses("mine", checked_dictionary("mine", [file], rules), file, rules)
    assert "of letters only" in caplog.text


def test_a_list_of_nothing_but_phrases_is_told_the_setting():
    with pytest.raises(UserError, match="Set `phrases: true`"):
        build("red fox", rules=Filter())
