"""From a user's settings to a hex that fits, or a message that says why not."""

import json
import os
import re
from dataclasses import replace
from itertools import product
from string import ascii_lowercase

import pandas as pd
import pytest

from tests.stages.firmware.console import KITS, Console
from tests.stages.firmware.player import RED, solutions
from tests.stages.firmware.word_lists import random_words
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode
from wordkiln.library.codecs.catalog import CODECS
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.library.targets.bench.programs import flash_image
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.build import build_firmware
from wordkiln.stages.firmware.checks import check_might_fit, checked_hex
from wordkiln.stages.schemas import load_schema

AWKWARD = ("aaa", "eel", "ele", "lee", "this", "abcdefghijklmnop")


def configure(project, lines, **firmware):
    project.write("mine.txt", "\n".join(lines))
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"]}},
        firmware={"dictionary": "mine", "codec": "raw", **firmware},
    )


def sizes_of(project):
    return json.loads((project.results / "firmware/size.json").read_text())


@pytest.mark.slow
def test_the_chip_sets_only_what_it_can_and_takes_sixteen_letters(build):
    console = Console(build(AWKWARD).hex)
    assert {console.win(AWKWARD).word for _ in range(2)} == {"this", "abcdefghijklmnop"}


def test_the_parts_add_up_to_the_hex(build):
    firmware = build(AWKWARD)
    assert firmware.flash_bytes == len(flash_image(firmware.hex))
    assert 200 < firmware.decoder_bytes < 1_000


@pytest.mark.parametrize(
    ("board", "limit"), [("uno", 32_256), ("nano", 30_720), ("pro_mini", 30_720), ("bare", 32_768)]
)
def test_flash_is_checked_to_the_byte(build, board, limit):
    small = build(AWKWARD)
    full = replace(small, words_bytes=limit - small.decoder_bytes - small.game_bytes)
    assert checked_hex(full, board, "auto") == small.hex
    with pytest.raises(
        UserError, match=f" 2 bytes over the flash limit of {limit:,} .*fit to trim"
    ):
        checked_hex(replace(full, words_bytes=full.words_bytes + 2), board, "auto")


def with_decoder_doing(statements, encoding):
    decoder, count = re.subn(
        r"(find_word|decode_word)\([^)]*\)\s*\{", rf"\g<0> {statements}", encoding.decoder
    )
    assert count == 2
    return build_firmware(Anagram(), replace(encoding, decoder=decoder), "breadboard")


def test_slow_look_ups_cost_no_time_and_a_press_during_one_does_not_stop_the_clock(build):
    slow = with_decoder_doing("__builtin_avr_delay_cycles(1600000);", build(AWKWARD).encoding)
    console = Console(slow.hex)
    console.press(RED)
    assert console.top == "press red"
    console.wait_for(lambda: console.display.bar_pixels() == 80, limit=2)
    assert console.wait_for(lambda: console.result, limit=31) == pytest.approx(30, abs=0.03)

    console.wait(1)
    console.press(RED)
    assert console.result
    console.press(RED)
    console.wait(1)
    assert console.cursor is None
    assert console.display.bar_pixels() > 70


def test_ram_counts_the_stack(build):
    greed = "volatile char greedy[1900]; greedy[0] = 0; (void)greedy;"
    firmware = with_decoder_doing(greed, build(AWKWARD).encoding)
    assert firmware.static_ram_bytes < 300
    with pytest.raises(UserError, match="bytes over the RAM limit of 2,048"):
        checked_hex(firmware, "uno", "auto")


def test_a_list_too_big_to_link_still_gets_a_figure():
    firmware = build_firmware(
        Anagram(), encode(WordList.of(random_words(3_000)), "raw", 100), "breadboard"
    )
    with pytest.raises(UserError, match=r"about 1\d,\d{3} bytes over .*codec to auto"):
        checked_hex(firmware, "uno", "raw")


@pytest.mark.slow
def test_the_hex_depends_on_neither_folder_nor_environment(build, monkeypatch, tmp_path):
    first = build_firmware(Anagram(), build(AWKWARD).encoding, "breadboard")
    (tmp_path / "a b").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "a b"))
    monkeypatch.setenv("PLATFORMIO_BUILD_FLAGS", "-O0")
    assert build_firmware(Anagram(), first.encoding, first.project.kit).hex == first.hex


@pytest.mark.slow
@pytest.mark.parametrize("codec", CODECS)
def test_the_game_plays_on_every_codec_within_its_stack_bound(codec):
    words = [*random_words(150, 5), *random_words(150, 4)]
    encoding = encode(WordList.of(words), codec, 100, effort="quick")
    firmware = build_firmware(Anagram(), encoding, "breadboard")
    console = Console(firmware.hex)
    console.patience = 0.4
    for _ in range(2):
        assert console.win(words).verdict == "yes"
    assert console.chip.peak_stack_bytes <= firmware.stack_bytes


@pytest.mark.slow
def test_an_overflow_removes_the_hex_of_an_earlier_run(project):
    words = random_words(1_830)
    configure(project, words, board="bare")
    project.run("results/firmware.hex")
    sizes = sizes_of(project)
    assert (sizes["words"], sizes["codec"], sizes["flash_limit"]) == (1_830, "raw", 32_768)
    console = Console((project.results / "firmware.hex").read_text())
    console.patience = 0.4
    assert solutions(console.start_round(), words)

    configure(project, words, board="nano")
    failed = project.run("results/firmware.hex", check=False)
    assert failed.returncode
    excess = sizes["flash_bytes"] - 30_720
    assert f"{excess:,} bytes over the flash limit of 30,720" in failed.stdout
    assert "Traceback" not in failed.stdout
    assert not (project.results / "firmware.hex").exists()


@pytest.mark.slow
def test_trim_fills_the_board_with_the_commonest_words(project):
    words = random_words(2_500)
    configure(project, [f"{word} {9_999 - rank}" for rank, word in enumerate(words)], fit="trim")
    project.run("results/firmware.hex")
    sizes = sizes_of(project)
    assert 0 <= sizes["flash_limit"] - sizes["flash_bytes"] < 100
    dropped = pd.read_parquet(project.results / "firmware/dropped.parquet")
    assert list(dropped["word"]) == words[sizes["words"] :]


@pytest.mark.slow
def test_an_unplayable_dictionary_is_a_plain_error_and_leaves_no_hex(project):
    results = "some where"
    project.configure(pathvars={"results": results})
    configure(project, ["fox"])
    project.run(f"{results}/firmware.hex")
    record = json.loads((project.folder / results / "firmware/check.json").read_text())
    assert record == {"game": "anagram", "playable_words": 1, "might_fit": "uno"}

    configure(project, ["ox", "fox"])
    failed = project.run(f"{results}/firmware.hex", check=False)
    assert failed.returncode
    assert "dictionaries.mine.min_length" in failed.stdout
    assert "Traceback" not in failed.stdout
    assert "min_length" in (project.folder / "logs/firmware/check.log").read_text()
    assert not list((project.folder / results).glob("firmware.hex"))
    assert not list((project.folder / results).glob("firmware/*"))


@pytest.mark.slow
@pytest.mark.parametrize(("word", "cause"), [("aaa", "no word to set"), ("кот", "can show none")])
def test_a_list_that_gives_no_round_is_blamed_on_its_setting(project, word, cause):
    project.write("mine.txt", word)
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "alphabet": word}},
        firmware={"dictionary": "mine", "codec": "raw"},
    )
    failed = project.run("results/firmware.hex", check=False)
    assert re.search(rf"Error: firmware\.dictionary: .*{cause}", failed.stdout)


def test_only_a_hopeless_list_is_refused_on_an_estimate():
    check_might_fit(list(map("".join, product(ascii_lowercase[:17], repeat=4))), "uno")
    # Random letters take 4.7 bits each, less the 14.4 bits a word that sorting saves here.
    with pytest.raises(UserError, match=r"about 1\d\d,000 bytes over .*fit to trim"):
        check_might_fit(sorted(random_words(60_000, 9)), "uno")


@pytest.mark.slow
def test_a_hopeless_list_is_not_trained_on(project):
    configure(project, random_words(21_000), codec="auto")
    failed = project.run("results/firmware.hex", "--cores=2", check=False)
    assert failed.returncode
    assert "bytes over the flash limit of 32,256" in failed.stdout
    assert [log.name for log in project.folder.glob("logs/firmware/*")] == ["check.log"]


@pytest.mark.slow
def test_a_named_codec_must_keep_within_the_time_limit(project):
    configure(project, random_words(50))
    project.configure(compression={"dictionaries": [], "max_lookup_ms": 0.01})
    failed = project.run("results/firmware.hex", check=False)
    assert failed.returncode
    assert re.search(r"raw codec needs .* max_lookup_ms is 0\.01", failed.stdout)


@pytest.mark.slow
@pytest.mark.parametrize("fit", ["fail", "trim"])
def test_no_scramble_is_an_excluded_word(project, fit):
    """No source has these words, so dropped.parquet does not know of them."""
    configure(project, ["eel"], fit=fit)
    project.write("rude.txt", "LÉE\nother\n")
    mine = {"files": ["mine.txt"], "exclude": ["rude.txt"], "accents": "fold"}
    project.configure(dictionaries={"mine": mine})
    project.run("results/firmware.hex")
    console = Console((project.results / "firmware.hex").read_text())
    shown = set()
    for _ in range(8):
        shown.add(console.start_round())
        assert console.answer("eel").verdict == "yes"
    assert shown == {"ele"}


@pytest.mark.slow
def test_only_another_compiler_rebuilds_the_hex(project):
    configure(project, ["fox"])
    project.run("results/firmware.hex")
    assert "Nothing to be done" in project.run("results/firmware.hex").stdout
    newer = project.write("bin/avr-gcc", "#!/bin/sh\necho 'avr-gcc (GCC) 99.0'\n")
    newer.chmod(0o755)
    path = f"{newer.parent}:{os.environ['PATH']}"
    plan = project.run("results/firmware.hex", "-n", PATH=path).stdout
    assert "rule firmware_build:" in plan


def test_the_settings_offer_every_board_and_kit():
    settings = load_schema("firmware.yaml")["properties"]
    assert settings["board"]["enum"] == list(BOARDS)
    assert settings["kit"]["enum"] == KITS
