"""An ordinary PlatformIO project that holds one game and its words, and its build."""

import json
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from platformio.dependencies import get_core_dependencies

from wordkiln.core.bundle import bundled
from wordkiln.core.progress import log
from wordkiln.library.codecs.emit import with_notice
from wordkiln.library.codecs.encoding import Encoding
from wordkiln.library.targets.avr.target import AVR
from wordkiln.library.targets.avr.toolchain import Toolchain
from wordkiln.library.targets.bench.programs import ToolError
from wordkiln.words.licences import joined, stated_in

# What platformio.ini says of each board, in the names of the registry's `atmelavr`.
BOARD_LINES = {
    "uno": "board = uno",
    "nano": (
        "; If the upload times out, the Nano has the old bootloader: use nanoatmega328.\n"
        "board = nanoatmega328new"
    ),
    "pro_mini": "board = pro16MHzatmega328",
    "bare": (
        "board = ATmega328P\n"
        "board_upload.maximum_size = 32768\n"
        "; The upload also sets the fuses, after which the chip answers only with its crystal.\n"
        "upload_protocol = custom\n"
        'upload_command = avrdude -C "$AVRDUDE_CONF"'  # which flags.py sets
        " -p m328p -c usbasp -B 10 -U flash:w:$SOURCE:i"
        " -U lfuse:w:0xFF:m -U hfuse:w:0xD1:m -U efuse:w:0xFC:m"
    ),
}
# The one board of the platform in firmware/platform. It takes a program that others would refuse.
OFFLINE_BOARD = "board = atmega328p"
SCONS = "tool-scons"


@dataclass(frozen=True)
class Project:
    game: str
    kit: str
    encoding: Encoding
    headers: Mapping[str, str]

    def write(self, folder: Path, board: str, notices: Sequence[Path] = ()) -> None:
        """For the registry's platform, which can also upload. `notices` are those of its words."""
        self._write(folder, stated_in(notices), board=BOARD_LINES[board])
        if notices:
            (folder / "notices.txt").write_text(joined(notices), encoding="utf-8")

    def write_offline(self, folder: Path) -> None:
        """The same project, for our own platform, which downloads nothing."""
        _copy(bundled("firmware/platform"), folder / "platform")
        self._write(folder, platform="platform = symlink://platform", board=OFFLINE_BOARD)

    def _write(self, folder: Path, notice: str = "", **lines: str) -> None:
        _copy(bundled("firmware/src"), folder / "src")
        for game in (folder / "src/games").iterdir():
            if game.name != self.game:
                shutil.rmtree(game)
        shutil.copyfile(bundled("firmware/flags.py"), folder / "flags.py")
        AVR.with_notice(AVR.library(self.encoding), notice).write(folder / "lib/words")
        for name, text in self.headers.items():
            (folder / "lib/words" / name).write_text(with_notice(text, notice), encoding="utf-8")
        lines["extends"] = f"extends = {self.kit}"
        settings = re.sub(
            rf"^({'|'.join(lines)}) = .*",
            lambda line: lines[line[1]],
            bundled("firmware/platformio.ini").read_text(encoding="utf-8"),
            flags=re.MULTILINE,
        )
        (folder / "platformio.ini").write_text(settings, encoding="utf-8")


def _copy(source: Path, target: Path) -> None:
    """File by file, since an installed package's folders may be read-only and so would a copy."""
    for file in filter(Path.is_file, source.rglob("[!.]*")):
        copy = target / file.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def run_platformio(project: Path, toolchain: Toolchain) -> Path:
    """The ELF file of a scratch project. Nothing is fetched, and nothing is sent home."""
    core = project / ".core"
    _provide_scons(core / "packages" / SCONS)
    # A user's own PlatformIO and SCons settings must not reach the hex.
    variables = {
        name: value
        for name, value in toolchain.environment().items()
        if not name.startswith(("PLATFORMIO_", "SCONS"))
    } | {
        "PLATFORMIO_CORE_DIR": str(core),
        "PLATFORMIO_SETTING_ENABLE_TELEMETRY": "no",
        "PLATFORMIO_DISABLE_UPGRADE_CHECK": "true",
    }
    result = subprocess.run(
        [sys.executable, "-m", "platformio", "run", "--jobs=1"],
        cwd=project,
        env=variables,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    log.debug("%s", result.stdout)
    if result.returncode:
        raise ToolError(result.stdout)
    return project / ".pio/build/game/firmware.elf"


def _provide_scons(package: Path) -> None:
    """PyPI's SCons stands in for the package that PlatformIO would otherwise download."""
    manifest = {"name": SCONS, "version": get_core_dependencies()[SCONS].lstrip("~")}
    receipt = manifest | {"type": "tool", "spec": {"owner": "platformio", "name": SCONS}}
    package.mkdir(parents=True, exist_ok=True)
    (package / "package.json").write_text(json.dumps(manifest))
    (package / ".piopm").write_text(json.dumps(receipt))
    (package / "scons.py").write_text("import SCons.Script\n\nSCons.Script.main()\n")
