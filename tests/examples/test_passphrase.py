"""The completer, over a real BIP-39 list."""

import subprocess
from importlib.resources import files

from mnemonic import Mnemonic

from tests.library.codecs.checks import WARNINGS
from wordkiln.cli.main import main
from wordkiln.core.bundle import ROOT
from wordkiln.core.tools.compiler import host_compiler


def test_four_letters_give_each_word_and_its_number(tmp_path):
    english = files("mnemonic") / "wordlist/english.txt"
    assert main(["embed", str(english), "--exact", "--codec", "fast", "-o", str(tmp_path)]) == 0
    sources = [ROOT / "examples/passphrase/complete.c", tmp_path / "words.c"]
    program = tmp_path / "complete"
    subprocess.run(
        [host_compiler(), *WARNINGS, "-I", tmp_path, *sources, "-o", program], check=True
    )

    def complete(text):
        ran = subprocess.run([program], input=text, capture_output=True, text=True)
        return ran.returncode, ran.stdout.splitlines()

    words = Mnemonic("english").wordlist
    right = [f"{word} is word {number}" for number, word in enumerate(words)]
    assert complete(" ".join(word[:4] for word in words)) == (0, right)
    assert complete("zo xy ab") == (
        1,
        [
            "zo may be zone, zoo",
            "xy starts no word",
            "ab may be abandon, ability, able, about, above, absent, absorb, abstract, ...",
        ],
    )
