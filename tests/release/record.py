"""`python -m tests.release.record`: record this version, at its release, for later ones to meet.

First make a folder named for this version, laid out like the last one, whose clients, `settings/`,
`languages/` and `games/` use what is new. The files that ship are copied in here.
"""

import json
import shutil
import sys
import tarfile
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import wordkiln
from tests.conftest import Project
from tests.release.probes.commands import printed
from tests.release.probes.results import sample_results
from tests.release.releases import FILE_PROBES, FOLDER, PROBES, STREAK, facts_file
from tests.release.small_project import CALLS, WORDS, hangman_hex, set_up_small_project
from tests.stages.firmware.console import Console
from tests.stages.firmware.hangman.guesser import Guesser
from tests.stages.firmware.visitor import Visitor
from tests.system.sample import set_up_sample
from wordkiln.core.bundle import ROOT, bundled


def record(release, scratch):
    if (release / "facts").exists():
        sys.exit(f"{release.name} is recorded already, and a promise is never recorded again.")
    (release / "facts").mkdir()
    shutil.copyfile(bundled("config.yaml"), release / "settings/starter.yaml")
    for kind in ("languages", "games"):
        shutil.copytree(bundled(f"resources/{kind}"), release / kind, dirs_exist_ok=True)

    for probe in PROBES:
        write_facts(release, probe, probe(Project(scratch / probe.__name__)))
    for probe in FILE_PROBES:
        write_facts(release, probe, probe(Project(scratch / probe.__name__), release))
    sample = set_up_sample(Project(scratch / "sample"))
    sample.run()
    write_facts(release, sample_results, sample_results(sample))

    project = set_up_small_project(Project(scratch / "small"))
    project.run()
    record_project(release, project)
    project.run("results/play.html")
    record_streaks(release, project)


def write_facts(release, probe, facts):
    lines = "".join(f"{fact}\n" for fact in sorted(set(facts)))
    facts_file(release, probe).write_text(lines, encoding="utf-8")


def record_project(release, project):
    """With its times and Snakemake's metadata, which decide what a later run takes for done."""
    with tarfile.open(release / "project.tar.xz", "w:xz") as archive:
        for path in sorted(project.folder.iterdir()):
            if path.name not in ("logs", ".snakemake"):
                archive.add(path, path.name)
        for path in sorted(project.folder.glob(".snakemake/metadata/*")):
            if str(ROOT) not in path.read_text():  # which would be a path of one machine
                archive.add(path, path.relative_to(project.folder))
    answers = (json.dumps([call, json.loads(printed(project, call))]) for call in CALLS)
    (release / "answers.jsonl").write_text("".join(f"{line}\n" for line in answers))


def record_streaks(release, project):
    console = Console((project.results / "firmware.hex").read_text())
    play_a_streak(console)
    (release / "eeprom.bin").write_bytes(console.chip.eeprom)
    console = Console(hangman_hex())
    assert [Guesser(console).play("ABD").best for _ in range(STREAK)][-1] == STREAK
    (release / "hangman-eeprom.bin").write_bytes(console.chip.eeprom)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        visitor = Visitor(browser, project.results / "play.html")
        play_a_streak(visitor)
        stored = visitor.page.evaluate("({ ...localStorage })")
    (release / "local-storage.json").write_text(json.dumps(stored) + "\n")


def play_a_streak(player):
    for _ in range(STREAK):
        player.win(WORDS)
    assert player.lose().best == STREAK


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(FOLDER / wordkiln.__version__, Path(scratch))
