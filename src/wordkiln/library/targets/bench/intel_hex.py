"""Read the Intel HEX files that linkers write."""

from io import StringIO

from intelhex import IntelHex


def flash_image(text: str) -> bytes:
    """The flash from address 0, with 0xff where the file leaves it erased."""
    return bytes(IntelHex(StringIO(text)).tobinarray(start=0))
