"""Read a game from its data file, which a user can add or override."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError, errors_at, suggest
from wordkiln.core.progress import log
from wordkiln.core.yaml_text import read_data_file, read_shipped_yaml
from wordkiln.stages.ruzzle.rules.board import LONGEST_TILE, Bonus, Shape
from wordkiln.stages.ruzzle.rules.game import LONGEST_WORD, RUZZLE, Game
from wordkiln.words.language import MAX_LETTERS, Language, language_file, read_language
from wordkiln.words.letters import FINAL_FORMS

Sections = dict[str, Any]

USER_FOLDER = Path("games")
ANY_LANGUAGE = "any"
DEFAULTS: Sections = {
    "sizes": ["4x4"],
    "holes": False,
    "shortest_word": 2,
    "values": None,
    "length_score": {},
    "further_letter": 0,
    "dice": {},
    **{key: [] for key in ("long_tiles", "never_dealt", "bonuses", "unconfirmed")},
}


def game_files() -> dict[str, Path]:
    """By each game's code. A user's file takes the place of a built-in one."""
    return {
        _code(path.stem): path
        for folder in (bundled("resources/games"), USER_FOLDER)
        for path in sorted(folder.glob("*"), reverse=True)  # so .yaml wins over .yml
        if path.suffix.lower() in (".yml", ".yaml")
    }


def game_file(name: str) -> Path:
    files = game_files()
    code = _code(re.sub(r"\.ya?ml$", "", name).removeprefix(f"{USER_FOLDER}/"))
    if code not in files:
        raise UserError(
            f"There is no game '{name}'. {suggest(code, files)} "
            f"To add one, write {USER_FOLDER}/NAME.yaml (see docs/ruzzle.md)."
        )
    return files[code]


def load_game(name: str = RUZZLE, language: str = "en") -> Game:
    """As `read_game`, by names, with a warning if the scores cannot be the game's own."""
    game = read_game(game_file(name), language_file(language or "en"))
    warn_of_missing_values(game)
    return game


def warn_of_missing_values(game: Game) -> None:
    if game.lacks_values:
        log.warning(
            "No tile values are known for %s in %s, so each letter counts 1. "
            "docs/ruzzle.md says how to give them.",
            *(game.name, game.language.name),
        )


def read_game(path: Path, language_path: Path) -> Game:
    language = read_language(language_path)
    is_shipped = path.parent == bundled("resources/games")
    schema = bundled("resources/schemas/game.yaml")
    given = read_shipped_yaml(path) if is_shipped else read_data_file(path, schema, _in_full)
    with errors_at(path):
        return _game(_code(path.stem), DEFAULTS | {"name": path.stem} | given, language)


def _code(name: str) -> str:
    return re.sub("[ _]", "-", name.strip().lower())


def _in_full(sections: Sections) -> Sections:
    """Without empty keys, and with values and dice under a language, as the schema has them."""
    given = {key: item for key, item in sections.items() if item}
    if isinstance(values := given.get("values"), dict) and str(next(iter(values))).isdigit():
        given["values"] = {ANY_LANGUAGE: values}
    if isinstance(given.get("dice"), list):
        given["dice"] = {ANY_LANGUAGE: given["dice"]}
    return given


def _game(code: str, sections: Sections, language: Language) -> Game:
    if not (sections["values"] or sections["length_score"] or sections["further_letter"]):
        raise UserError("gives no word a score. Add `values`, `length_score` or both.")
    long_tiles = [_long_tile(typed, language) for typed in sections["long_tiles"]]
    long_tiles = [tile for tile in long_tiles if tile not in language.long_letters]
    points = _tile_points(sections["values"], long_tiles, language)
    letters = _letter_points(points, language, default=1 if sections["values"] else 0)
    dice = _dice(sections["dice"], letters, long_tiles, language)
    return Game(
        code=code,
        name=sections["name"],
        language=replace(language, values=letters),
        sizes=[Shape.parse(size) for size in sections["sizes"]],
        holes=sections["holes"],
        shortest_words=_shortest_words(sections["shortest_word"]),
        long_tiles={
            tile: points.get(tile, sum(letters[letter] for letter in tile))
            for tile in long_tiles
            if set(tile) <= letters.keys()
        },
        never_dealt=_tiles("never_dealt", sections["never_dealt"], long_tiles, language),
        bonuses=[Bonus(bonus) for bonus in sections["bonuses"]],
        length_scores=_length_scores(sections["length_score"], sections["further_letter"]),
        dice=dice,
        unconfirmed=sections["unconfirmed"],
        lacks_values=bool(sections["values"]) and not points,
    )


def _shortest_words(given: int | dict[str, int]) -> dict[int, int]:
    if isinstance(given, int):
        return {0: given}
    with errors_at("shortest_word"):
        return {Shape.parse(size).tiles: letters for size, letters in given.items()}


def _tile_points(values: Any, long_tiles: list[str], language: Language) -> dict[str, int]:
    """What `values` gives each tile in this language, which may be nothing."""
    if values == "language":
        return dict(language.values)
    points: dict[str, int] = {}
    for value, typed in _in_language(values or {}, language, {}).items():
        for tile in _tiles(f"values.{value}", typed, long_tiles, language):
            if tile in points:
                raise UserError(
                    f"values.{value}: '{language.written(tile)}' has two values. Keep one."
                )
            points[tile] = int(value)
    return points


def _letter_points(points: dict[str, int], language: Language, default: int) -> dict[str, int]:
    """The game's alphabet: the letters that have points, or else the language's plain letters."""
    plain = language.values or (x for x in language.letters if language.on_board(x) == x)
    letters = {tile: value for tile, value in points.items() if len(tile) == 1}
    letters = letters or dict.fromkeys(plain, default)
    if len(letters) > MAX_LETTERS:
        raise UserError(f"{language.name} has over the limit of {MAX_LETTERS} letters on tiles.")
    return dict(sorted(letters.items()))


def _dice(
    by_code: Sections, alphabet: Iterable[str], long_tiles: list[str], language: Language
) -> list[list[str]]:
    dice = [_tiles("dice", x, long_tiles, language) for x in _in_language(by_code, language, [])]
    if strange := [face for die in dice for face in die if not set(face).issubset(alphabet)]:
        face = language.written(strange[0])
        raise UserError(f"dice: '{face}' is not a letter of this game in {language.name}.")
    return [die for die in dice if die]


def _in_language(by_code: Sections, language: Language, otherwise: Any) -> Any:
    by_code = {code.lower(): item for code, item in by_code.items()}
    codes = (language.code, language.base_code, ANY_LANGUAGE)
    return next((by_code[code] for code in codes if code in by_code), otherwise)


def _long_tile(typed: str, language: Language) -> str:
    tile = language.lower(typed.strip("[] "))
    if not (tile.isalpha() and 1 < len(tile) <= LONGEST_TILE):
        raise UserError(f"long_tiles: '{typed}' is not 2 or 3 letters. Write a list: [qu, th].")
    return tile


def _tiles(key: str, typed: Any, long_tiles: list[str], language: Language) -> list[str]:
    """Those of a text or a list of texts. A long tile stands apart, as in `himnu qu`."""
    text = typed if isinstance(typed, str) else " ".join(filter(None, typed or ()))
    text = language.lower(unicodedata.normalize("NFKC", text)).translate(str.maketrans(FINAL_FORMS))
    groups = re.split(r"[\s,[\]]+", text)
    whole = {*long_tiles, *language.long_letters}
    tiles = [tile for group in groups for tile in ([group] if group in whole else group)]
    if strange := [tile for tile in tiles if not tile.isalpha()]:
        raise UserError(f"{key}: '{strange[0]}' is not a letter. Remove it.")
    return [language.long_letters.get(tile, tile) for tile in tiles]


def _length_scores(listed: dict[Any, int], further_letter: int) -> list[int]:
    """A listed score holds until the next, and past the last each letter adds `further_letter`."""
    steps = {int(length): score for length, score in listed.items()}
    last, scores = max(steps, default=0), [0]
    for length in range(1, LONGEST_WORD + 1):
        scores.append(steps.get(length, scores[-1] + further_letter * (length > last)))
    return scores
