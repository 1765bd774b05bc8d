"""From a list of words to a hex, through the pipeline."""

import pyarrow.parquet as pq
import pytest

from tests.stages.firmware.console import Console
from tests.stages.firmware.hangman.guesser import Guesser


@pytest.mark.slow
def test_the_levels_and_lives_are_those_of_the_hangman_tables(project):
    """The words with no rival tie at no misses, so they fill the easy third and the medium one."""
    words = ["año", "cañón", "pingüino", "murciélago", "jirafa", "corazón", "gato", "pato", "rato"]
    project.write("mine.txt", "\n".join(words))
    project.configure(
        dictionaries={"mine": {"files": ["mine.txt"], "language": "es"}},
        hangman={"dictionaries": ["mine"], "lives": 3},
        firmware={"game": "hangman", "dictionary": "mine", "codec": "raw"},
    )
    output = project.run("results/firmware.hex").stdout
    assert "No word of the game is medium, so it offers only easy and hard." in output

    table = pq.read_table(project.results / "hangman/mine/difficulty.parquet").to_pylist()
    player = Guesser(Console((project.results / "firmware.hex").read_text()))
    assert sorted(player.play_blindly().word.lower() for _ in words) == sorted(words)
    for tier, name in [("easy", "FÁCIL"), ("hard", "DIFÍCIL")]:
        expected = sorted(row["word"].upper() for row in table if row["tier"] == tier)
        player.choose_level(name)
        assert sorted(player.play_blindly().word for _ in expected) == expected
    player.start_round()
    assert player.misses_left == 3
