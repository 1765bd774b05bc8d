"""The sketch, played in simavr."""

import datetime
import shutil

import pytest

from tests.examples.arduino import build_sketch, serial_lines
from tests.library.targets.avr.peripherals import WiredChip
from wordkiln import embed_words
from wordkiln.core.bundle import ROOT

pytestmark = pytest.mark.slow

ANSWERS = ["abbey", "crane", "eerie", "geese", "kilns", "level", "speed"]
ALLOWED = [*ANSWERS, "aahed", "babes", "kebab"]
REPLY_CYCLES = 4_000_000


@pytest.fixture(scope="module")
def sketch(tmp_path_factory):
    folder = tmp_path_factory.mktemp("wordle")
    embed_words(ALLOWED, codec="neural", subsets={"answers": ANSWERS}).write(folder)
    return build_sketch(shutil.copy(ROOT / "examples/wordle/wordle.ino", folder))


@pytest.fixture
def say(sketch):
    """Types a line, and gives the lines of the reply."""
    chip = WiredChip(sketch)
    chip.attach_serial()
    chip.run(REPLY_CYCLES)
    chip.take_events()

    def say(text):
        chip.send_serial(text.encode() + b"\r\n")
        chip.run(REPLY_CYCLES)
        return serial_lines(chip)

    return say


def word_of(date, say):
    assert say(date.isoformat()) == ["Your guess?"]
    replies = [say("aahed") for _ in range(6)]
    return replies[-1][1].removeprefix("The word was ")


def test_each_day_has_its_own_word_and_its_own_clues(say):
    dates = [datetime.date(2028, 2, 26) + datetime.timedelta(days) for days in range(len(ANSWERS))]
    days = {word_of(date, say): date for date in dates}
    assert sorted(days) == ANSWERS

    assert "What is the date?" in say("2028-13-01")[0]
    say(days["abbey"].isoformat())
    assert say("abbez") == say("x" * 30) == ["That is not in the list. Your guess?"]
    assert [say(guess)[0] for guess in ("kebab", "BABES", "geese")] == [".eBab", "baBE.", ".e..."]
    assert say("abbey")[:2] == ["ABBEY", "You have it!"]
