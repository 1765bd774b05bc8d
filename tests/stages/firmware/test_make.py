"""How hard the game works to fit its board. A stand-in for the compiler sets the room."""

import pytest

from tests.library.codecs.neural.samples import inflected
from wordkiln.core.errors import UserError
from wordkiln.library.choose import EFFORTS, encode
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.avr.boards import BOARDS
from wordkiln.stages.firmware import fitting, make
from wordkiln.stages.firmware.build import Firmware
from wordkiln.stages.firmware.project import Project
from wordkiln.words.dictionary import Dictionary, Origin
from wordkiln.words.filter import Filter

WORDS = [word for word in inflected(300) if len(word) >= 3]

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def data_bytes():
    words = WordList.of(WORDS)
    return {effort: encode(words, "neural", 100, effort=effort).data_bytes for effort in EFFORTS}


@pytest.fixture
def made_within(tmp_path, monkeypatch):
    def made(room, *, trims, max_lookup_ms=100):
        def build(game, encoding, kit):
            code_bytes = BOARDS["uno"].flash_limit - room
            return Firmware(
                Project(game.name, kit, encoding, {}), "", encoding.data_bytes, 0, code_bytes
            )

        for module in (make, fitting):
            monkeypatch.setattr(module, "build_firmware", build)
        dictionary = tmp_path / "mine.parquet"
        Dictionary({word: Origin("mine", None, None) for word in WORDS}).write(dictionary)
        spec = make.GameSpec(
            game="anagram",
            dictionary=dictionary,
            rules=Filter(),
            board="uno",
            kit="breadboard",
            codec="neural",
            max_lookup_ms=max_lookup_ms,
            trims=trims,
            tiers={},
            lives=0,
            **dict.fromkeys(("exclude", "accepted", "scowl", "lexicons"), ()),
        )
        return make.make_game(spec)

    return made


@pytest.mark.parametrize("trims", [False, True])
@pytest.mark.parametrize(("lacking", "effort"), [(0, "quick"), (1, "best")])
def test_it_works_harder_only_if_it_must_and_before_it_drops_a_word(
    made_within, data_bytes, trims, lacking, effort
):
    assert data_bytes["best"] < data_bytes["quick"]
    made = made_within(data_bytes["quick"] - lacking, trims=trims)
    assert (made.sizes["effort"], made.sizes["words_bytes"]) == (effort, data_bytes[effort])
    assert (made.sizes["words"], made.dropped) == (len(WORDS), [])


def test_trimming_never_encodes_a_long_list_whole_at_first(made_within, monkeypatch):
    """That would cost a training, and refuse a list too long for a library."""
    monkeypatch.setattr(make, "FIRST_TRY_WORDS", len(WORDS) - 1)
    monkeypatch.setattr(make, "encode", lambda *_: pytest.fail("encoded whole"))
    assert not made_within(10_000, trims=True).dropped


def test_trimming_keeps_to_the_time_limit(made_within):
    with pytest.raises(UserError, match=r"neural codec needs .* max_lookup_ms is 0\.01"):
        made_within(10_000, trims=True, max_lookup_ms=0.01)
