"""Each language's blocklists, tried on inflections and on innocent words that look alike."""

import pytest

from wordkiln.words.blocklist import blocked_words, listed_at
from wordkiln.words.language import built_in_languages, read_language

# An obscenity, a word unfit for children, and an innocent word.
SAMPLES = {
    "ca": "putes assassinats conyac",
    "el": "μαλάκες δολοφονίες μαλάκιο",
    "fr": "emmerdaient tuaient meurtri",
    "it": "incazzati uccidevano inculcare",
    "nl": "klootzakken vermoordde strontium",
    "pl": "zapierdalają narkotykami kondominium",
    "pt": "caralhos mataram cafeteria",
    "ru": "заебали убийствами садись",
    "sv": "knullade mördarna kastrull",
    "tr": "orospular öldürdüler götürmek",
}


@pytest.mark.parametrize("code", SAMPLES)
def test_each_level_takes_inflections_and_spares_their_lookalikes(code):
    language, words = built_in_languages()[code], SAMPLES[code].split()
    assert [word in blocked_words(language, True) for word in words] == [True, False, False]
    assert [word in blocked_words(language, "children") for word in words] == [True, True, False]


def test_a_users_lists_replace_the_built_in_ones_level_by_level(tmp_path):
    (path := tmp_path / "fr.yaml").write_text("blocklist_children: zut*")
    language = read_language(path)
    assert listed_at(language, "children") == {"zut*"}
    assert "merde" in blocked_words(language, "children")


@pytest.mark.parametrize(
    ("code", "with_two_senses", "everyday"),
    [
        ("en", "naked pricks stoned humping hooters knobs", "ball nuts come bang stone hump screw"),
        ("de", "nackte schwanz möpse", "eier blasen ball"),
        ("es", "desnuda pito pajas", "huevos pelota coger"),
        ("fr", "nue chatte bourré", "queue chat baiser"),
        ("nl", "naakt teef eikel", "poes doos naaien"),
    ],
)
def test_a_playground_sense_keeps_a_word_from_children_only(code, with_two_senses, everyday):
    language = built_in_languages()[code]
    usual, children = blocked_words(language, True), blocked_words(language, "children")
    assert [word for word in with_two_senses.split() if word in usual or word not in children] == []
    assert [word for word in everyday.split() if word in children] == []
