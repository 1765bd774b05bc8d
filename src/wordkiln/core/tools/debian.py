"""Debian's and Ubuntu's packages, unpacked into the cache without root. apt checks them."""

import platform
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.progress import log


def has_apt() -> bool:
    return bool(shutil.which("apt-get") and shutil.which("dpkg-deb"))


def unpack(*packages: str) -> Path:
    """A folder that stands for `/`, holding the packages and whatever they need that is missing.

    A `-dev` package comes alone: only its headers are wanted, and it can pull in a whole desktop.
    """
    if not has_apt():
        raise _unavailable(packages, "this is not Debian or Ubuntu")
    release = platform.freedesktop_os_release()
    system = "-".join((release["ID"], release.get("VERSION_ID", "rolling"), platform.machine()))
    return cached(f"{system}/{'+'.join(sorted(packages))}", lambda root: _fetch(packages, root))


def _fetch(packages: Sequence[str], root: Path) -> None:
    log.info("Fetching %s into the cache", ", ".join(packages))
    headers = [name for name in packages if name.endswith("-dev")]
    whole = [name for name in packages if name not in headers]
    with tempfile.TemporaryDirectory(dir=root) as scratch:
        state = Path(scratch)
        for folder in ("lists", "archives"):
            (state / folder / "partial").mkdir(parents=True)
        # It fails if any one source does, which matters only if the download then fails too.
        update = _apt(state, "update")
        for command, names in (
            (("install", "--download-only", "--reinstall", "--no-install-recommends"), whole),
            (("download",), headers),
        ):
            if names and (result := _apt(state, *command, *names)).returncode:
                said = (_last_line(each.stderr) for each in (update, result) if each.returncode)
                raise _unavailable(packages, f"apt says: {' '.join(said)}")
        archives = sorted(state.rglob("*.deb"))
        # With no package lists, apt takes an installed package for downloaded.
        if set(packages) - {archive.name.partition("_")[0] for archive in archives}:
            raise _unavailable(packages, "apt reaches no package source")
        for archive in archives:
            result = subprocess.run(
                ["dpkg-deb", "-x", archive, root], capture_output=True, text=True
            )
            if result.returncode:
                raise _unavailable(packages, _last_line(result.stderr))


def _apt(state: Path, *arguments: str) -> subprocess.CompletedProcess[str]:
    options = {
        "Dir::State::lists": state / "lists",
        "Dir::Cache": state,
        "Debug::NoLocking": "true",
        "Acquire::Languages": "none",
    }
    command = ["apt-get", "-qq", *(f"-o{key}={value}" for key, value in options.items())]
    result = subprocess.run([*command, *arguments], cwd=state, capture_output=True, text=True)
    log.debug("apt-get %s\n%s", " ".join(arguments), result.stderr)
    return result


def _last_line(text: str) -> str:
    return text.strip().rpartition("\n")[2]


def _unavailable(packages: Sequence[str], cause: str) -> UserError:
    return UserError(
        f"Cannot fetch {', '.join(packages)} ({cause}). "
        f"On Debian or Ubuntu, install with: sudo apt-get install {' '.join(packages)}"
    )
