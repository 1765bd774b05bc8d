"""An ATmega2560 has flash that no pointer reaches, and room for tables that no C array holds."""

from functools import cache
from string import ascii_lowercase

import pytest

from tests.library.codecs.lists import FORMATS, KANA, noise, wordlike
from tests.library.codecs.neural.samples import untrained
from tests.library.targets.avr.measuring import measure
from tests.library.targets.avr.peripherals import State, WiredChip
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.neural.codec import encode_with
from wordkiln.library.codecs.verify import verify
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import ATMEGA328P, ATMEGA2560
from wordkiln.library.targets.avr.target import AVR, FAR_CODE_BYTES
from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.library.targets.bench.programs import ToolError

ARDUINO = "-Os -flto -fuse-linker-plugin -ffunction-sections -fdata-sections -Wl,--gc-sections"
BANK = 1 << 16
# The sketch has a table of its own, which it reads with a pointer as the Arduino core does.
SKETCH = """
#include <avr/pgmspace.h>
#include <avr/sleep.h>
#include <string.h>
%s
const char own[] PROGMEM = "own";
volatile uint16_t right;

#define TRY(list, index, word) do { \\
    char text[99]; \\
    list##_index_t number; \\
    list##_cursor_t cursor; \\
    right += list##_get(index, text) && !strcmp(text, word) && list##_contains(word) && \\
             !list##_contains(word "#") && !list##_contains("aaaaaaaaa") && \\
             list##_find(word, &number) && number == index && list##_has_prefix(word) && \\
             (list##_start(&cursor, word), list##_next(&cursor, text)) && \\
             !strncmp(text, word, strlen(word)); \\
} while (0)

int main(void)
{
    right = !strcmp_P("own", own);
    %s
    sleep_enable();
    sleep_cpu();
}
"""


def encoded(codec, words, max_lookup_ms=5):
    words = WordList.of(words)
    if codec == "neural":
        return encode_with(untrained(words, 8), words, 16_000 * max_lookup_ms, AVR.machine)
    return encode_anyway(words, codec, max_lookup_ms)


@cache
def of_size(codec, data_bytes):
    """Or a few hundredths more."""
    encoding = encoded(codec, noise(300, ascii_lowercase, 20, 30), 30)
    while encoding.data_bytes < data_bytes:
        count = int(1.03 * len(encoding.order) * data_bytes / encoding.data_bytes)
        encoding = encoded(codec, noise(count, ascii_lowercase, 20, 30), 30)
    return encoding


def check_sketch(folder, encodings, flags, tries=6):
    """Gives the program's symbols."""
    includes, calls = [], []
    for name, encoding in encodings.items():
        AVR.library(encoding, name).write(folder)
        includes.append(f'#include "{name}.h"')
        last = len(encoding.order) - 1
        for index in (last * turn // (tries - 1) for turn in range(tries)):
            calls.append(f'TRY({name}, {index}, "{encoding.order[index]}");')
    (folder / "sketch.c").write_text(SKETCH % ("\n".join(includes), "\n".join(calls)), "utf-8")
    tools, elf = avr_toolchain(), folder / "sketch.elf"
    sources = [*(f"{name}.c" for name in encodings), "sketch.c"]
    strict = ["-mmcu=atmega2560", "-Wall", "-Wextra", "-Werror", "-Wa,--fatal-warnings"]
    tools.run("gcc", *strict, *flags.split(), *sources, "-o", elf, folder=folder)
    chip, symbols = WiredChip(tools.hex(elf), mcu=ATMEGA2560), tools.symbols(elf)
    assert chip.run(300_000_000) == State.HALTED
    assert int.from_bytes(chip.read(symbols["right"], 2), "little") == 1 + len(calls)
    return symbols


@pytest.mark.slow
@pytest.mark.parametrize("codec", FORMATS)
def test_three_lists_of_28_kb_in_one_program(codec, tmp_path):
    check_sketch(tmp_path, dict.fromkeys(["one", "two", "three"], of_size(codec, 28_000)), ARDUINO)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("codec", "flags"),
    [
        *((codec, ARDUINO) for codec in FORMATS),
        ("front_coded", "-O0 -std=c99"),
        ("neural", "-Os -mrelax -xc++"),
        ("neural", "-Os -DWORDKILN_PORTABLE"),
    ],
)
def test_two_lists_that_no_array_holds(codec, flags, tmp_path):
    encodings = {"one": of_size(codec, BANK + 5_000), "two": of_size(codec, BANK + 5_000)}
    check_sketch(tmp_path, encodings, flags, tries=4)


@pytest.mark.slow
@pytest.mark.parametrize(
    "table", ["CODES", "CHANCES", "HIDDEN_WEIGHTS", "OUTPUT_WEIGHTS", "BLOCKS"]
)
def test_each_table_of_the_assembly_may_lie_across_two_banks(table, tmp_path):
    encodings = {"one": encoded("neural", wordlike(40))}
    start = check_sketch(tmp_path, encodings, "-Os", tries=2)[table]
    (tmp_path / "padding.s").write_text(f".text\n.space {BANK - start - 6}\n")
    assert check_sketch(tmp_path, encodings, "-Os padding.s", tries=10)[table] == BANK - 6


@pytest.mark.slow
def test_the_layers_read_far_flash_too(tmp_path):
    words = noise(600, KANA, 2, 5)
    numberings = {"runs": words[300:] + words[:300], "items": words[::-1]}
    encodings = {
        name: encode_anyway(WordList.numbered(numbering), "raw", 5)
        for name, numbering in numberings.items()
    }
    (tmp_path / "padding.s").write_text(f".text\n.space {BANK}\n")
    assert check_sketch(tmp_path, encodings, "-Os padding.s")["ORDER"] > BANK


@pytest.mark.slow
@pytest.mark.parametrize("codec", FORMATS)
def test_what_far_flash_costs(codec):
    library = AVR.library(encoded(codec, wordlike(400, vowels="aeiouéü")))
    near, far = (
        measure(library, mcu=mcu, quick=True, queries=True).cost for mcu in (ATMEGA328P, ATMEGA2560)
    )
    assert far.flash_bytes <= near.flash_bytes + FAR_CODE_BYTES
    assert far.prefix_max_cycles
    assert far.max_cycles <= (1.1 if codec == "neural" else 1.8) * near.max_cycles


def test_a_long_table_is_an_array_elsewhere_and_a_plain_error_on_an_uno(tmp_path):
    library = AVR.library(of_size("raw", 40_000))
    verify(library)
    library.write(tmp_path)
    with pytest.raises(ToolError, match="It needs an Arduino Mega"):
        avr_toolchain().run("gcc", "-mmcu=atmega328p", "-c", "words.c", folder=tmp_path)
