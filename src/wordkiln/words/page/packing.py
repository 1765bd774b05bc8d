"""Columns in few bytes of JSON. web/report/words/packing.js reads them."""

import base64
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

MOST_SHARED = 31


def pack_texts(texts: Sequence[str]) -> str:
    """Each text is a byte under 32, which counts the bytes that it shares with the one before,
    and then the rest of its UTF-8. So no text may hold a control character.
    """
    data = np.frombuffer("\0".join(["", *texts, ""]).encode(), np.uint8).copy()
    marks = np.flatnonzero(data == 0)[:-1]
    shared = np.zeros(len(marks), np.uint8)
    is_kept = np.arange(len(data)) < len(data) - 1
    alike = np.arange(1, len(marks))
    for offset in range(1, MOST_SHARED + 1):
        mine, previous = data[marks[alike] + offset], data[marks[alike - 1] + offset]
        alike = alike[(mine == previous) & (mine != 0)]
        shared[alike] = offset
        is_kept[marks[alike] + offset] = False
    data[marks] = shared
    return _compressed(data[is_kept].tobytes())


def pack_values(values: Sequence[Any]) -> dict[str, Any]:
    """The distinct values in order, with null first, and for each row its place among them.

    A place is four bytes. The low bytes of all rows come first, since like bytes compress best.
    """
    distinct = sorted(set(values), key=lambda value: (value is not None, value))
    place_of = {value: place for place, value in enumerate(distinct)}
    places = np.fromiter(map(place_of.__getitem__, values), "<u4", len(values))
    planes = places.view(np.uint8).reshape(-1, 4).T
    return {"values": distinct, "places": _compressed(planes.tobytes())}


def _compressed(data: bytes) -> str:
    """By Arrow's zlib, which is pinned. Python's is the system's, and its bytes vary."""
    return base64.b64encode(pa.Codec("gzip", 5).compress(data, asbytes=True)).decode()
