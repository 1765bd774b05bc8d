from dataclasses import replace

import pytest

from wordkiln.core.errors import UserError
from wordkiln.words.language import (
    NO_LANGUAGE,
    built_in_languages,
    language_file,
    load_language,
    read_language,
)

# Pangrams, or as near as each language has.
PANGRAMS = {
    "ca": "Jove xef porti whisky amb quinze glaçons d hidrogen coi",
    "de": "Victor jagt zwölf Boxkämpfer quer über den großen Sylter Deich",
    "el": "Ξεσκεπάζω την ψυχοφθόρα βδελυγμία",
    "en": "The quick brown fox jumps over the lazy dog",
    "es": "El veloz murciélago hindú comía feliz cardillo y kiwi "
    "La cigüeña tocaba el saxofón detrás del palenque de paja",
    "fr": "Portez ce vieux whisky au juge blond qui fume cœur cæcum",
    "it": "Pranzo d acqua fa volti sghembi jolly kiwi taxi",
    "nl": "Pas wijze lynx bezag vroom het fikse aquaduct",
    "pl": "Pchnąć w tę łódź jeża lub ośm skrzyń fig quiz video taxi",
    "pt": "Um pequeno jabuti xereta viu dez cegonhas felizes kiwi yoga",
    "ru": "Съешь же ещё этих мягких французских булок да выпей чаю",
    "sv": "Flygande bäckasiner söka hwila på mjuka tuvor quiz sax",
    "tr": "Pijamalı hasta yağız şoföre çabucak güvendi",
}


@pytest.mark.parametrize(("code", "language"), built_in_languages().items())
def test_a_pangram_uses_just_the_languages_letters(code, language):
    text = language.lower(PANGRAMS[code]).replace(" ", "")
    assert set(text) <= set(language.alphabet)
    assert set(language.in_play(text)) == set(language.letters)
    assert set(language.vowels) < set(language.letters)
    if language.values:
        assert set(language.on_board(language.alphabet)) == set(language.values)


@pytest.mark.parametrize(
    ("code", "typed", "word", "in_play", "on_board"),
    [
        ("es", "CAÑÓN", "cañón", "cañon", "cañon"),
        ("de", "Straße", "straße", "straße", "strasse"),
        ("de", "BÄR", "bär", "bär", "bär"),
        ("fr", "CŒUR", "cœur", "cœur", "coeur"),
        ("el", "ΚΌΣΜΟΣ", "κόσμος", "κοσμοσ", "κοσμοσ"),
        (None, "ΚΟΣΜΟΣ", "κοσμος", "κοσμοσ", "κοσμοσ"),
        ("tr", "IŞIK", "ışık", "ışık", "ışık"),
        ("tr", "İNCİR", "incir", "incir", "incir"),
        ("en", "KIT", "kit", "kit", "kit"),
    ],
)
def test_how_a_word_is_spelled_and_played(code, typed, word, in_play, on_board):
    language = load_language(code)
    assert language.lower(typed) == word
    assert (language.in_play(word), language.on_board(word)) == (in_play, on_board)
    assert language.lower(language.upper(word)) == word


def test_capitals_are_letter_for_letter():
    assert load_language("tr").upper("kirli ışık") == "KİRLİ IŞIK"
    assert NO_LANGUAGE.upper("straße") == "STRAßE"


@pytest.mark.parametrize(("code", "language"), built_in_languages().items())
def test_a_copy_of_a_built_in_file_means_the_same(tmp_path, code, language):
    (copy := tmp_path / "xx.yaml").write_bytes(language_file(code).read_bytes())
    assert replace(read_language(copy), code=code) == language


def test_a_file_of_values_alone_keeps_the_rest_of_the_built_in_language(tmp_path):
    (path := tmp_path / "de-at.yaml").write_text("values: {1: saé, 9: ß}", encoding="utf-8")
    language = read_language(path)
    assert language.values == {"a": 1, "s": 1, "ß": 9, "é": 1}
    assert language.alphabet == load_language("de").alphabet
    assert language.on_board("aßéè") == "aßée"


def test_a_new_language_needs_no_values(tmp_path):
    text = "alphabet: [А, Б, Е]\nsame_letter: {е: Ё}\nblocklist: [Баба, бе*]"
    (path := tmp_path / "xx.yaml").write_text(text, encoding="utf-8")
    language = read_language(path)
    assert (language.alphabet, language.in_play("ёб"), language.values) == ("абеё", "еб", {})
    assert language.blocklist == ("баба", "бе*")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("name: Empty", "has 0 letters"),
        ("alphabet: a-z", "alphabet: '-' is not a letter"),
        ("alphabet: ab\nsame_letter: {e: é}", "same_letter: 'e' is not a letter of the alphabet"),
        ("alphabet: ab\non_board: {a: }", "on_board.a: needs other letters"),
        ("alphabet: ab\non_board: {a: ae}", "on_board.a: needs other letters"),
        ("alphabet: ab\nlexicon: {package: -o, file: x}", "name of a Debian package"),
        ("alphabet: ab\nlexicon: {package: wx, file: ../x}", "file in /usr/share/dict"),
    ],
)
def test_a_bad_file_says_where(tmp_path, text, message):
    (path := tmp_path / "xx.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(UserError, match=f"xx.yaml: .*{message}"):
        read_language(path)
