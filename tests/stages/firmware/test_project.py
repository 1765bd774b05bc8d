"""results/firmware/project/ is all that a maker needs. The registry's platform is out of reach."""

import json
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


UPLOADING_BUILDER = """
env = DefaultEnvironment()
Default(env.Alias("upload", "$PROJECT_DIR/platformio.ini", "$UPLOADCMD"))
AlwaysBuild("upload")
"""


def move_to_our_platform(folder):
    shutil.copytree(bundled("firmware/platform"), folder / "platform")
    settings = folder / "platformio.ini"
    text = settings.read_text().replace("platform = atmelavr", "platform = symlink://platform")
    settings.write_text(re.sub(r"(?m)^board = .*", "board = atmega328p", text))


def built_offline(folder):
    """As `pio run` builds it, with only the platform and the board changed."""
    move_to_our_platform(folder)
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


def install_fake_avrdude(folder, version):
    """It writes down where it lies, and what it was given."""
    folder.mkdir(parents=True)
    manifest = {"name": "tool-avrdude", "version": version}
    receipt = manifest | {"type": "tool", "spec": {"owner": "platformio", "name": "tool-avrdude"}}
    (folder / "package.json").write_text(json.dumps(manifest))
    (folder / ".piopm").write_text(json.dumps(receipt))
    (folder / "avrdude").write_text('#!/bin/sh\nprintf "%s\\n" "$0" "$@" > called.txt\n')
    (folder / "avrdude").chmod(0o755)


@pytest.mark.slow
def test_a_bare_chip_is_given_the_settings_of_the_avrdude_that_runs(build, tmp_path):
    """PlatformIO gives the plain name to whichever version of a package came last."""
    build(("fox",)).project.write(folder := tmp_path / "my game", "bare")
    move_to_our_platform(folder)
    (folder / "platform/builder/main.py").write_text(UPLOADING_BUILDER)
    manifest = folder / "platform/platform.json"
    uploader = {"type": "uploader", "owner": "platformio", "version": "~1.60300.0"}
    packages = {"packages": {"tool-avrdude": uploader}}
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | packages))
    wanted = folder / ".core/packages/tool-avrdude@1.60300.0"
    install_fake_avrdude(wanted, "1.60300.0")
    install_fake_avrdude(wanted.with_name("tool-avrdude"), "1.70200.0")

    run_platformio(folder, avr_toolchain())
    called = (folder / "called.txt").read_text().splitlines()
    assert called[:3] == [f"{wanted}/avrdude", "-C", f"{wanted}/avrdude.conf"]
    assert "lfuse:w:0xFF:m" in called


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
