from tests.library.codecs.lists import wordlike
from wordkiln.cli.main import main
from wordkiln.library.choose import EFFORTS, encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.target import AVR


def test_the_effort_reaches_the_codec(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", "")  # checking and measuring are not the point
    words = wordlike(200)
    (listed := tmp_path / "list.txt").write_text("\n".join(words))
    options = ["--codec", "neural", "--effort", "quick", "-o", str(tmp_path)]
    assert main(["embed", str(listed), *options]) == 0
    quick, best = (AVR.library(encode(WordList.of(words), "neural", 100, AVR, e)) for e in EFFORTS)
    assert (tmp_path / "words.c").read_text("utf-8") == quick.source != best.source
