"""Find avr-gcc with avr-libc and binutils, and run them."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from wordkiln.core.errors import UserError
from wordkiln.core.tools.debian import has_apt, unpack
from wordkiln.targets.avr.boards import MCU

PACKAGES = ("gcc-avr", "binutils-avr", "avr-libc")
# The first values of .data are kept in flash, and copied to RAM at the start.
FLASH_SECTIONS = (".text", ".data")
RAM_SECTIONS = (".data", ".bss", ".noinit")
DATA_SPACE = 0x800000  # what the linker adds to an address in RAM
HOW_TO_INSTALL = (
    "avr-gcc with avr-libc is needed. Install it with one of:\n"
    "  sudo apt install gcc-avr avr-libc    (Debian, Ubuntu)\n"
    "  sudo dnf install avr-gcc avr-libc    (Fedora)\n"
    "  pio pkg install --global --tool platformio/toolchain-atmelavr    (anywhere)"
)


class ToolError(Exception):
    """An AVR tool failed; the message is what it printed."""


@dataclass(frozen=True)
class Sizes:
    flash_bytes: int
    static_ram_bytes: int


@dataclass(frozen=True)
class Toolchain:
    """The folder that holds avr-gcc, and that of its shared libraries if it was unpacked."""

    programs: Path
    libraries: Path | None = None

    def environment(self) -> dict[str, str]:
        """This process's environment, with these tools first on PATH and speaking English."""
        variables = dict(os.environ, LC_ALL="C")
        for name, folder in (("PATH", self.programs), ("LD_LIBRARY_PATH", self.libraries)):
            if folder:
                variables[name] = os.pathsep.join(filter(None, [str(folder), variables.get(name)]))
        return variables

    def run(self, tool: str, *arguments: str | Path, folder: Path | None = None) -> str:
        """Run `avr-TOOL` and return what it prints."""
        result = subprocess.run(
            [f"avr-{tool}", *arguments],
            cwd=folder,
            env=self.environment(),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
        )
        if result.returncode:
            raise ToolError(result.stderr)
        return result.stdout

    def version(self) -> str:
        return self.run("gcc", "--version").splitlines()[0]

    def sizes(self, elf: Path) -> Sizes:
        """By section, since the totals of avr-size count a read-only .data as code alone."""
        rows = re.findall(r"^(\.\S+) +(\d+) +\d+$", self.run("size", "-A", elf), re.MULTILINE)
        return Sizes(
            flash_bytes=sum(int(size) for name, size in rows if name in FLASH_SECTIONS),
            static_ram_bytes=sum(int(size) for name, size in rows if name in RAM_SECTIONS),
        )

    def symbols(self, elf: Path) -> dict[str, int]:
        """Each symbol's byte address: in flash for code, in the data space for variables."""
        rows = map(str.split, self.run("nm", "--defined-only", elf).splitlines())
        return {name: int(address, 16) % DATA_SPACE for address, _, name in rows}

    def hex(self, elf: Path) -> str:
        """The flash contents as Intel HEX."""
        target = elf.with_suffix(".hex")
        sections = (f"--only-section={name}" for name in FLASH_SECTIONS)
        self.run("objcopy", "-O", "ihex", *sections, elf, target)
        return target.read_text(encoding="ascii")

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
    if toolchain := toolchain_on_path():
        return toolchain
    try:
        root = unpack(*PACKAGES)
    except UserError as error:
        if (toolchain := Toolchain(platformio_programs())).works():
            return toolchain
        cause = f"\n{error}" if has_apt() else ""
        raise UserError(HOW_TO_INSTALL + cause) from None
    toolchain = Toolchain(root / "usr/bin", min(root.glob("usr/lib/*-linux-*"), default=None))
    if not toolchain.works():
        raise UserError(f"The compiler unpacked in {root} does not run. {HOW_TO_INSTALL}")
    return toolchain


def toolchain_on_path() -> Toolchain | None:
    compiler = shutil.which("avr-gcc")
    if compiler and (toolchain := Toolchain(Path(compiler).parent)).works():
        return toolchain
    return None


def platformio_programs() -> Path:
    """Where PlatformIO installs the compiler of its `atmelavr` platform."""
    core = os.environ.get("PLATFORMIO_CORE_DIR") or Path.home() / ".platformio"
    return Path(core, "packages/toolchain-atmelavr/bin")
