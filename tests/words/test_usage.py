import pytest
import wordfreq

from wordkiln.words.language import NO_LANGUAGE, Language, load_language
from wordkiln.words.usage import lemmas, usage_of, zipfs


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("en", "the puppy byte zyzzyvas café"),
        ("de", "straße für bär"),
        ("el", "κόσμος και"),
        ("tr", "ışık incir"),
    ],
)
def test_zipf_is_wordfreqs(code, words):
    expected = [wordfreq.zipf_frequency(word, code) for word in words.split()]
    assert zipfs(words.split(), load_language(code)) == expected


def test_english_base_forms():
    forms = {"mice": "mouse", "walked": "walk", "ringtones": "ringtone", "me": "i"}
    forms |= {word: word for word in ("french", "glass", "physics", "reeducation", "qzqzs")}
    assert lemmas(list(forms), load_language("en")) == list(forms.values())


@pytest.mark.slow
def test_a_german_noun_is_a_base_form_though_a_verb_has_its_spelling():
    assert lemmas(["spiel", "häuser", "ging"], load_language("de")) == ["spiel", "haus", "gehen"]


@pytest.mark.parametrize("language", [NO_LANGUAGE, Language("xx", "Other", letters="ab")])
def test_a_language_may_lack_both(language):
    assert zipfs(["ab"], language) is lemmas(["ab"], language) is None


def test_a_phrase_is_rated_whole_and_is_its_own_base_form():
    phrases = ["sea lions", "x-ray"]
    assert usage_of(phrases, load_language("en")) == {
        phrase: (wordfreq.zipf_frequency(phrase, "en"), phrase) for phrase in phrases
    }
