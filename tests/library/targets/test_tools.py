"""`embed` with a target's tools installed, broken or missing."""

import os
import re

import pytest

from tests.library.codecs.lists import noise
from wordkiln import embed_words
from wordkiln.core.errors import UserError
from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.bench.programs import ToolError
from wordkiln.library.targets.catalog import TARGETS
from wordkiln.library.targets.cortex_m.rig import ArmPrograms
from wordkiln.library.targets.gameboy.rig import GameBoyRig, Sdcc
from wordkiln.stages.compression.comparison import device_row

pytestmark = pytest.mark.usefixtures("with_tools_on_path")


@pytest.mark.slow
@pytest.mark.parametrize(("chip", "programs"), [("cortex-m0", ArmPrograms), ("gameboy", Sdcc)])
def test_with_its_compiler_on_path_the_figures_are_measured(target, programs, monkeypatch):
    for name, value in programs.found().environment().items():
        monkeypatch.setenv(name, value)
    library = embed_words(["cat", "dog"], target=target.name)
    assert library.size_measured
    assert library.time_measured
    assert 0 < library.slowest_measured_ms <= library.slowest_call_ms


@pytest.mark.parametrize(
    ("name", "compiler"), [("cortex-m0", "arm-none-eabi-gcc"), ("gameboy", "sdcc")]
)
def test_a_compiler_that_fails_costs_only_the_measurement(
    name, compiler, tmp_path, monkeypatch, caplog
):
    (tmp_path / compiler).write_text("#!/bin/sh\necho 'unknown processor' >&2; exit 1\n")
    (tmp_path / compiler).chmod(0o755)
    monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")
    assert not embed_words(["cat"], target=name).size_measured
    assert re.search(f"{compiler} could not build it.*\nunknown processor", caplog.text)


def test_a_missing_simulator_names_its_extra(monkeypatch):
    monkeypatch.setattr(GameBoyRig, "simulator", "no_such_simulator")
    with pytest.raises(UserError, match=r"pip install 'wordkiln\[gameboy\]'"):
        GameBoyRig().require_simulator()


@pytest.mark.slow
@pytest.mark.parametrize("chip", ["gameboy"])
def test_a_list_past_32_kb_does_not_build_for_a_game_boy(target, tmp_path):
    words = WordList.of(noise(4_200, "abcdefghijklmnop", 8, 8))
    target.library(encode_anyway(words, "raw", 100, target)).write(tmp_path)
    with pytest.raises(ToolError, match="only 32 KB of ROM"):
        Sdcc.found().run("sdcc", "-msm83", "-E", "words.c", folder=tmp_path)


def test_a_library_that_takes_too_much_ram_says_so():
    tiny = TARGETS["attiny85"]
    words = WordList.of(noise(6, "aé€😀" + "".join(map(chr, range(0x4E00, 0x9000, 99))), 60, 60))
    row = device_row(encode_anyway(words, "front_coded", 100, tiny), tiny, chosen=False)
    assert not row["fits"]
    assert row["note"].endswith("B of RAM.")
