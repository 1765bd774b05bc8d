"""Rounds, levels and the record, on the host."""

import ctypes
import random
from itertools import product

import pytest

from tests.stages.firmware.hangman.guesser import ENGLISH
from tests.stages.firmware.hangman.referee import Referee, Rules, capitals
from tests.stages.firmware.player import GREEN, RED

slow = pytest.mark.slow


CASES = [
    pytest.param("en", ENGLISH, Rules(), id="en"),
    pytest.param(
        "es",
        {"easy": "año ano cañón pingüino papá ñandú"},
        Rules("ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", dict(zip("ÁÉÍÓÚÜ", "AEIOUU", strict=True))),
        id="es",
    ),
    pytest.param(
        "de",
        {"hard": "größe grosse café bär bar übermäßigkeiten smørrebrød"},
        Rules("ABCDEFGHIJKLMNOØPQRSTUVWXYZÄÖÜß", {"É": "E"}, lives=12),
        id="de, with a letter that it lacks",
        marks=slow,
    ),
    pytest.param(
        None,
        {"medium": "cañón canon straße"},
        Rules("ABCDEFGHIJKLMNÑOÓPQRSßTUVWXYZ", lives=1),
        id="no language",
        marks=slow,
    ),
    pytest.param(
        "ca",
        {"easy": "col·legi d'hora pèl-roig"},
        Rules("ABCÇDEFGHIJKLMNOPQRSTUVWXYZ", {"È": "E"}),
        id="ca, with marks",
        marks=slow,
    ),
    pytest.param("en", {"easy": "jazz abcdefghijklmnop"}, Rules(lives=99), id="99", marks=slow),
]


def play_at_random(player, luck):
    """Each move of a round, with the rows that stood before it."""
    player.start_round()
    while player.is_playing:
        move, rows = luck.choice([1, 1, 1, -1, "guess"]), player.machine.rows
        if move == -1:
            player.step_back()
        elif move == 1:
            player.press(RED)
        else:
            player.guess(player.offered)
        yield move, rows


def expected_rows(referee):
    ring = referee.ring
    behind = min(3, (len(ring) - 1) // 2)
    before, after = ring[len(ring) - behind :], ring[1 : len(ring) - behind][:5]
    letters = f"{''.join(before):>3}>{ring[0]}<{''.join(after):5}"
    return [f"{referee.shown:16}", f"{letters}{referee.misses_left:3}▒▒"]


@pytest.mark.parametrize(("language", "levels", "rules"), CASES)
def test_every_screen_agrees_with_plain_hangman(on_host, language, levels, rules):
    player, luck = on_host(language, rules.lives, **levels), random.Random(1)
    words = set(capitals(" ".join(levels.values())).split())
    unplayed = set(words)
    for _ in range(30):
        moves = list(play_at_random(player, luck))
        referee = Referee(player.result.word, rules)
        for move, rows in moves:
            assert not referee.is_over
            assert rows == expected_rows(referee)
            referee.guess() if move == "guess" else referee.move(move)
        assert referee.is_over
        assert player.result.won == referee.won
        assert referee.word in words
        unplayed.discard(referee.word)
        player.machine.wait(1)
        player.press(GREEN)
    assert not unplayed


def test_a_word_of_sixteen_letters_is_won_with_five_misses(on_host):
    player = on_host(**ENGLISH)
    player.choose_level("HARD")
    if player.start_round() == "____":
        player.guess("JAZ")
        player.start_round()
    player.guess("DFJKM" + "UNCOPYRIGHTABLE")
    assert (player.top, player.misses_left) == ("UNCOPYRIGHTABLE_", 1)
    player.guess("S")
    assert player.result[:2] == ("UNCOPYRIGHTABLES", True)


@slow
def test_neighbours_give_way_when_the_glyphs_run_out(on_host):
    """The word takes five glyphs and the gallows two, which leaves one for Ä, Ö, Ü and ß."""
    player = on_host("de", easy="àâçéèx")
    player.start_round()
    player.guess("ACE")
    player.hold(RED, until=lambda: player.offered == "Z")
    seen = []
    for _ in range(5):
        seen.append(player.bottom[:11])
        player.press(RED)
    assert player.top == "ÀÂÇÉÈ_"
    assert seen == ["WXY>Z<Ä   B", "XYZ>Ä<   BD", "YZ >Ö<  BDF", "Z  >Ü< BDFG", "   >ß<BDFGH"]


@slow
def test_turkish_tells_its_two_letters_i_apart(on_host):
    player = on_host("tr", easy="ılikâ")
    player.start_round()
    player.guess("AI")
    assert player.top == "I___Â"
    player.guess("İKL")
    assert player.result.word == "ILİKÂ"


@slow
@pytest.mark.parametrize("lives", [1, 12])
def test_the_figure_is_whole_only_when_the_last_life_has_gone(on_host, lives):
    player = on_host(lives=lives, easy="zzz")
    cells = (ctypes.c_uint8 * 17 * 2).in_dll(player.machine.game, "rows")[1]
    player.start_round()
    bare, parts = cells[15], []
    while player.is_playing:
        parts.append(cells[15] - bare)
        player.guess(player.offered)
    assert parts == [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5][:lives]
    assert cells[7] - bare == 6


def test_green_goes_round_the_levels_and_leaves_the_word_up(on_host):
    player = on_host(**ENGLISH)
    assert player.machine.rows == ["PRESS RED       ", "EASY     BEST  0"]
    player.play("FOX")
    player.machine.wait(1)
    for level, seconds in [("MEDIUM", 0.04), ("HARD", 3), ("EASY", 0.5)]:
        player.press(GREEN, seconds)
        assert (player.top, player.bottom) == ("FOX", f"{level:9}BEST  1")


@slow
@pytest.mark.parametrize("levels", [{"medium": "fox"}, {"easy": "fox", "hard": "lynx"}])
def test_a_level_with_no_words_is_not_offered(on_host, levels):
    player = on_host(**levels)
    for level, word in [*levels.items()] * 2:
        assert player.level == level.upper()
        assert player.play_blindly().word == word.upper()
        player.machine.wait(1)
        player.press(GREEN)


def test_a_short_list_deals_every_word_until_a_level_is_chosen(on_host):
    levels = {"easy": "ab ac ad ae", "medium": "ba bc bd be", "hard": "ca cb cd ce"}
    player = on_host(short_list=12, **levels)
    assert player.level == "ALL"
    dealt = [player.play_blindly().word.lower() for _ in range(12)]
    assert sorted(dealt) == " ".join(levels.values()).split()
    player.choose_level("HARD")
    assert {player.play_blindly().word[0] for _ in range(8)} == {"C"}
    player.choose_level("ALL")


def test_no_word_repeats_within_a_level_however_the_player_switches(on_host):
    words = ["".join(letters) for letters in product("ghijkl", repeat=3)]
    random.Random(2).shuffle(words)
    levels = {"easy": words[:3], "medium": words[3:67], "hard": words[67:132]}
    player = on_host(**{level: " ".join(words) for level, words in levels.items()})
    dealt, luck = {level: [] for level in levels}, random.Random(3)
    while min(map(len, dealt.values())) < 130:
        level = luck.choice(list(levels))
        player.choose_level(level.upper())
        dealt[level].append(player.play_blindly().word.lower())
    for level, words in levels.items():
        first, second = dealt[level][: len(words)], dealt[level][len(words) : 2 * len(words)]
        assert sorted(first) == sorted(second) == sorted(words)


def test_the_first_word_changes_with_the_power_on_at_any_level(on_host):
    eeprom, first_words = b"\xff" * 256, set()
    for _ in range(12):
        player = on_host(eeprom=eeprom, **ENGLISH)
        player.choose_level("MEDIUM")
        first_words.add(player.play_blindly().word)
        eeprom = bytes(player.machine.eeprom)
    assert len(first_words) == 4


def test_the_streak_follows_the_play_and_no_byte_is_written_twice(on_host):
    player, luck = on_host(**ENGLISH), random.Random(4)
    streak = best = 0
    for _ in range(60):
        won = luck.random() < 0.85
        player.play("FOX" if won else "ABCDEG")
        streak = (streak + 1) * won
        best = max(best, streak)
        verdict = f"YES{streak:5}" if won else "NO    ▒▒"
        assert (player.top, player.bottom) == ("FOX", f"{verdict} BEST{best:3}")
    for level in ("MEDIUM", "HARD"):
        player.choose_level(level)
        player.play_blindly()
    assert best >= 10
    assert max(player.machine.eeprom_writes) == 1


def test_a_write_cut_short_loses_only_itself(on_host):
    player = on_host(eeprom=b"\xc5\xc5\xe7".ljust(256, b"\xff"), **ENGLISH)
    assert [player.play("FOX").best for _ in range(4)] == [2, 2, 3, 4]
