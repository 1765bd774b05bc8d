"""Mazes in source code, and the rule that no row is ever passed over."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from wordkiln.core.errors import UserError
from wordkiln.stages.pacman.maze.reader import parse_maze

ROWS = ("######", "#P#..#", "#.#.##", "#.. o#", "######")
NUMBERS = {"wall": 1, "pellet": 0, "start": 2, "floor": 3, "energizer": 4}
DIGITS = [row.translate(str.maketrans("#.P o", "10234")) for row in ROWS]
LISTS = [", ".join(row) for row in DIGITS]
CHARACTERS = [", ".join(map(repr, row)) for row in ROWS]
JAVASCRIPT = """
const DIRECTIONS = [[0, 1], [1, 0], [0, -1], [-1, 0]], NAMES = ["up", "left", "down", "right"];
const STAR = [[0, 1, 0], [1, 1, 1], [0, 1, 0]]; // it's a sprite
function isStart(row, column) {
  if (/['"]/.test(maze[row])) console.log(`Loading ${row}`, "...", "#" + column);
  return maze[row][column] === 2;
}
"""
PYTHON = """
######
# Don't edit: 100% of %s
######
def main():
    '''Play.

    P is the start.
    '''
    print("#" * 6, len(maze) // 2)
"""


def each(template, rows=ROWS):
    return "".join(template.replace("ROW", row).replace("@", str(n)) for n, row in enumerate(rows))


QUOTED = each('  "ROW",\n')
DRAWN = each("ROW\n")
STRINGS = {
    "row comments": "maze = [\n" + each('  "ROW", // row @, "the wall"\n') + "];",
    "hash comments": "maze = (\n" + each("  'ROW',  # it's row @\n") + ")",
    "block comments": "char m[5][7] = {\n" + each('  /* @ */ "ROW", /* a\n b */\n') + "};",
    "comment lines": "maze = [\n" + each('  // "#....#",\n\n  "ROW",\n') + "]",
    "lua": "local maze = {\n" + each('  "ROW", -- a row\n') + "}",
    "plus": "const maze =\n" + each('  "ROW" + // a row\n') + '  "";',
    "leading plus": 'String maze = ""\n' + each('  + "ROW\\n"\n') + ";",
    "separate line ends": "maze = " + each('"ROW" + "\\r\\n" +\n') + '"";',
    "adjacent": "#include <stdio.h>\nconst char *maze =\n" + each('  "ROW\\n"\n') + ";",
    "macro": "#define MAZE \\\n" + each('  "ROW" \\\n'),
    "one string": f"maze = {json.dumps(DRAWN)}",
    "triple quotes": 'maze = """\\\n' + DRAWN + '""".splitlines()',
    "titled string": 'maze = """\nLevel one\n' + DRAWN + '"""',
    "template": "const maze = `\n" + each("    ROW\n") + "  `.trim();",
    "raw": f'auto maze = R"(\n{DRAWN})";',
    "json": json.dumps({"name": "Level 1", "rows": ROWS, "ghosts": [[1, 3]]}),
    "argument": f'load("Level 1", [\n{QUOTED}].join("\\n"), 3);',
    "wrapped": "maze = [\n" + each('  list("ROW"),\n') + "]",
    "converted": "maze = [\n" + each('  "ROW".split(""),\n') + "]",
    "pushed": "function f(maze) {\n" + each('  maze.push("ROW");\n') + "  return maze;\n}",
    "assigned": each('maze[@] = "ROW";\n'),
    "added": 'let maze = "";\n' + each('maze += "ROW\\n";\n'),
    "a row in pieces": f"maze = [\n{QUOTED}]".replace('"#P#', '"#P" + "#'),
    "a lost comma": f"maze = [\n{QUOTED}]".replace(",", "", 1),
    "characters": "char maze[5][6] = {\n" + each("  {ROW}, // a row\n", CHARACTERS) + "};",
    "fenced": f"Here's mine:\n```js\nconst maze = [\n{QUOTED}];\n```",
}
ARRAYS = {
    "nested": "const maze = [\n" + each("  [ROW], // row @\n", LISTS) + "];",
    "flat": "int maze[5 * 6] = {\n" + each("  ROW, /* row @ */\n", LISTS) + "};",
    "one line": "maze = np.array([" + each("[ROW], ", LISTS) + "], dtype=int)",
    "a line for each cell": json.dumps([list(map(int, row)) for row in DIGITS], indent=2),
    "spread out": "maze = [\n" + each("  [\n    ROW\n  ],\n", LISTS) + "]",
    "tuples": "maze = (\n" + each("  (ROW),  # row @\n", LISTS) + ")",
    "java": "int[][] maze = {\n" + each("  new int[] {ROW},\n", LISTS) + "};",
    "printed": "[" + each(" [ROW.]\n", [". ".join(row) for row in DIGITS]) + "]",
    "digits": "maze = [\n" + each('  "ROW", // row @\n', DIGITS) + "]",
    "a table in a string": 'maze = """\n' + each("ROW\n", LISTS) + '"""',
}


@pytest.mark.parametrize("around", ["", JAVASCRIPT, PYTHON], ids=["alone", "js", "python"])
@pytest.mark.parametrize("form", STRINGS | ARRAYS)
def test_the_maze_is_found_however_the_code_holds_it(form, around):
    code = f"{around}\n{(STRINGS | ARRAYS)[form]}\n{around}"
    assert parse_maze(code, symbols=NUMBERS if form in ARRAYS else {}).rows == ROWS


@pytest.mark.parametrize(
    ("text", "symbols"),
    [
        (each("ROW  // row @\n// and so on\n"), {}),
        (each("ROW /* row @ */\n"), {}),
        (each("ROW # a row\n", LISTS), NUMBERS),
        (each("ROW\n", DIGITS) + "\nghosts = [[1, 2], [1, 1]]", NUMBERS),
        ("Level (one)\n" + each("ROW\n", CHARACTERS).replace("'", '"'), {}),
        (f'"Level 1"\n{DRAWN}(by "me")', {}),
    ],
)
def test_comments_and_notes_beside_a_plain_maze(text, symbols):
    assert parse_maze(text, symbols=symbols).rows == ROWS


INNER = each('  "ROW",\n', ROWS[1:])


@pytest.mark.parametrize(
    ("code", "message"),
    [
        (f'maze = [\n  "#" * 6,\n{INNER}]', "row 2: .* not written out"),
        (f'maze = [\n  "#".repeat(6),\n{INNER}]', "row 2: .* not written out"),
        (f"maze = [\n  TOP,\n{INNER}]", "row 2: .* not written out"),
        (f'maze = [\n#ifdef A\n  "######",\n#endif\n{INNER}]', "row 2: .* not written out"),
        (f"maze = [top] + [\n{INNER}]", "row 1: .* not written out"),
        (f"maze = [\n{INNER}].concat(rest)", "row 6: .* not written out"),
        (f"maze = [\n{INNER}]\n\nmaze.insert(0, top)", "row 8: .* not written out"),
        ('m[0] = "####"\nm[2] = "#P.#"\nm[1] = "#..#"\nm[3] = "####"', "row 2: its index"),
        (f"maze = [\n{QUOTED}]\nmaze[2][2] = ' '", "row 8: .* not written out"),
        ("maze = `\n${wall(width)}\n" + each("ROW\n", ROWS[1:]) + "`", "row 2: .* not written out"),
        ('maze = top +\n"#P.#" +\n"#..#" +\n"####"', "row 1: .* not written out"),
        ('maze = "####" +\n"#P" + ".#" +\n"####"', "row 2: .* not written out"),
        (f'top = "######"\n\nrest = [\n{INNER}]', "row 1: looks like a row .* at row 4"),
        (f'maze = [\n  #P#..#",\n{INNER}]', "row 2: looks like a row"),
        (f"maze = [\n  ######\n{INNER}]", "row 2: looks like a row"),
        (f'maze = [\n  "abcdef",\n{INNER}]', "row 2, column 1: unknown character 'a'"),
        ('maze = [\n// top\n"######",\n\n"#Px..#",\n"######"]', "row 5, column 3: unknown"),
        (f'maze = "{each("ROW")}"', "row 1: has 30 tiles in one run"),
        (f"levels = [[\n{QUOTED}], [\n{QUOTED}]]", "two mazes.* second at row 8"),
        (ARRAYS["nested"] + JAVASCRIPT, "row 2, column 1: unknown character '1'.*--wall"),
    ],
)
def test_a_row_that_cannot_be_read_is_refused_at_its_place(code, message):
    with pytest.raises(UserError, match=message):
        parse_maze(code)


def test_a_start_is_given_by_the_line_of_its_row():
    assert parse_maze(STRINGS["comment lines"], start=(10, 4)).start == (2, 3)


@pytest.mark.parametrize("top", ["top: ######", "##x### top", "#TOPS#", "======", "111111"])
def test_a_faulty_outer_row_is_not_taken_for_a_caption(top):
    for lines in ([top, *ROWS[1:]], [*ROWS[:-1], top]):
        with pytest.raises(UserError, match=f"row {lines.index(top) + 1}[:,].*//"):
            parse_maze("\n".join(lines))
    assert parse_maze("\n".join([f"// {top}", *ROWS[1:]])).rows == ROWS[1:]


@given(st.sampled_from(["row comments", "hash comments", "plus", "nested", "flat"]), st.data())
def test_no_slip_of_the_hand_loses_a_row(form, data):
    code = (STRINGS | ARRAYS)[form]
    at = data.draw(st.integers(0, len(code)))
    slip = data.draw(st.sampled_from(["x", "note", ",", ";", "+", '"', "'", "]", "(", "="]))
    try:
        maze = parse_maze(code[:at] + slip + code[at:], symbols=NUMBERS if form in ARRAYS else {})
    except UserError:
        return
    assert maze.height >= len(ROWS)
