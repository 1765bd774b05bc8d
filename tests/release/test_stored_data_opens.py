"""The second promise: what users stored with a release opens whole in every later one.

Their settings and language files are probed in test_programs_keep_working.py.
"""

import json
import shutil
from functools import cache

import pytest

from tests.release.probes.commands import printed
from tests.release.releases import FOLDER, STREAK
from tests.release.small_project import WORDS, hangman_hex, set_up_small_project
from tests.stages.firmware.console import KITS, Console
from tests.stages.firmware.hangman.guesser import Guesser
from tests.stages.firmware.visitor import Visitor
from tests.system.sample import digests
from wordkiln.library.choose import encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.build import build_firmware

POWER_ONS = 255


@pytest.fixture
def old_project(release, project):
    """A folder as the release left it after a run."""
    shutil.unpack_archive(release / "project.tar.xz", project.folder)
    return project


@pytest.fixture(scope="module")
def updated_project(release, make_project):
    """That folder after a run of today's code."""
    project = make_project()
    shutil.unpack_archive(release / "project.tar.xz", project.folder)
    project.run()
    return project


@pytest.fixture(scope="module")
def from_nothing(make_project):
    """Every release recorded this same project, so one run serves them all."""
    project = set_up_small_project(make_project())
    project.run()
    return digests(project.results)


def within(today, recorded):
    """Today's JSON without the keys that have been added since."""
    if isinstance(today, dict) and isinstance(recorded, dict):
        return {key: within(item, recorded[key]) for key, item in today.items() if key in recorded}
    if isinstance(today, list) and isinstance(recorded, list) and len(today) == len(recorded):
        return list(map(within, today, recorded))
    return today


def test_old_results_serve_the_one_shot_commands(release, old_project):
    for call, answer in map(json.loads, (release / "answers.jsonl").read_text().splitlines()):
        assert within(json.loads(printed(old_project, call)), answer) == answer


@pytest.mark.slow
def test_a_run_over_old_results_gives_those_of_a_run_from_nothing(updated_project, from_nothing):
    assert within(digests(updated_project.results), from_nothing) == from_nothing
    assert "Nothing to be done" in updated_project.run().stdout


@pytest.mark.slow
def test_a_run_keeps_only_old_results_that_have_no_receipt(
    old_project, updated_project, from_nothing
):
    """Without one, a result cannot be told from a user's file."""
    has_receipts = (old_project.results / "receipts").exists()
    assert (updated_project.results / "edited").exists() != has_receipts
    if has_receipts:
        assert digests(updated_project.results).keys() == from_nothing.keys()


@cache
def anagram_hex(kit):
    return build_firmware(Anagram(), encode(WordList.of(WORDS), "raw", 100), kit).hex


@pytest.mark.slow
@pytest.mark.parametrize("kit", KITS)
def test_todays_hex_reads_the_eeprom_that_the_releases_wrote(release, kit):
    eeprom = (release / "eeprom.bin").read_bytes()
    console = Console(anagram_hex(kit), kit, eeprom=eeprom)
    assert console.bottom == f"wordkiln best  {STREAK}"
    assert console.chip.eeprom == eeprom

    bests = [console.win(WORDS).best for _ in range(STREAK + 1)]
    assert bests == [STREAK] * STREAK + [STREAK + 1]
    assert console.chip.eeprom[POWER_ONS] == eeprom[POWER_ONS] + 1


@pytest.mark.parametrize(
    "file", sorted(FOLDER.glob("*/hangman-eeprom.bin")), ids=lambda file: file.parent.name
)
def test_todays_hangman_reads_the_eeprom_that_the_releases_wrote(file):
    assert Guesser(Console(hangman_hex(), eeprom=file.read_bytes())).best == STREAK


@pytest.mark.slow
def test_todays_page_reads_the_copy_that_the_releases_stored(release, updated_project, browser):
    """The copy must outlast a change to the hex."""
    updated_project.run("results/play.html")
    stored = json.loads((release / "local-storage.json").read_text())
    visitor = Visitor(browser, updated_project.results / "play.html")
    with visitor.page:
        visitor.page.evaluate("stored => Object.assign(localStorage, stored)", stored)
        visitor.open()
        assert visitor.bottom == f"wordkiln best  {STREAK}"
