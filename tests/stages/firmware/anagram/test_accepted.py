"""Which words the setting `accept` makes right."""

from types import SimpleNamespace

import pandas as pd
import pytest

from tests.stages.firmware.console import Console
from tests.stages.firmware.word_lists import random_words
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.pipeline.settings import load_settings
from wordkiln.stages.firmware.anagram.accepted import accepted_answers
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.build import build_firmware
from wordkiln.stages.firmware.fitting import most_that_fit
from wordkiln.stages.firmware.settings import large_list
from wordkiln.words.filter import Filter
from wordkiln.words.language import load_language
from wordkiln.words.lexicon import lexicon_source
from wordkiln.words.read.entry import Entry


def answers_of(project):
    return list(pd.read_parquet(project.results / "firmware/answers.parquet")["word"])


def test_a_large_list_gives_no_name_and_no_blocked_or_excluded_word():
    spanish = load_language("es")
    rules = Filter(spanish.alphabet, blocklist=False, language=spanish)
    lexicon = lexicon_source(["Omar", "mora", "ramo", "armo", "puta", "mesa", "ámor"])
    found = accepted_answers(["amor", "tupa"], [], [lexicon], rules, [[Entry("Armo", 1)]])
    assert sorted(found) == ["mora", "ramo"]


@pytest.mark.parametrize(
    ("dictionary", "firmware", "source"),
    [
        ({"language": "en"}, {}, "scowl"),
        ({"scowl": {"size": 35}}, {}, "scowl"),
        ({"language": "de"}, {"accept": "auto"}, "lexicon"),
        ({}, {}, None),
        ({"language": "en"}, {"accept": None}, None),
        ({"language": "en"}, {"accept": "standard"}, None),
        ({"language": "en"}, {"game": "hangman"}, None),
    ],
)
def test_auto_takes_the_large_list_that_the_language_has(dictionary, firmware, source):
    dictionaries = {"mine": {"files": ["mine.txt"], **dictionary}}
    settings = load_settings({"dictionaries": dictionaries, "firmware": firmware})
    taken = large_list(settings["firmware"], settings["dictionaries"]["mine"])
    assert [name for name in ("scowl", "lexicon") if taken[name]] == [source] * bool(source)


def test_a_mistyped_dictionary_is_named():
    with pytest.raises(UserError, match=r"firmware\.accept: .*'standerd'.*'standard'"):
        load_settings({"firmware": {"accept": ["auto", "standerd"]}})


@pytest.mark.slow
def test_the_chip_takes_answers_from_scowl_and_from_a_named_dictionary(project):
    project.write("mine.txt", "houseboat\n")
    project.write("not.txt", "boasthoue\n")
    project.write("ours.txt", "oathbouse\nboasthoue\nunrelated\n")
    project.configure(
        dictionaries={
            "mine": {"files": ["mine.txt"], "language": "en", "exclude": ["not.txt"]},
            "ours": {"files": ["ours.txt"]},
        },
        firmware={"dictionary": "mine", "accept": ["auto", "ours"], "codec": "raw"},
    )
    project.run("firmware")
    assert answers_of(project) == ["oathbouse", "boathouse"]
    console = Console((project.results / "firmware.hex").read_text())
    for answer, verdict in {"boathouse": "yes", "oathbouse": "yes", "boasthoue": "no"}.items():
        console.start_round()
        assert console.answer(answer).verdict == verdict


@pytest.mark.parametrize(
    ("room", "expected"), [(-1, 0), (0, 0), (302, 0), (303, 1), (331, 10), (600, 100)]
)
def test_as_many_answers_are_kept_as_fit(room, expected):
    def build(count):
        return SimpleNamespace(flash_bytes=32_256 - room + (count and 300 + 3 * count))

    assert most_that_fit(build, 100, "uno") == (build(expected), expected)


@pytest.mark.slow
def test_settings_that_fill_a_board_without_extra_answers_still_build(project):
    def room(words):
        return (
            32_256
            - build_firmware(
                Anagram(), encode(WordList.of(words), "raw", 100), "breadboard"
            ).flash_bytes
        )

    filler = ["least", *random_words(2_000)]
    words = filler[: 1_700 + (room(filler[:1_700]) - 100) // 16]
    project.write("mine.txt", "\n".join(words))
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "language": "en"}},
        firmware={"dictionary": "mine", "codec": "raw"},
    )
    assert "The board has room for 0 of the " in project.run("firmware").stdout
    assert answers_of(project) == []
