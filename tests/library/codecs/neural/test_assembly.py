import pytest

from tests.library.codecs.neural.samples import LISTS, scrambled, untrained
from tests.library.targets.avr.measuring import measure
from tests.library.targets.avr.peripherals import WiredChip
from wordkiln.library.codecs.emit import library_source
from wordkiln.library.codecs.neural.codec import encode_with
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.avr.toolchain import avr_toolchain

PROGRAM = r"""
#include <avr/sleep.h>
#include <string.h>
#include "five.h"
#include "greek.h"

volatile uint8_t right;

int main(void)
{
    char text[GREEK_MAX_BYTES + 1];
    uint8_t count = 0;
    for (uint8_t index = 0; index < 20; index++) {
        count += five_get(index, text) && five_contains(text) && !greek_contains(text);
        count += greek_get(index, text) && greek_contains(text) && !five_contains(text);
    }
    /* Two cursors on one list and one on the other, which overwrite one another's pauses. */
    five_cursor_t ahead, behind;
    greek_cursor_t other;
    five_index_t number;
    five_start(&ahead, "");
    five_start(&behind, "");
    greek_start(&other, "");
    for (uint8_t index = 0; index < 20; index++) {
        count += five_next(&ahead, text) && five_next(&ahead, text) && five_next(&behind, text) &&
                 five_find(text, &number) && number == index;
        count += greek_next(&other, text) && (index %% 4 || greek_has_prefix(text));
    }
    right = count + !strcmp(text, "%s");
    sleep_enable();
    sleep_cpu();
}
"""


def encoded(texts, units=8, max_cycles=100_000):
    words = WordList.of(texts)
    return encode_with(untrained(words, units), words, max_cycles, AVR.machine)


@pytest.mark.parametrize("name", LISTS)
def test_the_chip_gives_every_word_at_the_predicted_cost(name):
    encoding = encoded(LISTS[name])
    measured, predicted = measure(AVR.library(encoding), every_word=True).cost, encoding.predicted
    assert 0.95 * predicted.get_max_cycles - 500 < measured.get_max_cycles
    assert measured.get_max_cycles <= predicted.get_max_cycles
    assert 0.6 * predicted.contains_max_cycles - 500 < measured.contains_max_cycles
    assert measured.contains_max_cycles <= predicted.contains_max_cycles
    assert 0 <= predicted.ram_bytes - measured.ram_bytes <= 20
    # Symbols bring in C, whose size is predicted for no one compiler.
    below, above = (8, 12) if encoding.reads_text else (80, 80)  # avr-gcc 16 saves 10 B
    assert -below <= predicted.flash_bytes - measured.flash_bytes <= above


def test_the_chip_searches_more_than_255_blocks():
    encoding = encoded(scrambled(400, "abcdefgh", 4, 4), units=4, max_cycles=1)
    assert len(encoding.block_starts) > 255
    assert measure(AVR.library(encoding)).cost.max_cycles <= encoding.predicted.max_cycles


def build_two_lists(folder, *flags):
    five, greek = encoded(LISTS["one length"]), encoded(LISTS["greek"])
    library_source(five, "five").write(folder)
    library_source(greek, "greek").write(folder)
    (folder / "main.c").write_text(PROGRAM % greek.order[19], encoding="utf-8")
    sources = ("main.c", "five.c", "greek.c")
    strict = ("-std=gnu99", "-Wall", "-Wextra", "-Werror")
    avr_toolchain().run("gcc", *strict, *flags, *sources, "-o", "two.elf", folder=folder)
    return folder / "two.elf"


@pytest.mark.parametrize(
    "flags",
    [
        "-Os -flto -fuse-linker-plugin -ffunction-sections -fdata-sections -Wl,--gc-sections",
        "-O3 -flto -mrelax -mcall-prologues",
        "-O0",
        "-Os -DWORDKILN_PORTABLE",
        "-Os -D__AVR_XMEGA__",
    ],
)
def test_two_lists_work_in_one_program(flags, tmp_path):
    elf = build_two_lists(tmp_path, "-mmcu=atmega328p", *flags.split())
    chip = WiredChip(avr_toolchain().hex(elf))
    chip.run(200_000_000)
    assert chip.read(avr_toolchain().symbols(elf)["right"]) == bytes([81])


@pytest.mark.parametrize(
    ("chip", "in_assembly"),
    [("atmega8", True), ("atmega2560", True), ("atxmega32a4", True), ("attiny167", False)],
)
def test_it_builds_for_other_chips(chip, in_assembly, tmp_path):
    elf = build_two_lists(tmp_path, f"-mmcu={chip}", "-Os")
    assert ("work" in avr_toolchain().symbols(elf)) == in_assembly
