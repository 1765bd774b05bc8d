"""What `embed` prints of the words' licences, and writes at the head of each file."""

import gzip
import re

import pytest

from wordkiln import embed_words
from wordkiln.stages.compression.command import main
from wordkiln.words.dictionary import build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.lexicon import lexicon_source

STATED = "Words from Debian's wngerman, licence: GPL-2.0-or-later."
PLAINLY = "This list is under the GPL"


@pytest.fixture
def embed(tmp_path, monkeypatch, capsys):
    """Returns the printout and both files' heads, for a file beside the dictionary `mine`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", "")  # no compiler need be run
    dictionary = build_dictionary("mine", [lexicon_source(["hund", "katze"])], Filter())
    dictionary.write(tmp_path / "mine.parquet")
    for name in ("mine.txt", "copy.txt"):
        (tmp_path / name).write_text("hund\nkatze\n")
    (tmp_path / "mine").mkdir()
    (tmp_path / "mine/notices.txt").write_text(f"{STATED}\n\nThe full text.\n")

    def embed(*arguments):
        assert main([*arguments, "--codec", "raw", "-o", "out"]) == 0
        heads = [file.read_text().partition("*/")[0] for file in (tmp_path / "out").iterdir()]
        assert len(heads) == 2
        return capsys.readouterr().out, *heads

    return embed


@pytest.mark.parametrize(("file", "target"), [("mine.txt", "avr"), ("mine.parquet", "js")])
def test_a_dictionarys_licence_is_repeated(embed, file, target):
    texts = embed(file, "--target", target)
    assert all(STATED in text and PLAINLY in text for text in texts)
    assert "Pass on mine/notices.txt" in texts[0]


def test_nothing_is_claimed_of_any_other_file(embed):
    texts = embed("copy.txt")
    assert "That of the words is unknown" in texts[0]
    assert not any("GPL" in text for text in texts)


def test_a_language_tells_what_would_apply(embed):
    for text in embed("copy.txt", "--language", "de"):
        assert re.search(f"(?s)If the words came from.*{STATED}.*{PLAINLY}", text)


def test_a_notice_stays_in_its_comment_and_counts_in_a_modules_size():
    notice = "© A */ broken( /* </script> " + " ".join(map(str, range(200)))
    library = embed_words(["hund"], codec="raw", target="js", notice=notice)
    assert "199" in library.source.partition("*/")[0]
    assert "</script" not in library.source
    size = len(gzip.compress(library.source.encode()))
    assert library.flash_bytes == pytest.approx(size, rel=0.02)
