"""The rules of the game, on the host."""

import random
from collections import Counter
from functools import cache
from itertools import permutations

import pytest

from tests.stages.firmware.host import HostGame, compile_logic
from tests.stages.firmware.player import GREEN, RED
from wordkiln.stages.firmware.anagram.game import Anagram

WORDS = ("planet", "yellow", "banana", "oxygen", "kitten", "abcdefghijklmnop", "fox")
ERASED = b"\xff" * 256


@pytest.fixture(scope="module")
def power_on(tmp_path_factory):
    @cache
    def library(words, offensive, accepted):
        return compile_logic(
            Anagram(offensive, accepted=accepted), words, tmp_path_factory.mktemp("logic")
        )

    def power_on(words=WORDS, eeprom=ERASED, offensive=(), accepted=()):
        return HostGame(library(tuple(words), offensive, accepted), eeprom)

    return power_on


@pytest.fixture
def game(power_on):
    return power_on()


def deal(game, rounds):
    """Each round's anagram and word, found by letting the time run out."""
    for _ in range(rounds):
        anagram = game.start_round()
        game.wait(31)
        yield anagram, game.result.word


def words_dealt(game, rounds):
    return tuple(word for _, word in deal(game, rounds))


@pytest.mark.parametrize("count", [1, 2, 3, 64, 65, 300])
def test_no_word_repeats_until_all_are_used(power_on, count):
    words = ["".join(letters) + "z" for letters in permutations("abcdefgh", 3)][:count]
    game = power_on(words)
    for _ in range(2):
        assert sorted(words_dealt(game, count)) == words


def test_the_order_depends_on_the_time_of_the_first_press(power_on):
    orders = set()
    for ticks in range(10):
        game = power_on()
        game.wait(1 + ticks / 125)
        orders.add(words_dealt(game, len(WORDS)))
    assert len(orders) >= 7


def test_the_order_changes_at_each_power_on_even_with_the_same_timing(power_on):
    eeprom, previous = ERASED, None
    for _ in range(20):
        game = power_on(eeprom=eeprom)
        order = words_dealt(game, len(WORDS))
        assert order != previous
        eeprom, previous = bytes(game.eeprom), order


def test_only_true_anagrams_are_shown_and_only_words_that_have_one(power_on):
    every_order = ["".join(letters) for letters in permutations("abc")]
    all_but_one = ["".join(letters) for letters in permutations("wxyz")][1:]
    game = power_on(["aaa", "eel", "ele", "lee", *every_order, *all_but_one])
    assert sorted(deal(game, 23)) == [("wxyz", word) for word in all_but_one]


def test_anagrams_are_evenly_spread(power_on):
    game = power_on(["dog"])
    shown = Counter(anagram for anagram, _ in deal(game, 500))
    assert set(shown) == {"dgo", "odg", "gdo", "god", "ogd"}
    assert min(shown.values()) > 70


def test_every_word_can_be_won(game):
    assert {game.win(WORDS).word for _ in WORDS} == set(WORDS)


def test_the_cursor_wraps_and_skips_taken_letters(power_on):
    game = power_on(["planet"])
    anagram = game.start_round()
    game.press(RED)
    visited = []
    for button in (GREEN, RED, GREEN, RED, RED, RED, RED):
        game.press(button)
        visited.append(game.cursor)
    assert visited == [1, 2, 3, 4, 5, 1, 3]
    assert game.spelled == anagram[0] + anagram[2]


@pytest.mark.parametrize("button", [RED, GREEN])
def test_each_long_press_takes_back_one_letter(power_on, button):
    game = power_on(["banana"])
    anagram = game.start_round()
    game.stop_the_clock()
    game.spell("banan")
    for left in ("bana", "ban", "ba", "b", "", ""):
        game.press(button, seconds=2)
        assert game.spelled == left
    assert game.top == anagram
    game.spell("banana")
    assert game.result.verdict == "yes"


def test_answering_stops_the_clock_and_has_a_limit_of_its_own(game):
    game.start_round()
    game.wait(29)
    game.press(RED)
    for _ in range(89):
        game.press(RED)
        game.wait(0.88)
    assert game.result is None
    game.wait(1)
    assert game.result.verdict == "late"


def test_presses_during_a_slow_redraw_are_kept(power_on):
    game = power_on(["planet"])
    game.start_round()
    game.stop_the_clock()
    game.busy = True
    for button in (RED, GREEN, GREEN):
        game.press(button)
    game.busy = False
    game.wait(0.2)
    assert (len(game.spelled), game.cursor) == (2, 3)


@pytest.mark.parametrize("spelling", [False, True])
def test_the_word_stays_for_a_second_after_a_clock_runs_out(game, spelling):
    game.start_round()
    if spelling:
        game.press(RED)
    while not game.result:
        game.wait(0.04)
    late = game.result
    for button in (RED, GREEN, RED, RED, GREEN, RED, RED, RED):
        game.press(button)
        assert game.result == late
    game.wait(0.05)
    game.press(RED)
    assert game.result is None


def test_green_after_that_second_does_not_start_another(game):
    game.start_round()
    game.wait(31)
    game.press(GREEN)
    game.press(RED)
    assert game.result is None


@pytest.mark.parametrize(("gap", "stops"), [(0, False), (0.2, False), (0.35, False), (0.45, True)])
def test_a_double_click_at_the_start_does_not_stop_the_clock(game, gap, stops):
    game.press(RED)
    game.wait(gap)
    game.press(RED)
    game.wait(1)
    assert (game.cursor is not None) == stops


@pytest.mark.parametrize(("gap", "cursor"), [(0, 0), (0.2, 0), (0.35, 0), (0.45, 1)])
def test_a_double_click_that_stops_the_clock_does_not_move_the_cursor(game, gap, cursor):
    game.start_round()
    game.press(RED)
    game.wait(gap)
    game.press(RED, seconds=0.2)
    assert game.cursor == cursor


@pytest.mark.parametrize(("answer", "verdict"), [("fox", "yes"), ("xof", "no")])
def test_a_press_too_many_does_not_skip_the_verdict(power_on, answer, verdict):
    game = power_on(["fox"])
    game.start_round()
    game.stop_the_clock()
    game.spell(answer)
    game.press(RED)
    game.wait(1)
    assert game.result.verdict == verdict


def test_a_press_in_time_counts_though_it_is_read_late(game):
    game.start_round()
    game.wait(29.3)
    game.busy = True
    game.press(RED)
    game.wait(0.1)
    game.busy = False
    game.wait(0.1)
    assert game.seconds_left == 90


def test_the_seconds_count_down_and_leave_the_spelling_alone(game):
    game.start_round()
    game.press(RED)
    game.press(GREEN)
    before = game.top, game.spelled, game.cursor
    for seconds in range(90, 0, -1):
        assert (game.top, game.spelled, game.cursor, game.seconds_left) == (*before, seconds)
        game.wait(1)
    assert game.result.verdict == "late"


def test_the_seconds_give_way_only_to_the_fifteenth_letter(power_on):
    word = "abcdefghijklmnop"
    game = power_on([word])
    game.start_round()
    game.stop_the_clock()
    game.spell(word[:14])
    assert game.spelled == word[:14]
    assert game.seconds_left > 10
    game.spell(word[14])
    assert game.bottom == word[:15]
    while game.seconds_left is None:
        game.wait(0.5)
    assert game.bottom == word[:15] + "9"
    game.spell(word[15])
    assert game.result[:2] == (word, "yes")


def test_an_extra_answer_wins_but_is_never_set_or_shown(power_on):
    game = power_on(["tea"], offensive=("eta",), accepted=("eat", "ate", "eta", "cat"))
    assert set(deal(game, 30)) <= {("aet", "tea"), ("tae", "tea")}
    for answer, verdict in [("eat", "yes"), ("ate", "yes"), ("eta", "no"), ("tae", "no")]:
        game.start_round()
        assert game.answer(answer)[:2] == (answer if verdict == "yes" else "tea", verdict)


def test_overlapping_presses_both_count(power_on):
    game = power_on(["planet"])
    anagram = game.start_round()
    game.stop_the_clock()
    for down in (RED, RED | GREEN, GREEN, 0):
        game.set_buttons(down)
        game.wait(0.05)
    assert game.spelled == anagram[1]


def test_score_and_best_streak_follow_the_play(power_on):
    game, luck = power_on(["fox"]), random.Random(2)
    wins = streak = best = 0
    for rounds in range(1, 1001):
        won = luck.random() < 0.8
        result = game.win(["fox"]) if won else game.lose()
        wins, streak = wins + won, (streak + 1) * won
        best = max(best, streak)
        assert (result.percent, result.best) == ((200 * wins + rounds) // (2 * rounds), best)
    assert max(game.eeprom_writes) == 1


def test_the_best_streak_stops_at_255(power_on):
    game = power_on(["fox"])
    assert [game.win(["fox"]).best for _ in range(258)][-5:] == [254, 255, 255, 255, 255]


@pytest.mark.parametrize(
    "eeprom", [bytes(256), b"\x55" * 256, bytes(range(256)), random.Random(3).randbytes(256)]
)
def test_foreign_eeprom_reads_as_no_record(power_on, eeprom):
    game = power_on(eeprom=eeprom)
    assert game.bottom == "wordkiln best  0"
    assert game.win(WORDS).best == 1


def test_a_write_cut_short_loses_only_itself(power_on):
    game = power_on(eeprom=b"\xc5\xc5\xe7" + ERASED[3:])
    assert [game.win(WORDS).best for _ in range(4)] == [2, 2, 3, 4]


def test_it_sleeps_a_minute_after_the_last_press_and_never_in_a_round(game):
    game.wait(59)
    game.press(GREEN)
    game.wait(59)
    game.start_round()
    game.press(RED)
    game.wait(90 + 59)
    assert game.sleeps == 0
    game.wait(2)
    assert game.sleeps == 1
