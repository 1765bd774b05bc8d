import json
from dataclasses import asdict

from wordkiln.stages.pacman.ghosts.arena import arena_of
from wordkiln.stages.pacman.maze.reader import parse_maze, read_maze


def arena(*rows, **options):
    return arena_of(parse_maze("\n".join(rows), **options))


def starts(arena):
    return [ghost.start for ghost in arena.ghosts]


def test_the_arcades_published_places():
    arcade = arena_of(read_maze("arcade"))
    assert [ghost.corner for ghost in arcade.ghosts] == [(25, -3), (2, -3), (27, 31), (0, 31)]
    assert arcade.tunnel == tuple((column, 14) for column in [*range(6), *range(22, 28)])
    assert set(arcade.no_up) == {(column, row) for column in (12, 15) for row in (11, 23)}
    assert starts(arcade) == [(13, 11), (13, 14), (11, 14), (15, 14)]
    assert {ghost.heading for ghost in arcade.ghosts} == {"L"}
    assert (len(arcade.pellets), len(arcade.energizers)) == (240, 4)
    assert json.loads(json.dumps(asdict(arcade)))["door"] == [13, 12]


def test_a_hollow_house_holds_the_ghosts_whatever_marks_there_are():
    rows = ["#########", "#P.....G#", "#.##-##.#", "#.#   #.#", "#.#####.#", "#########"]
    upright = arena(*rows)
    assert starts(upright) == [(4, 1), (4, 3), (3, 3), (5, 3)]
    assert upright.no_up == ()
    on_its_side = arena(*map("".join, zip(*rows, strict=True)))
    assert starts(on_its_side) == [(1, 4), (3, 4), (3, 3), (3, 5)]
    assert on_its_side.ghosts[0].heading == "U"


def test_each_mark_within_reach_has_a_ghost():
    assert starts(arena("########", "#G.P.G##", "######G#", "########")) == [(1, 1), (5, 1)]
    assert starts(arena("%%%%%%", "%1.P2%", "%%%%%%")) == [(1, 1), (4, 1)]
    assert len(arena("#PGGGGGG#").ghosts) == 4


def test_unmarked_ghosts_start_the_most_steps_away():
    hairpin = arena("######", "#P...#", "####.#", "#....#", "######")
    assert starts(hairpin) == [(1, 3), (2, 3), (3, 3), (4, 3)]
    assert starts(arena("P")) == []


def test_a_tunnel_ends_at_a_bend_or_an_opening():
    rows = ["###.####", "...P....", "#####.##", "###...##", "###.####"]
    assert set(arena(*rows).tunnel) == {(0, 1), (1, 1), (2, 1), (6, 1), (7, 1), (3, 0), (3, 4)}
    assert arena(*rows, tunnels=False).tunnel == ()
