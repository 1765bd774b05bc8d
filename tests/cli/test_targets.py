"""Help, stages by name, and the answer to a wrong target."""

import re

import pytest

from wordkiln.cli.help import run_help
from wordkiln.cli.main import main
from wordkiln.stages.catalog import STAGES

NAMES = [*STAGES, "play", "report"]


def test_help_is_one_screen_with_every_stage(capsys):
    assert main(["run", "hangman", "--help"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(lines) <= 60
    assert max(map(len, lines)) <= 80
    assert set(NAMES) <= {line.split()[0] for line in lines if line}


def test_a_wrong_target_gets_the_nearest_right_one(project):
    project.configure(pathvars={"results": "out"}, hangman=True, firmware=True)
    table = "out/hangman/standard/difficulty.parquet"
    answers = {
        "hangmn": "mean 'hangman'?",
        "firmware.hex": "mean 'out/firmware.hex'?",
        "results/play.html": "mean 'out/play.html'?",
        f"{project.folder}/out/index.html": "mean 'out/index.html'?",
        table.replace("standard", "standrad"): f"mean '{table}'?",
        "hangman_difficulty": f"mean '{table}'?",
        "out/dictionaries/mine.txt": "no dictionary 'mine', only standard, conundrum",
        "./out/": "mean 'all'?",
        "out/hangman/": "mean 'hangman'?",
        "out/pacman/arcade/tour.svg": "the pacman stage is off",
        "zzzz": "one of: dictionaries, compression",
    }
    failed = project.run(*answers, "out/firmware.hex", check=False)
    assert failed.returncode == 1
    lines = failed.stdout.splitlines()
    assert len(lines) == len(answers)
    for line, (target, answer) in zip(lines, sorted(answers.items()), strict=True):
        assert line.startswith(f"Error: {target}: ")
        assert answer in line


def test_a_stage_that_is_off_says_so(project):
    (line,) = project.run("--config", "ruzzle={}", "play", "-k", check=False).stdout.splitlines()
    assert line.startswith("Error: play: the firmware stage is off.")


@pytest.mark.slow
def test_a_stage_plans_its_own_jobs_and_no_others(project):
    project.configure(**dict.fromkeys(STAGES.keys() - {"dictionaries"}, True))
    project.configure(ruzzle={"boards": {"one": {"size": "3x3"}}})
    assert set(project.planned("play")) == {
        *("scowl", "dictionary", "avr_tools", "check_game_words", "firmware_build"),
        "play",
    }
    ruzzle = project.planned("ruzzle")
    assert set(ruzzle) == {
        "scowl",
        "dictionary",
        "ruzzle_tables",
        "ruzzle_boards",
        "report_section",
        "ruzzle",
    }

    results = re.findall(r"^  (results/\S+)", run_help(), re.M)
    results = [each.replace("NAME", "standard").replace("MAZE", "arcade") for each in results]
    assert {"hangman_play", "pacman_ghosts", "report_pages"} <= set(
        project.planned(*NAMES, *results)
    )


@pytest.mark.slow
def test_a_workflow_that_takes_our_rules_keeps_its_own_names(project):
    project.write(
        "Snakefile",
        """import wordkiln
module kiln:
    snakefile: wordkiln.workflow_snakefile()
    config: {}
use rule * from kiln
rule report:
    input: "results/dictionaries/standard.txt"
""",
    )
    planned = project.snakemake("report", "-n").stdout
    assert "rule dictionary:" in planned
    assert "report_pages" not in planned
