"""A sheet carries a digest of itself, which shows whether anyone has edited it."""

import hashlib
import re

BLANK_SEAL = '<meta name="generator" content="wordkiln sheet">'
SEAL = re.compile(r'<meta name="generator" content="wordkiln sheet [0-9a-f]{16}">')


def sealed(page: str) -> str:
    """Line ends do not count, since git and Windows change them."""
    digest = hashlib.sha256(page.replace("\r", "").encode(errors="replace")).hexdigest()[:16]
    return page.replace(BLANK_SEAL, BLANK_SEAL.replace('">', f' {digest}">'), 1)


def is_unedited(page: str) -> bool:
    return SEAL.search(page) is not None and sealed(SEAL.sub(BLANK_SEAL, page, 1)) == page
