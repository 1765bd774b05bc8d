"""Subsets, as the command and the Python API take them."""

import pytest

from wordkiln import embed_words
from wordkiln.core.errors import UserError


@pytest.mark.parametrize(
    ("members", "arguments", "complaint"),
    [
        (
            "cat\nemu",
            ["pets=pets.txt"],
            "pets.txt: has words that the list lacks (1 in all): 'emu'",
        ),
        ("", ["pets=pets.txt"], "pets.txt"),
        ("cat", ["pets=lost.txt"], "lost.txt"),
        ("cat", ["my-pets=pets.txt"], "cannot be named 'my-pets'"),
        ("cat", ["pets=pets.txt", "--subset", "Pets=pets.txt"], "Two subsets are named"),
        ("cat\ncat", ["pets=pets.txt", "--exact"], "pets.txt: has 'cat' twice"),
    ],
)
def test_a_bad_subset_is_refused(embed, tmp_path, members, arguments, complaint):
    (tmp_path / "pets.txt").write_text(members)
    status, said = embed("cat\ncow\ndog", "--subset", *arguments)
    assert status == 1
    assert complaint in said
    assert not (tmp_path / "my lib").exists()


@pytest.mark.parametrize(
    ("subsets", "complaint"),
    [(["cat"], "needs a name"), ({"pets": "cat"}, "list of words"), ({"pets": []}, "no words")],
)
def test_a_bad_subset_is_refused_from_python(subsets, complaint):
    with pytest.raises(UserError, match=complaint):
        embed_words(["cat", "dog"], subsets=subsets)


def test_the_command_marks_a_subset_and_says_what_the_other_calls_cost(embed, tmp_path):
    (tmp_path / "pets.txt").write_bytes("Dog\r\ncat\r\n".encode("utf-16"))
    status, said = embed("cat\ncow\ndog", "--subset", "pets=pets.txt", "--prefix", "farm")
    assert status == 0, said
    assert "pets (2)" in said
    assert "With all calls" in said
    assert "#define FARM_PETS_COUNT 2\n" in (tmp_path / "my lib/farm.h").read_text()


def test_from_python():
    library = embed_words(["cat", "cow", "dog"], codec="fast", subsets={"pets": {"Dog", "cat"}})
    assert library.subsets == {"pets": ("cat", "dog")}
    assert library.checked
