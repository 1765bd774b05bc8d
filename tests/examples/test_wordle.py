"""The sketch, built with Debian's Arduino core as the IDE builds it, and played in simavr."""

import datetime
import shutil

import pytest

from wordkiln import embed_words
from wordkiln.core.bundle import ROOT
from wordkiln.core.tools.debian import unpack
from wordkiln.targets.avr.simulator import Chip, Signal
from wordkiln.targets.avr.toolchain import avr_toolchain

pytestmark = pytest.mark.slow

ANSWERS = ["abbey", "crane", "eerie", "geese", "kilns", "level", "speed"]
ALLOWED = [*ANSWERS, "aahed", "babes", "kebab"]
CORE = ["main.cpp", "wiring.c", "hooks.c", "HardwareSerial.cpp", "HardwareSerial0.cpp", "Print.cpp"]
FLAGS = "-mmcu=atmega328p -DF_CPU=16000000L -Os -flto -ffunction-sections -fdata-sections"
REPLY_CYCLES = 4_000_000


@pytest.fixture(scope="module")
def sketch(tmp_path_factory):
    folder, tools = tmp_path_factory.mktemp("wordle"), avr_toolchain()
    embed_words(ALLOWED, codec="neural", subsets={"answers": ANSWERS}).write(folder)
    shutil.copy(ROOT / "examples/wordle/wordle.ino", folder / "wordle.cpp")
    arduino = unpack("arduino-core-avr") / "usr/share/arduino/hardware/arduino/avr"
    flags = [*FLAGS.split(), f"-I{arduino}/cores/arduino", f"-I{arduino}/variants/standard"]
    own = [folder / "wordle.cpp", folder / "words.c"]
    for source in [*own, *(arduino / "cores/arduino" / name for name in CORE)]:
        options = ["-std=gnu11"] if source.suffix == ".c" else ["-std=gnu++11", "-fno-exceptions"]
        options += ["-Wall", "-Wextra", "-Werror"] * (source in own)
        options += ["-include", "Arduino.h"] * (source == own[0])
        tools.run("gcc", *flags, *options, "-c", source, folder=folder)
    objects = sorted(folder.glob("*.o"))
    tools.run("gcc", *flags, "-Wl,--gc-sections", *objects, "-o", "wordle.elf", folder=folder)
    return tools.hex(folder / "wordle.elf")


@pytest.fixture
def say(sketch):
    """Types a line, and gives the lines of the reply."""
    chip = Chip(sketch)
    chip.attach_serial()
    chip.run(REPLY_CYCLES)
    chip.take_events()

    def say(text):
        chip.send_serial(text.encode() + b"\r\n")
        chip.run(REPLY_CYCLES)
        reply = bytes(event.value for event in chip.take_events() if event.signal == Signal.SERIAL)
        return reply.decode().splitlines()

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
