"""Find avr-gcc with avr-libc and binutils, and run them."""

import os
from functools import cache
from pathlib import Path
from typing import Self

from wordkiln.core.errors import UserError
from wordkiln.core.tools.debian import has_apt
from wordkiln.library.targets.avr.boards import MCU
from wordkiln.library.targets.bench.programs import GnuPrograms, ToolError

DATA_SPACE = 0x800000  # what the linker adds to an address in RAM
HOW_TO_INSTALL = (
    "avr-gcc with avr-libc is needed. Install it with one of:\n"
    "  sudo apt install gcc-avr avr-libc    (Debian, Ubuntu)\n"
    "  sudo dnf install avr-gcc avr-libc    (Fedora)\n"
    "  pio pkg install --global --tool platformio/toolchain-atmelavr    (anywhere)"
)


class Toolchain(GnuPrograms):
    prefix, elf_format = "avr-", "elf32-avr"
    packages = ("gcc-avr", "binutils-avr", "avr-libc")

    @classmethod
    def on_path(cls) -> Self | None:
        toolchain = super().on_path()
        return toolchain if toolchain and toolchain.works() else None

    @classmethod
    def found(cls) -> "Toolchain":
        return avr_toolchain()

    def symbols(self, elf: Path) -> dict[str, int]:
        """Each symbol's byte address: in flash for code, in the data space for variables."""
        return {name: address % DATA_SPACE for name, address in super().symbols(elf).items()}

    def works(self) -> bool:
        """False also for a compiler that was installed without avr-libc or binutils."""
        try:
            self.run("gcc", f"-mmcu={MCU}", "-include", "avr/io.h", "-E", "-xc", os.devnull)
            self.run("size", "--version")
        except (ToolError, OSError):
            return False
        return True


@cache
def avr_toolchain() -> Toolchain:
    """The tools on PATH, else Debian's in the user's cache, else those of PlatformIO."""
    if toolchain := Toolchain.on_path():
        return toolchain
    try:
        toolchain = Toolchain.unpacked()
    except UserError as error:
        if (toolchain := Toolchain(platformio_programs())).works():
            return toolchain
        cause = f"\n{error}" if has_apt() else ""
        raise UserError(HOW_TO_INSTALL + cause) from None
    if not toolchain.works():
        raise UserError(f"The compiler in {toolchain.programs} does not run. {HOW_TO_INSTALL}")
    return toolchain


def platformio_programs() -> Path:
    """Where PlatformIO installs the compiler of its `atmelavr` platform."""
    core = os.environ.get("PLATFORMIO_CORE_DIR") or Path.home() / ".platformio"
    return Path(core, "packages/toolchain-atmelavr/bin")
