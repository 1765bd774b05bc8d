"""Run a cross compiler's programs, installed or in the user's cache, and read what they write."""

import os
import re
import shutil
import subprocess
from dataclasses import dataclass
from io import StringIO
from pathlib import Path
from typing import ClassVar, Self

from intelhex import IntelHex

from wordkiln.core.tools.debian import unpack

# The first values of .data are kept in flash, and copied to RAM at the start.
FLASH_SECTIONS = (".text", ".data")
RAM_SECTIONS = (".data", ".bss", ".noinit")


class ToolError(Exception):
    """A tool failed; the message is what it printed."""


@dataclass(frozen=True)
class Sizes:
    flash_bytes: int
    static_ram_bytes: int


@dataclass(frozen=True)
class Programs:
    """The folder that holds a compiler, and that of its shared libraries if it was unpacked."""

    programs: Path
    libraries: Path | None = None

    prefix: ClassVar[str] = ""
    compiler: ClassVar[str] = "gcc"
    object_suffix: ClassVar[str] = ".o"
    packages: ClassVar[tuple[str, ...]]
    """The Debian packages that hold the programs."""

    @classmethod
    def on_path(cls) -> Self | None:
        compiler = shutil.which(cls.prefix + cls.compiler)
        return cls(Path(compiler).parent) if compiler else None

    @classmethod
    def unpacked(cls) -> Self:
        """Raises UserError where Debian's packages cannot be had."""
        root = unpack(*cls.packages)
        return cls(root / "usr/bin", min(root.glob("usr/lib/*-linux-*"), default=None))

    @classmethod
    def found(cls) -> Self:
        return cls.on_path() or cls.unpacked()

    def environment(self) -> dict[str, str]:
        """This process's environment, with these tools first on PATH and speaking English."""
        variables = dict(os.environ, LC_ALL="C")
        for name, folder in (("PATH", self.programs), ("LD_LIBRARY_PATH", self.libraries)):
            if folder:
                variables[name] = os.pathsep.join(filter(None, [str(folder), variables.get(name)]))
        return variables

    def run(self, tool: str, *arguments: str | Path, folder: Path | None = None) -> str:
        """Run the tool, named without its prefix, and return what it prints."""
        result = subprocess.run(
            [self.prefix + tool, *arguments],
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
        return self.run(self.compiler, "--version").splitlines()[0]


class GnuPrograms(Programs):
    """GCC with binutils."""

    elf_format: ClassVar[str]
    """Unless it is told, `nm` loads every plug-in that the system has, which may be all of LLVM."""

    def sizes(self, elf: Path) -> Sizes:
        """By section, since the totals of `size` count a read-only .data as code alone."""
        rows = re.findall(r"^(\.\S+) +(\d+) +\d+$", self.run("size", "-A", elf), re.MULTILINE)
        return Sizes(
            flash_bytes=sum(int(size) for name, size in rows if name in FLASH_SECTIONS),
            static_ram_bytes=sum(int(size) for name, size in rows if name in RAM_SECTIONS),
        )

    def symbols(self, elf: Path) -> dict[str, int]:
        listing = self.run("nm", f"--target={self.elf_format}", "--defined-only", elf)
        rows = map(str.split, listing.splitlines())
        return {name: int(address, 16) for address, _, name in rows}

    def hex(self, elf: Path) -> str:
        """The flash contents as Intel HEX."""
        target = elf.with_suffix(".hex")
        sections = (f"--only-section={name}" for name in FLASH_SECTIONS)
        self.run("objcopy", "-O", "ihex", *sections, elf, target)
        return target.read_text(encoding="ascii")


def flash_image(hex_text: str) -> bytes:
    """The flash from address 0, with 0xff where the Intel HEX leaves it erased."""
    return bytes(IntelHex(StringIO(hex_text)).tobinarray(start=0))
