"""`python tests/system/fuzz.py PARSER -max_total_time=120`: only a UserError may come out."""

import logging
import sys
import tempfile
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["wordkiln", "yaml", "json"]):
    from wordkiln.core.errors import UserError
    from wordkiln.pipeline.settings import load_settings, read_config
    from wordkiln.stages.pacman.maze.reader import read_maze
    from wordkiln.stages.ruzzle.rules.game_file import load_game
    from wordkiln.stages.ruzzle.rules.typed import read_typed_board
    from wordkiln.words.language import language_file, read_language
    from wordkiln.words.load import load_words

SWEDISH = load_game(language="sv")
PARSERS = {
    "maze": (read_maze, ["#####\n P.o \n#-#.#\n#####\n", "%%%%\n%P.%\n%Go%\n%%%%\n"]),
    "board": (
        lambda path: read_typed_board(path, SWEDISH),
        ["2WSL2WANU3LE3LOS3WC2LPIDFHPE", "a b c d / 2l e f g h\nijkl\nmnoå"],
    ),
    "language": (read_language, [language_file("sv").read_text(encoding="utf-8")]),
    "words": (
        load_words,
        ["cat 1,200\ndog 2 # x\n", 'id;word;count\n1;"a b";2\n', '[{"word": "é", "n": 1}]'],
    ),
    "config": (
        lambda path: load_settings(read_config(path)),
        [
            "dictionaries:\n  a: &x {files: [w, {url: 'http://h', sha256: 0}], alphabet: ab}\n",
            "hangman: {lives: 3}\npacman: {mazes: [{file: m, tunnels: no}]}\nruzzle: null\n",
        ],
    ),
}


def main():
    parse, seeds = PARSERS[sys.argv[1]]
    logging.disable()
    folder = Path(tempfile.mkdtemp(prefix="wordkiln-fuzz-"))
    (corpus := folder / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_text(seed, encoding="utf-8")

    def try_one(data):
        path = folder / ("input.csv" if len(data) % 2 else "input.txt")
        path.write_bytes(data)
        try:
            parse(path)
        except UserError as error:
            str(error).encode()  # the message must be printable too

    options = ["-timeout=10", "-max_len=600", f"-artifact_prefix={folder}/", *sys.argv[2:]]
    atheris.Setup([sys.argv[0], str(corpus), *options], try_one)
    atheris.Fuzz()


main()
