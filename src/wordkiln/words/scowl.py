"""Find Kevin Atkinson's SCOWL, read its lists, and choose among them."""

import gzip
import hashlib
import re
import tarfile
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, repeat
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
import pyarrow.compute as pc

from wordkiln.core.errors import UserError
from wordkiln.core.progress import log
from wordkiln.core.tables import arrow_array
from wordkiln.core.tools import debian
from wordkiln.core.tools.download import download
from wordkiln.words.dictionary import Source
from wordkiln.words.letters import fold
from wordkiln.words.read.entry import Entry
from wordkiln.words.tables import SCOWL_ENTRIES

VERSION = "2020.12.07"
TARBALL_URL = (
    f"https://downloads.sourceforge.net/project/wordlist/SCOWL/{VERSION}/scowl-{VERSION}.tar.gz"
)
TARBALL_SHA256 = "5587667caa20c4891390c2d42dbb4d5c4c3f41bee77af1457ece3ba23fb859cc"
SYSTEM_ROOT = Path("/")
LIST_NAME = re.compile(r"(?P<list>\w+)-words\.(?P<size>\d\d)")
MAX_BYTES = 64 << 20
# Each spelling's variant lists: 1 is as common as the main spelling, 2 accepted, 3 seldom used.
VARIANT_LISTS = {
    "american": "variant",
    "british": "british_variant",
    "british_z": "british_variant",
    "canadian": "canadian_variant",
    "australian": "australian_variant",
}
ANY_LIST = re.compile(r"([a-z_0-9]+)-([a-z-]+)\.(\d\d)")
NOT_ASCII = re.compile(r"[^\0-\x7f]")


class ScowlMissingError(UserError):
    """SCOWL is not installed, and could not be fetched."""


class NotScowlError(UserError):
    """A path does not hold SCOWL's lists."""


@dataclass(frozen=True)
class Scowl:
    source: str
    lists: dict[str, list[str]]

    def record(self) -> dict[str, str]:
        """Where the lists came from, and a hash of their text that their encoding cannot change."""
        digest = hashlib.sha256()
        for name in sorted(self.lists):
            digest.update("\n".join([name, *self.lists[name], ""]).encode())
        return {"source": self.source, "sha256": digest.hexdigest()}

    def write(self, path: Path) -> None:
        columns: dict[str, list[str | int]] = {name: [] for name in SCOWL_ENTRIES.schema.names}
        for name in sorted(self.lists):
            spelling, _, size = name.partition("-words.")
            entries = self.lists[name]
            columns["entry"] += entries
            columns["list"] += [spelling] * len(entries)
            columns["scowl_size"] += [int(size)] * len(entries)
            columns["line"] += range(1, len(entries) + 1)
        SCOWL_ENTRIES.write(path, columns)


def find_scowl(chosen: Path | None = None, names: re.Pattern[str] = LIST_NAME) -> Scowl:
    """The user's folder or tarball; else Debian's package, installed or not; else the release."""
    if chosen:
        return Scowl(chosen.resolve().name, _read(chosen, names))
    if folder := _packaged_lists(SYSTEM_ROOT) or _unpacked_lists():
        return Scowl(f"Debian's scowl {VERSION}", _read(folder, names))
    try:
        tarball = download(TARBALL_URL, TARBALL_SHA256)
    except UserError as error:
        raise ScowlMissingError(
            f"SCOWL is missing. {error} Or install it with `sudo apt-get install scowl`."
        ) from None
    return Scowl(tarball.name, _read(tarball, names))


def _packaged_lists(root: Path) -> Path | None:
    folder = root / "usr/share/dict/scowl"
    readme = root / "usr/share/doc/scowl/README.gz"
    # Slim images leave the docs out, and with them the version; the hash is recorded anyway.
    is_other = (
        readme.is_file() and VERSION.encode() not in gzip.decompress(readme.read_bytes())[:200]
    )
    return folder if folder.is_dir() and not is_other else None


def _unpacked_lists() -> Path | None:
    try:
        return _packaged_lists(debian.unpack("scowl"))
    except UserError as error:
        log.debug("%s", error)
        return None


def _read(path: Path, names: re.Pattern[str]) -> dict[str, list[str]]:
    try:
        files = _folder_files(path, names) if path.is_dir() else _tarball_files(path, names)
    except (OSError, EOFError, tarfile.TarError, zlib.error):
        raise NotScowlError(f"{path}: is not a folder or a whole tarball.") from None
    if not any(name.startswith("english-") for name in files):
        raise NotScowlError(
            f"{path}: has no list such as english-words.10, at its top or under final/."
        )
    return {name: decode_lines(data) for name, data in files.items()}


def list_files(folder: Path, names: re.Pattern[str] = LIST_NAME) -> list[Path]:
    """The lists of a SCOWL folder, as Debian lays it out or as the tarball unpacks."""
    places = (folder, folder / "final", *sorted(folder.glob("*/final")))
    found = ([f for f in sorted(p.glob("*")) if names.fullmatch(f.name)] for p in places)
    return next(filter(None, found), [])


def _folder_files(folder: Path, names: re.Pattern[str]) -> dict[str, bytes]:
    files = list_files(folder, names)
    _check_size(folder, sum(file.stat().st_size for file in files))
    return {file.name: file.read_bytes() for file in files}


def _tarball_files(path: Path, names: re.Pattern[str]) -> dict[str, bytes]:
    files: dict[str, bytes] = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = Path(member.name).name
            if member.isfile() and names.fullmatch(name):
                _check_size(path, member.size + sum(map(len, files.values())))
                if content := archive.extractfile(member):
                    files[name] = content.read()
    return files


def _check_size(path: Path, total_bytes: int) -> None:
    if total_bytes > MAX_BYTES:
        raise UserError(f"{path}: its lists are over the limit of {MAX_BYTES:,} bytes.")


def decode_lines(data: bytes) -> list[str]:
    """Published lists come in two known encodings, so there is nothing to guess or warn of."""
    try:
        return data.decode("utf-8-sig").splitlines()
    except UnicodeDecodeError:
        return data.decode("latin-1").splitlines()  # SCOWL's tarball, and Debian's Swedish


def list_names(spellings: Sequence[str], variants: int) -> set[str]:
    names = {"english", *spellings}
    for level in range(1, min(variants, 2) + 1):
        names |= {f"{VARIANT_LISTS[spelling]}_{level}" for spelling in spellings}
    return names | {"variant_3"} if variants >= 3 else names


def scowl_sources(
    entries: Path, size: int, spellings: Sequence[str], variants: int = 0
) -> Iterator[Source]:
    """The chosen lists of a `scowl/entries.parquet` up to `size`, smallest size first."""
    wanted = list_names(spellings, variants)

    def narrow(rows: pa.Table) -> pa.Table:
        names, sizes = arrow_array(wanted, pa.string()), arrow_array(range(size + 1), pa.int16())
        is_chosen = pc.and_(pc.is_in(rows["list"], names), pc.is_in(rows["scowl_size"], sizes))
        order = [(column, "ascending") for column in ("scowl_size", "list", "line")]
        return rows.filter(is_chosen).sort_by(order)

    columns = SCOWL_ENTRIES.read(entries, "scowl_size", "list", "line", "entry", narrow=narrow)
    rows = zip(*columns.values(), strict=True)
    for (list_size, name), group in groupby(rows, key=itemgetter(0, 1)):
        if listed := [Entry(text, line, None, list_size) for _, _, line, text in group if text]:
            yield Source(f"{name}-words.{list_size}", listed)


class ListName(NamedTuple):
    spelling: str
    kind: str
    size: int

    @classmethod
    def of(cls, name: str) -> "ListName":
        parts = ANY_LIST.fullmatch(name)
        assert parts, name
        return cls(parts[1], parts[2], int(parts[3]))


def first_lists(scowl: Scowl) -> dict[str, str]:
    """The smallest list that has each word. Words are in lower case, without their accents."""
    found: dict[str, str] = {}
    for name in sorted(scowl.lists, key=_precedence, reverse=True):
        text = "\n".join(scowl.lists[name]).lower()
        plain = NOT_ASCII.sub(lambda letter: fold(letter[0], ""), text)
        found.update(zip(plain.splitlines(), repeat(name)))
    return found


def _precedence(name: str) -> tuple[int, bool, str]:
    """Australia's lists share most words with Britain's, which are the better known."""
    return ListName.of(name).size, "australian" in name, name
