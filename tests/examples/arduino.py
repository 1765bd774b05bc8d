"""A sketch, built with Debian's Arduino core as the IDE builds it."""

import shutil
from pathlib import Path

from tests.library.targets.avr.peripherals import Signal
from wordkiln.core.tools.debian import unpack
from wordkiln.library.targets.avr.toolchain import avr_toolchain

CORE = ["main.cpp", "wiring.c", "hooks.c", "HardwareSerial.cpp", "HardwareSerial0.cpp", "Print.cpp"]
CORE += ["WMath.cpp"]
FLAGS = "-mmcu=atmega328p -DF_CPU=16000000L -Os -flto -ffunction-sections -fdata-sections"


def build_sketch(ino):
    """The hex of a sketch that has `words.c` beside it."""
    folder, tools = Path(ino).parent, avr_toolchain()
    shutil.copy(ino, folder / "sketch.cpp")
    arduino = unpack("arduino-core-avr") / "usr/share/arduino/hardware/arduino/avr"
    flags = [*FLAGS.split(), f"-I{arduino}/cores/arduino", f"-I{arduino}/variants/standard"]
    own = [folder / "sketch.cpp", folder / "words.c"]
    for source in [*own, *(arduino / "cores/arduino" / name for name in CORE)]:
        options = ["-std=gnu11"] if source.suffix == ".c" else ["-std=gnu++11", "-fno-exceptions"]
        options += ["-Wall", "-Wextra", "-Werror"] * (source in own)
        options += ["-include", "Arduino.h"] * (source == own[0])
        tools.run("gcc", *flags, *options, "-c", source, folder=folder)
    objects = sorted(folder.glob("*.o"))
    tools.run("gcc", *flags, "-Wl,--gc-sections", *objects, "-o", "sketch.elf", folder=folder)
    return tools.hex(folder / "sketch.elf")


def serial_lines(chip):
    """What the chip has printed since this was last called."""
    sent = bytes(event.value for event in chip.take_events() if event.signal == Signal.SERIAL)
    return sent.decode().splitlines()
