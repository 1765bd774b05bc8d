"""The rows of the size report."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from wordkiln.library.codecs.catalog import CODECS, Codec
from wordkiln.library.codecs.encoding import Encoding, WrongWordError
from wordkiln.library.codecs.layers.pages import as_stored
from wordkiln.library.codecs.schemes import END_OF_WORD, SCHEMES, Header
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.compression.archivers import ARCHIVERS, as_text, front_coded

DESCRIPTIONS = {
    "pack": "the fewest whole bits a letter, each word rounded up to bytes",
    "huffman": "an optimal letter code, its table apart",
    "delta": "gaps between the sorted packed words, in 7-bit chunks",
} | {name: codec.description for name, codec in CODECS.items()}


def size_rows(
    words: WordList, encodings: Iterable[Encoding], codecs: Mapping[str, Codec] = CODECS
) -> Iterator[dict[str, Any]]:
    """Each scheme is decoded again, and a difference raises WrongWordError."""

    def row(codec: str, kind: str, size: int, description: str) -> dict[str, Any]:
        sizes = {"data_bytes": size, "bits_per_word": 8 * size / len(words)}
        return {"codec": codec, "kind": kind, **sizes, "description": description}

    data = {}
    for name, scheme in SCHEMES.items():
        # A byte is too small for a letter of every alphabet.
        given = as_stored(words) if name == "raw" else words
        header = Header.of(given)
        data[name] = scheme.encode(given, header)
        if tuple(sorted(scheme.decode(data[name], header))) != given.words:
            raise WrongWordError(f"the {name} scheme did not give the list back")
        yield row(name, "scheme", len(data[name]), DESCRIPTIONS[name])
    for encoding in encodings:
        if encoding.codec not in SCHEMES:
            description = codecs[encoding.codec].description
            yield row(encoding.codec, "device", encoding.data_bytes, description)

    text = as_text(words.words)
    forms = {
        "front-coded": front_coded(words.words),
        "spelled backwards and front-coded": front_coded(word[::-1] for word in words.words),
        "in the delta scheme": data["delta"],
        "in the delta_reversed scheme": data["delta_reversed"],
    }
    for name, compress in ARCHIVERS.items():
        yield row(name, "reference", len(compress(text)), f"{name} of the sorted text file")
        size, form = min((len(compress(prepared)), form) for form, prepared in forms.items())
        yield row(f"{name}_prepared", "reference", size, f"{name} of the list {form}")


def huffman_rows(words: WordList) -> Iterator[dict[str, Any]]:
    header = Header.of(words)
    for letter, code in header.huffman_code().items():
        name = "<end>" if letter == END_OF_WORD else letter
        yield {"letter": name, "count": header.letter_counts[letter], "code": code}
