"""Whole games of Together, headless and seeded."""

import json
from collections import Counter

import pytest

from tests.stages.pacman.page.headless import MAZES, arena_data, node


def played(maze, seats, games):
    results = json.loads(
        node("tournament.js", arena=arena_data(MAZES[maze]), seats=seats, games=games)
    )
    assert {game["status"] for game in results} <= {"cleared", "over"}, "a game did not end"
    return results


def shares(results, key="seat"):
    wins = Counter()
    for game in results:
        for winner in game["winners"]:
            wins[winner[key]] += 1 / len(game["winners"]) / len(results)
    return wins


@pytest.mark.slow
def test_a_thousand_games_end_and_favour_no_seat_or_place():
    results = played("crossroads", ["fair"] * 4, 1000)
    for key in ("seat", "start"):
        wins = shares(results, key)
        assert len(wins) == 4
        assert all(0.2 <= share <= 0.3 for share in wins.values()), wins
    # The games reach every rule, and both endings.
    happened = {kind for game in results for kind in game["happened"]}
    assert happened >= {"caught", "player eaten", "life stolen", "out", "ghost eaten"}
    assert {game["status"] for game in results} == {"cleared", "over"}
    assert min(frames for game in results for frames in game["haunted"]) >= 2.5 * 60


def test_no_stolen_life_is_taken_straight_back():
    seconds = json.loads(node("revenge.js", arena=arena_data(MAZES["arcade"])))
    assert min(filter(None, seconds)) > 4


@pytest.mark.slow
def test_the_lot_evens_out_a_maze_whose_places_are_not_alike():
    wins = shares(played("arcade", ["fair"] * 4, 1000))
    assert all(0.2 <= wins[seat] <= 0.3 for seat in range(4)), wins


@pytest.mark.slow
@pytest.mark.parametrize(
    "seats",
    [["fair", "careless"], ["good", "fair"], ["fair", "gentle"], ["fierce", "fair"]],
    ids=str,
)
def test_the_better_player_wins_two_games_in_three(seats):
    assert shares(played("crossroads", seats, 40))[0] > 2 / 3


@pytest.mark.parametrize("maze", MAZES)
def test_games_end_in_any_maze(maze):
    assert len(played(maze, ["gentle", "fair", "fierce"], 5)) == 5


def test_the_maze_for_four_is_symmetric_and_so_are_its_starts():
    maze = MAZES["crossroads"]
    rows = [row.replace("P", " ").replace("-", "#") for row in maze.rows]
    assert rows == rows[::-1] == [row[::-1] for row in rows]
    assert len(maze.pellets) > 2 * len(MAZES["arcade"].pellets)
    places = shares(played("crossroads", ["fair"] * 4, 16), "start")
    tiles = [divmod(place, maze.width) for place in places]
    folded = {(min(r, maze.height - 1 - r), min(c, maze.width - 1 - c)) for r, c in tiles}
    assert (len(tiles), len(folded)) == (4, 1)
