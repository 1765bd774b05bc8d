"""What a release's settings, language files and game files are taken to mean."""

import json
import shutil
from contextlib import chdir, suppress

import wordkiln
from wordkiln.pipeline.settings import load_settings, settings_schema, with_folder_config

LETTERS = "abcdefghijklmnopqrstuvwxyzåäöøü"
GAME_WORDS = ("at", "ate", "rain", "stair", "stained")


def settings(project, release):
    for file in (release / "settings").glob("*.yaml"):
        shutil.copyfile(file, project.folder / "config.yaml")
        with chdir(project.folder):
            loaded = load_settings(with_folder_config({}))
        yield from (f"{file.name}: {key} = {value}" for key, value in _leaves(loaded))
    yield from _choices(settings_schema())


def languages(project, release):
    """Each file under its own name, and under one that no built-in language can stand in for."""
    for file in (release / "languages").glob("*.yaml"):
        for code in (file.stem, f"{file.stem}-mine"):
            project.write(f"languages/{code}.yaml", file.read_bytes())
            with chdir(project.folder):
                values = dict(_letter_values(code))
                words = wordkiln.load_words(
                    project.write("words.txt", "KAPI\nAÑO\n"), language=code
                )
            yield f"{code}: capitals are read as {words}"
            yield from (f"{code}: {letter} is worth {value}" for letter, value in values.items())


def games(project, release):
    for file in (release / "games").glob("*.yaml"):
        project.write("games/mine.yaml", file.read_bytes())
        with chdir(project.folder):
            finds = wordkiln.solve_ruzzle("stai denr xxxx xxxx", GAME_WORDS, game="mine")
        yield from (f"{file.name}: {find.word} scores {find.score}" for find in finds)


def _letter_values(code):
    for letter in LETTERS:
        with suppress(wordkiln.UserError):  # the language has no such letter
            (find,) = wordkiln.solve_ruzzle(letter * 16, [letter * 2], language=code)
            yield letter, find.score // 2


def _leaves(value, key=""):
    if not (value and isinstance(value, dict | list)):
        yield key.lstrip("."), json.dumps(value, ensure_ascii=False)
        return
    for name, item in value.items() if isinstance(value, dict) else enumerate(value):
        yield from _leaves(item, f"{key}.{name}")


def _choices(schema, key=""):
    if not isinstance(schema, dict):
        return
    yield from (f"{key.lstrip('.')} may be {choice}" for choice in schema.get("enum", []))
    for name, part in schema.get("properties", {}).items():
        yield from _choices(part, f"{key}.{name}")
    yield from _choices(schema.get("additionalProperties"), f"{key}.NAME")
    for part in (schema.get("items"), *schema.get("oneOf", []), *schema.get("anyOf", [])):
        yield from _choices(part, key)
