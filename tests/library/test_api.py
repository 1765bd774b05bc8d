import re

import pytest

from tests.library.codecs.lists import FORMATS, WIDEST_ALPHABET, wordlike
from tests.library.targets.avr.measuring import measure
from tests.library.targets.avr.peripherals import State, WiredChip
from wordkiln import embed_words
from wordkiln.core.errors import UserError
from wordkiln.core.tools.compiler import host_compiler
from wordkiln.library.choose import DEFAULT_MAX_LOOKUP_MS, encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.library.targets.catalog import find_target

SKETCH = """
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include "french.h"
#include "words.h"

char first[FRENCH_MAX_BYTES + 1];
volatile uint16_t found;

int main() {
    char word[WORDS_MAX_BYTES + 1];
    for (words_index_t index = 0; words_get(index, word); index++)
        found += words_contains(word) + 100 * french_contains(word);
    french_get(french_index_t(FRENCH_COUNT - 1), first);
    cli();
    sleep_enable();
    sleep_cpu();
}
"""


@pytest.mark.parametrize("codec", FORMATS)
def test_two_lists_in_one_program_built_as_arduino_builds_it(codec, embed, tmp_path):
    assert embed("cat\nchat\ndog\n", "--codec", codec)[0] == 0
    assert embed("chat\nchien\nété\n", "--codec", codec, "--prefix", "french")[0] == 0
    tools, folder = avr_toolchain(), tmp_path / "my lib"
    (folder / "sketch.cpp").write_text(SKETCH, "utf-8")
    flags = ["-mmcu=atmega328p", "-Os", "-flto", "-Wall", "-Wextra", "-Werror"]
    tools.run("gcc", *flags, "-std=gnu11", "-c", "words.c", "french.c", folder=folder)
    tools.run("g++", *flags, "-std=gnu++11", "-c", "sketch.cpp", folder=folder)
    tools.run("gcc", *flags, "words.o", "french.o", "sketch.o", "-o", "sketch.elf", folder=folder)
    chip, symbols = (
        WiredChip(tools.hex(folder / "sketch.elf")),
        tools.symbols(folder / "sketch.elf"),
    )
    assert chip.run(16_000_000) == State.HALTED
    assert chip.read(symbols["found"], 2) == bytes([103, 0])
    assert chip.read(symbols["first"], 6).rstrip(b"\0").decode() in ("chat", "chien", "été")


def test_the_same_files_with_no_tools_at_all(embed, with_tools_on_path, tmp_path, monkeypatch):
    text = "\n".join(wordlike(200))
    _, with_tools = embed(text, folder="with")
    monkeypatch.setenv("PATH", "")
    monkeypatch.delenv("CC", raising=False)
    status, without = embed(text, folder="without")
    assert status == 0
    assert without.count("(predicted)") == 3
    assert "Not checked" in without
    assert "Checked" in with_tools
    for name in ("words.c", "words.h"):
        assert (tmp_path / "with" / name).read_bytes() == (tmp_path / "without" / name).read_bytes()


def test_a_temporary_folder_that_runs_no_programs_costs_only_the_check(
    embed, tmp_path, monkeypatch
):
    compiler = tmp_path / "cc"
    compiler.write_text(f'#!/bin/sh\numask 177\nexec "{host_compiler()}" "$@"\n')
    compiler.chmod(0o755)
    monkeypatch.setenv("CC", str(compiler))
    status, said = embed("cat")
    assert status == 0
    assert "Set TMPDIR" in said
    assert (tmp_path / "my lib/words.c").exists()


def test_nothing_is_fetched_to_complete_a_simulator_without_headers(
    with_tools_on_path, monkeypatch
):
    for name, value in avr_toolchain().environment().items():
        monkeypatch.setenv(name, value)
    monkeypatch.setattr("wordkiln.library.targets.avr.rig.PREFIXES", ())
    monkeypatch.setattr(
        "wordkiln.library.targets.chip.measure_on", lambda *_, **__: pytest.fail("measured")
    )
    assert not embed_words(["cat"]).size_measured


def test_with_the_tools_installed_the_figures_are_the_chips(embed, with_avr_tools):
    _, said = embed("cat\ndog", "--codec", "fast")
    cost = measure(
        AVR.library(encode(WordList.of(["cat", "dog"]), "fast", DEFAULT_MAX_LOOKUP_MS)), quick=True
    ).cost
    assert re.search(rf"Flash +{cost.flash_bytes} B \(measured\)", said)
    assert re.search(rf"RAM +{cost.ram_bytes} B \(measured\)", said)
    assert "ms (measured)" in said


def test_the_stated_time_is_never_below_the_bound(embed, with_avr_tools):
    words = [*wordlike(300), "z" * 64]
    _, said = embed("\n".join(words), "--codec", "delta_reversed", "--max-lookup-ms", "10")
    bound = encode(WordList.of(words), "delta_reversed", 10).predicted.max_cycles / 16_000
    assert bound <= float(re.search(r"Slowest call +([\d.]+) ms", said)[1]) < bound + 0.1


def test_fast_warns_when_it_cannot_keep_under_5_ms(embed):
    assert "cannot keep" not in embed("\n".join(wordlike(300)), "--codec", "fast")[1]
    status, said = embed(WIDEST_ALPHABET, "--codec", "fast")
    assert status == 0
    assert "cannot keep under 5 ms" in said


def test_the_advice_of_a_slow_fast_codec_works(caplog):
    def advice_for(words, target):
        caplog.clear()
        encode(WordList.of(words), "fast", DEFAULT_MAX_LOOKUP_MS, target)
        return caplog.text

    birds, game_boy = ["robin", "finch", "stork"], find_target("gameboy", None)
    assert "The raw codec can" in advice_for(birds, game_boy)
    assert encode(WordList.of(birds), "raw", 5, game_boy).codec == "raw"
    assert "No codec can" in advice_for(birds, find_target("gameboy", 1))


def test_it_says_which_boards_fit(embed):
    _, said = embed("\n".join(wordlike(3_850, length=8)), "--codec", "raw")
    flash = int(re.search(r"Flash +([\d,]+) B", said)[1].replace(",", ""))
    assert re.search(rf"Board uno +fits, with {32_256 - flash:,} B", said)
    assert re.search(rf"Board nano +does not fit: {flash - 30_720:,} B of flash over", said)


def test_no_entry_is_lost_in_silence(embed):
    _, said = embed("Yo-yo\no'clock\nr2d2\nice cream\ncat\ndog\nCAT\n")
    assert "5 distinct" in said
    assert "left out 1" in said
    assert "ice cream" in said


@pytest.mark.parametrize(
    ("text", "arguments", "complaint"),
    [
        ("", [], "list.txt"),
        (b"\x89PNG\r\n", [], "not a text file"),
        ("cat", ["--codec", "fsat"], "Did you mean 'fast'"),
        ("cat", ["--prefix", "../up"], "cannot start a C name"),
        ("cat", ["--prefix", "string"], "standard file"),
        ("cat", ["--max-lookup-ms", "0.0001"], "raise the limit"),
        ("cat", ["-o", "list.txt/lib"], "cannot be written"),
    ],
)
def test_mistakes_get_a_plain_message_and_no_files(embed, tmp_path, text, arguments, complaint):
    status, said = embed(text, *arguments)
    assert status == 1
    assert complaint in said
    assert [path.name for path in tmp_path.iterdir()] == ["list.txt"]


@pytest.mark.parametrize("limit", ["0", "-3", "nan", "inf", "soon"])
def test_a_limit_must_be_a_positive_number(embed, capsys, limit):
    with pytest.raises(SystemExit):
        embed("cat", f"--max-lookup-ms={limit}")
    assert "not a number above 0" in capsys.readouterr().err


def test_it_replaces_its_own_files_but_not_the_users(embed, tmp_path):
    header = tmp_path / "my lib/words.h"
    embed("cat")
    embed("cat\ndog")
    assert "#define WORDS_COUNT 2\n" in header.read_text()
    header.write_text("// mine")
    status, said = embed("cat")
    assert status == 1
    assert "left alone" in said
    assert header.read_text() == "// mine"


def test_the_function_gives_what_the_command_does(embed, tmp_path):
    _, said = embed("dog\nCat\nété\n", "--codec", "fast", "--prefix", "pets")
    library = embed_words(iter(["dog", "Cat", "cat", "e\u0301té"]), codec="fast", prefix="pets")
    assert (library.words, library.codec, library.checked) == (("cat", "dog", "été"), "fast", True)
    assert library.source == (tmp_path / "my lib/pets.c").read_text("utf-8")
    assert re.search(rf"Flash +{library.flash_bytes} B", said)
    library.write("again")
    assert library.header == (tmp_path / "again/pets.h").read_text("utf-8")
    (tmp_path / "again/pets.c").write_text("// mine")
    with pytest.raises(UserError, match="left alone"):
        library.write("again")


@pytest.mark.parametrize(
    ("words", "options", "complaint"),
    [
        ("words.txt", {}, "use load_words"),
        ([], {}, "has no words"),
        (["cat\n"], {}, "is not a word"),
        (["cat", ""], {}, "is not a word"),
        (["cat", float("nan")], {}, "nan is not a word"),
        (["cat"], {"max_lookup_ms": float("nan")}, "above 0"),
    ],
)
def test_the_function_refuses_bad_input(words, options, complaint):
    with pytest.raises(UserError, match=complaint):
        embed_words(words, **options)
