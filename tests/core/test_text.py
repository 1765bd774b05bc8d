"""A file's bytes give the text that was saved, or a message that says what was assumed."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.core.text import EncodingOption, decode
from wordkiln.words.load import load_words

POLISH = "koń\nłoś\nżółw\n"


def read(data, name=None):
    return decode(data, Path("w.txt"), EncodingOption(name, "--encoding cp1250"))


@given(st.text(st.characters(exclude_categories=["Cc", "Cs", "Cf"]) | st.sampled_from("#.P \n")))
def test_utf_8_is_never_taken_for_anything_else(text):
    assert read(text.encode()) == text


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("кот\nпёс\n", "utf_16_le"),
        ("cat, dog, emu", "utf_16_be"),
    ],
    ids=lambda value: value[:12],
)
def test_utf_16_with_no_mark_is_read_and_is_reported_once(caplog, text, encoding):
    assert read(text.encode(encoding)) == text
    (warning,) = caplog.messages
    assert warning.startswith(f"w.txt: is not UTF-8, and was read as {encoding}.")
    assert warning.endswith("--encoding cp1250")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16-le", "utf-16-be", "utf-32-be"])
def test_a_mark_leaves_nothing_to_report(caplog, encoding):
    assert read("\ufeffкот".encode(encoding)).lstrip("\ufeff") == "кот"
    assert not caplog.messages


def test_a_row_of_accents_is_not_cyrillic_where_no_option_could_say_so(caplog):
    text = "alphabet: abc àâæçéèêëîïôœùûüÿ\n"
    assert decode(text.encode("cp1252"), Path("config.yaml")) == text
    assert caplog.messages[0].endswith("save it as UTF-8.")


@pytest.mark.parametrize("encoding", ["cp1250", "Latin2", "UTF-16", "utf-32-le", "utf8"])
def test_a_named_encoding_is_taken_without_a_warning(tmp_path, caplog, encoding):
    (path := tmp_path / "w.txt").write_text(POLISH, encoding=encoding)
    assert load_words(path, encoding=encoding) == POLISH.split()
    assert not caplog.messages


def test_a_list_saved_again_as_utf_8_is_not_read_by_its_old_encoding():
    assert read(POLISH.encode(), "cp1250") == POLISH


@pytest.mark.parametrize(
    ("data", "name", "message"),
    [
        (b"caf\xe9\n", "ansi-ish", "unknown encoding: ansi-ish"),
        (b"caf\xe9\n", "base64", "'base64' is not a text encoding"),
        (POLISH.encode("cp1250"), "utf-8", "cannot be read as 'utf-8'"),
        (bytes(range(256)), None, "is a binary file"),
    ],
)
def test_what_cannot_be_read_gets_a_plain_error(data, name, message):
    with pytest.raises(UserError, match=f"w.txt.*{message}"):
        read(data, name)


def test_the_commands_take_an_encoding(project):
    project.write("w.txt", POLISH.encode("cp1250"))
    project.write("languages/pl.yaml", "values: {1: akońłśżów}")
    given = ("--words", "w.txt", "--encoding", "cp1250", "--json")
    advice = json.loads(project.wordkiln("hangman", "ż___", *given).stdout)
    assert advice["candidates"] == ["żółw"]
    solved = project.wordkiln("ruzzle", "końa" + "a" * 12, "--language", "pl", *given)
    assert [find["word"] for find in json.loads(solved.stdout)["words"]] == ["koń"]
    refused = project.wordkiln("embed", "w.txt", "-o", "out", "--encoding", "ascii", check=False)
    assert "w.txt: cannot be read as 'ascii'" in refused.stdout
