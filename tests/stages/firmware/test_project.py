"""results/firmware/project/ is all that a maker needs. The registry's platform is out of reach."""

import re
import shutil

import pytest
from platformio.project.config import ProjectConfig

from wordkiln.core.bundle import bundled
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.library.targets.bench.programs import ToolError, flash_image
from wordkiln.stages.firmware.project import run_platformio

# From boards/ of platformio/platform-atmelavr: each id, and the flash that it allows.
REGISTRY = {
    "uno": ("uno", 32_256),
    "nano": ("nanoatmega328new", 30_720),
    "pro_mini": ("pro16MHzatmega328", 30_720),
    "bare": ("ATmega328P", 32_256),
}


def built_offline(folder):
    """As `pio run` builds it, with only the platform and the board changed."""
    shutil.copytree(bundled("firmware/platform"), folder / "platform")
    settings = folder / "platformio.ini"
    text = settings.read_text().replace("platform = atmelavr", "platform = symlink://platform")
    settings.write_text(re.sub(r"(?m)^board = .*", "board = atmega328p", text))
    return run_platformio(folder, avr_toolchain()).with_suffix(".hex").read_text()


@pytest.mark.parametrize("board", BOARDS)
def test_platformio_reads_one_environment_with_the_right_board(build, board, tmp_path):
    build(("fox",)).project.write(tmp_path, board)
    settings = ProjectConfig(str(tmp_path / "platformio.ini"))
    assert settings.validate(silent=True)
    assert (settings.envs(), settings.warnings) == (["game"], [])
    options = settings.items(env="game", as_dict=True)
    name, flash_limit = REGISTRY[board]
    assert (options["platform"], options["board"]) == ("atmelavr", name)
    assert int(options.get("board_upload.maximum_size", flash_limit)) == BOARDS[board].flash_limit


def test_the_project_names_the_licences_of_its_words(build, tmp_path):
    (notices := tmp_path / "given.txt").write_text("Words from a list, licence: GPL-3.0.\n")
    build(("fox",)).project.write(folder := tmp_path / "project", "uno", [notices])
    heads = [file.read_text("utf-8").partition("*/")[0] for file in folder.glob("lib/words/*")]
    assert heads
    assert all("GPL-3.0" in head and "is under the GPL" in head for head in heads)
    assert (folder / "notices.txt").read_text() == notices.read_text()


@pytest.mark.slow
def test_the_project_builds_the_hex_and_keeps_a_makers_files(project, tmp_path):
    project.write("mine.txt", "año\nniño\n")
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "alphabet": "aiñno"}},
        firmware={"dictionary": "mine", "board": "nano", "kit": "keypad_shield", "codec": "raw"},
    )
    project.run("firmware")
    folder = project.results / "firmware/project"
    rebuilt = built_offline(shutil.copytree(folder, tmp_path / "elsewhere"))
    assert flash_image(rebuilt) == flash_image((project.results / "firmware.hex").read_text())

    makers = {".pio/build/game/firmware.elf": "PlatformIO's", "src/buzzer.c": "mine"}
    for name, text in makers.items():
        project.write(f"results/firmware/project/{name}", text)
    assert "Nothing to be done" in project.run("firmware").stdout
    project.write("mine.txt", "año\nniña\n")
    project.run("firmware")
    assert {name: (folder / name).read_text() for name in makers} == makers
    assert not (project.results / "edited").exists()


@pytest.mark.slow
def test_the_sources_alone_point_to_the_project(tmp_path):
    sources = shutil.copytree(
        bundled("firmware"), tmp_path / "firmware", ignore=shutil.ignore_patterns("platform")
    )
    with pytest.raises(ToolError, match="use the project in results/firmware/project"):
        built_offline(sources)
