"""Lists whose numbers and bytes matter."""

import json
from importlib.resources import files

import pytest

from wordkiln import embed_words
from wordkiln.core.errors import UserError
from wordkiln.library.codecs.emit import Library
from wordkiln.library.codecs.verify import HostLibrary

BIP39 = sorted(files("mnemonic").joinpath("wordlist").iterdir(), key=str)
# A separate accent, a composed one, capitals, and a Chinese form that composing would replace.
WORDS = ["a\u0301rbol", "barco", "ca\xf1a", "Caos", "caos", "\uf900", "42", "dedo"]


def stored_words(folder, count):
    """What the written files give, once compiled."""
    source, header = ((folder / f"words.{kind}").read_text("utf-8") for kind in "ch")
    library = HostLibrary(Library("words", source, header, encoding=None), folder)
    *words, past_the_end = library.get(range(count + 1))
    assert not past_the_end
    assert all(library.contains(map(str.encode, words)))
    assert library.find(map(str.encode, words)) == list(range(count))
    return words


@pytest.mark.parametrize(
    "content",
    [
        "\n".join(WORDS),
        ("\r\n".join(WORDS) + "\r\n").encode("utf-8-sig"),
        "\n".join(WORDS).encode("utf-16"),
        json.dumps(WORDS),
        "\n".join(f"{11 + n % 6 + n // 6 * 10}\t{word}" for n, word in enumerate(WORDS)),
    ],
    ids=["plain", "windows", "utf-16", "json", "dice"],
)
def test_each_word_keeps_its_number_and_its_bytes(embed, tmp_path, content):
    status, said = embed(content, "--exact", "--codec", "raw")
    assert status == 0, said
    assert stored_words(tmp_path / "my lib", len(WORDS)) == WORDS
    assert "as the file does" in said
    assert "use --exact" not in said


@pytest.mark.parametrize(
    ("text", "warned"),
    [("águila\nbarco", True), ("ant\nant\nbee", True), ("ant\nbee\ncat", False)],
)
def test_other_lists_are_told_when_their_numbers_change(embed, text, warned):
    assert ("use --exact" in embed(text, "--codec", "fast")[1]) == warned


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("ant\nbee\nant", "list.txt: has 'ant' twice, as words 0 and 2"),
        ("ant\nice cream\nbee\ncat", "line 2: 'ice cream' has a space"),
        ("ant\nbee\nco\xadop", "line 3"),
        ("ant\n" + "e" * 65, "line 2"),
        ("# nothing", "has no words"),
    ],
)
def test_nothing_is_left_out(embed, tmp_path, text, complaint):
    status, said = embed(text, "--exact")
    assert status == 1
    assert complaint in said
    assert not (tmp_path / "my lib").exists()


def test_a_line_that_takes_no_number_is_pointed_out(embed):
    assert "line 2: gives no word" in embed("ant\n# note\nbee", "--exact")[1]


def test_from_python():
    assert embed_words(iter(WORDS), codec="fast", exact=True).words == tuple(WORDS)
    with pytest.raises(UserError, match="no order"):
        embed_words(set(WORDS), exact=True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "codec"),
    [
        *((file, "fast") for file in BIP39),
        *((file, "auto") for file in BIP39 if "jap" in file.name),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_every_bip39_list_comes_back_exactly(embed, tmp_path, file, codec):
    data = file.read_bytes()
    status, said = embed(data, "--exact", "--codec", codec, "--effort", "quick")
    assert status == 0, said
    assert stored_words(tmp_path / "my lib", 2048) == data.decode().split()
