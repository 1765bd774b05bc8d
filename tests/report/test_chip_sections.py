"""The sections on the game and on the library, drawn from results that are made up here."""

import json
import re
from dataclasses import asdict
from xml.etree import ElementTree

import pytest

from tests.report.measures import phone_faults
from wordkiln.library.codecs.encoding import Cost
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.catalog import TARGETS
from wordkiln.report.section import Results
from wordkiln.stages.compression import section as compression
from wordkiln.stages.compression.section.costs import on_boards
from wordkiln.stages.compression.section.pictures import huffman
from wordkiln.stages.compression.settings import Choices
from wordkiln.stages.compression.sizes import huffman_rows
from wordkiln.stages.compression.stage import STAGE
from wordkiln.stages.compression.tables import DEVICE, HUFFMAN, SIZES
from wordkiln.stages.firmware import section as handheld
from wordkiln.stages.firmware.tables import DROPPED

WIDE_WORDS = WordList.of(chr(0x4E00 + n) * (1 + n % 7) for n in range(300))


def game_section(folder, flash_bytes):
    (folder / "firmware").mkdir()
    (folder / "firmware.hex").write_text(":00000001FF\n")
    DROPPED.write_rows(folder / DROPPED.path, [])
    size = {"game": "anagram", "board": "uno", "kit": "breadboard", "codec": "raw", "compiler": "c"}
    size |= {"words": 1, "extra_answers": 0, "flash_bytes": flash_bytes, "flash_limit": 32_256}
    size |= {"words_bytes": flash_bytes - 2_500, "tables_bytes": 200, "decoder_bytes": 500}
    size["effort"] = "quick"
    size |= {"game_bytes": 2_000, "ram_bytes": 400, "ram_limit": 2_048, "stack_bytes": 40}
    (folder / handheld.SIZES).write_text(json.dumps(size))
    return handheld.report_section(Results(folder, "firmware", frozenset([folder])))


def library(flash_bytes, ram_bytes=100):
    cost = Cost(flash_bytes, ram_bytes, 900, 900, 900, 900, 0, 150, 350, 40)
    row = {"codec": "delta_reversed", "chosen": True, "fits": True, "note": None}
    predicted = {"predicted_flash_bytes": flash_bytes + 3, "predicted_max_cycles": 1_000}
    return asdict(cost) | row | predicted | {"data_bytes": flash_bytes - 500}


@pytest.mark.parametrize(("flash_bytes", "room"), [(30_720, "0 B left"), (30_721, "1 B over")])
def test_a_game_at_the_nanos_limit(tmp_path, flash_bytes, room):
    section = game_section(tmp_path, flash_bytes)
    (group,) = section.groups
    assert ["Arduino Nano", "30,720 B", room] in group.listings[0].rows
    remedy = "set firmware.board to nano or pro_mini and firmware.fit to trim"
    assert (remedy in group.text) == room.endswith("over")
    assert "its 1 word take" in section.answer


def test_the_games_tables_do_not_count_as_its_words(tmp_path):
    (picture,) = game_section(tmp_path, 20_000).groups[0].pictures
    parts = "words 17,300 B, decoder 500 B, tables 200 B, game 2,000 B and free 12,256 B"
    assert parts in picture.alt


@pytest.mark.parametrize(
    ("target", "row", "expected", "note"),
    [
        ("avr", library(31_000), ["Arduino Nano", "280 B over"], "fewer words"),
        ("avr", library(31_000), ["Arduboy*", "2,328 B over"], "is an estimate"),
        ("avr", library(40_000), ["Arduino Uno", "7,744 B over"], "needs an Arduino Mega"),
        ("attiny85", library(1_000, 600), ["Digispark", "88 B of RAM over"], "needs"),
        ("gameboy", library(1_000), ["One bank of a larger cartridge", "14,884 B left"], "1,500 B"),
    ],
)
def test_a_library_on_its_targets_boards(target, row, expected, note):
    listing = on_boards(row, TARGETS[target], "device.parquet")
    assert expected in listing.rows
    assert note in listing.note


def test_the_tree_of_a_wide_alphabet_counts_the_letters_that_it_leaves_out():
    symbols = list(huffman_rows(WIDE_WORDS))
    labels = list(ElementTree.fromstring(huffman(symbols, "huffman.parquet").svg).itertext())
    drawn = sum(label == "end" or label in WIDE_WORDS.alphabet for label in labels if label.strip())
    left_out = sum(map(int, re.findall(r"(\d+) more", " ".join(labels))))
    assert drawn < 40
    assert drawn + left_out == len(symbols)


@pytest.mark.slow
def test_a_long_board_name_and_a_wide_alphabet_on_a_phone(tmp_path, open_section):
    results = Results(tmp_path, "mine", frozenset([tmp_path]))
    (tmp_path / "compression/mine").mkdir(parents=True)
    for suffix in "ch":
        (tmp_path / f"compression/mine/words.{suffix}").touch()
    size = {"kind": "scheme", "data_bytes": 1_200_000, "bits_per_word": 1.0, "description": ""}
    for table, rows in [
        (SIZES, [size | {"codec": codec} for codec in ("raw", "delta_reversed")]),
        (HUFFMAN, huffman_rows(WIDE_WORDS)),
        (DEVICE, [library(1_200_000)]),
    ]:
        table.write_rows(tmp_path / results.link(table), rows)
    choices = Choices(target="cortex-m0", clock_mhz=133, max_lookup_ms=100, subsets=[])
    page = open_section(STAGE, compression.report_section(results, "samd21", choices), width=320)
    assert page.get_by_text("cortex-m0, which is a Cortex-M0 at 133 MHz").is_visible()
    assert not phone_faults(page)
