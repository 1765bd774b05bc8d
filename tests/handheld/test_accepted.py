"""Which words the setting `accept` makes right."""

import json

import pandas as pd
import pytest

from tests.handheld.console import Console
from tests.handheld.test_build import random_words
from wordkiln.core.errors import UserError
from wordkiln.handheld.accepted import accepted_answers
from wordkiln.handheld.settings import large_list
from wordkiln.pipeline.settings import load_settings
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
        ({"language": "tr"}, {}, None),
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
    project.write("ours.txt", "oathbouse\nunrelated\n")
    project.configure(
        dictionaries={
            "mine": {"files": ["mine.txt"], "language": "en"},
            "ours": {"files": ["ours.txt"]},
        },
        firmware={"dictionary": "mine", "accept": ["auto", "ours"]},
    )
    project.run("firmware")
    assert answers_of(project) == ["oathbouse", "boathouse"]
    console = Console((project.results / "firmware.hex").read_text())
    for answer, verdict in {"boathouse": "yes", "oathbouse": "yes", "bathouseo": "no"}.items():
        console.start_round()
        assert console.answer(answer).verdict == verdict


@pytest.mark.slow
def test_answers_that_nobody_named_make_way_for_the_words(project):
    """So settings that filled a board before there were extra answers still build."""
    puzzles = ["least", "spare", "caster", "alerting", "retains"]
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "language": "en"}},
        firmware={"dictionary": "mine", "codec": "raw"},
    )

    def build_with(filler):
        project.write("mine.txt", "\n".join([*puzzles, *filler]))
        output = project.run("firmware").stdout
        sizes = json.loads((project.results / "firmware/size.json").read_text())
        return sizes["flash_limit"] - sizes["flash_bytes"], answers_of(project), output

    filler = random_words(2_000)
    room, every, _ = build_with(filler[:1_500])
    _, some, output = build_with(filler[: 1_500 + room // 17 + 3])
    assert 0 < len(some) < len(every)
    assert some == every[: len(some)]
    assert f"room for {len(some)} of the {len(every)} extra answers" in output
