"""Fetch a file once, and accept it only if its hash is the expected one."""

import hashlib
import http.client
import re
import urllib.error
import urllib.request
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import unquote, urlsplit

from wordkiln.core.cache import cached
from wordkiln.core.errors import UserError
from wordkiln.core.progress import Progress, log

MAX_BYTES = 256 << 20
CHUNK_BYTES = 1 << 16
TIMEOUT_SECONDS = 30


def file_name(url: str) -> str:
    name = re.sub("[{}<>]", "_", Path(unquote(urlsplit(url).path)).name)  # Snakemake's wildcards
    return name if name.strip(".") else "download"


def download(url: str, sha256: str) -> Path:
    """The file in the cache, where its hash is its address: a mirror's copy serves as well."""
    sha256 = sha256.lower()
    folder = cached(f"downloads/{sha256}", lambda draft: _fetch(url, sha256, draft))
    return next(folder.iterdir())


def _fetch(url: str, sha256: str, folder: Path) -> None:
    log.info("Downloading %s", url)
    digest = hashlib.sha256()
    with (folder / file_name(url)).open("wb") as file:
        for chunk in _chunks(url):
            digest.update(chunk)
            file.write(chunk)
    if digest.hexdigest() != sha256:
        raise UserError(
            f"{url}: has sha256 {digest.hexdigest()}, not {sha256}. "
            "Run again in case the download was damaged, or check the address and the hash."
        )


def _chunks(url: str) -> Iterator[bytes]:
    try:
        request = urllib.request.Request(url, headers={"User-Agent": "wordkiln"})
        with urllib.request.urlopen(request, timeout=TIMEOUT_SECONDS) as response:
            promised = int(response.headers.get("Content-Length", 0))
            progress = Progress(f"Downloading {file_name(url)}", promised)
            while chunk := response.read(CHUNK_BYTES):
                progress.advance(len(chunk))
                if max(promised, progress.done) > MAX_BYTES:
                    raise UserError(f"{url}: is over the limit of {MAX_BYTES:,} bytes.")
                yield chunk
    except (OSError, ValueError, http.client.HTTPException) as error:
        cause = error.reason if type(error) is urllib.error.URLError else error
        raise UserError(
            f"{url}: cannot be downloaded ({cause}). Check the address and the network."
        ) from None
    if progress.done < promised:
        raise UserError(
            f"{url}: the download stopped after {progress.done:,} of {promised:,} bytes. Run again."
        )
