"""Which words are left out, and what becomes of the language file's `display:`."""

import ctypes
import subprocess
import unicodedata
from dataclasses import replace

import pytest

from tests.stages.firmware.hd44780 import read_glyph
from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.core.tools.compiler import host_compiler
from wordkiln.library.codecs.word_list import WordList
from wordkiln.stages.firmware.anagram.game import Anagram
from wordkiln.stages.firmware.display.font import capitals_by_glyph, letters_of
from wordkiln.stages.firmware.display.lettering import WIDTHS, Lettering, display_texts
from wordkiln.words.language import NO_LANGUAGE, built_in_languages, load_language, read_language

LATIN = {
    code: language for code, language in built_in_languages().items() if "a" in language.alphabet
}


@pytest.fixture
def own_language(tmp_path):
    def read(display, code="gl"):
        path = tmp_path / f"{code}.yaml"
        path.write_text(f"alphabet: abcdefghijklmnopqrstuvwxyz\n{display}\n", encoding="utf-8")
        return read_language(path)

    return read


def texts(language):
    return {key: "".join(capitals) for key, capitals in display_texts(language).items()}


@pytest.mark.parametrize("code", LATIN)
def test_a_built_in_language_has_every_word_and_leaves_a_word_six_glyphs(code):
    assert LATIN[code].display.keys() == WIDTHS.keys()
    game = Anagram(language=LATIN[code])
    assert game.why_left_out("ąćęłńśąćęłńś") is None
    assert game.why_left_out("ąćęłńśź") == (
        "needs 9 glyphs, and the display has 8: "
        "7 for Ą Ć Ę Ł Ń Ś Ź, and 2 for the rest of the screen"
    )


def test_the_displays_words_count_unless_the_word_has_the_same_letters(own_language):
    game = Anagram(language=own_language("display: {late: áéí}"))
    assert game.why_left_out("ąćęłńá") is None
    assert "6 for Ą Ć Ę Ł Ń Ś, and 3 for the rest" in game.why_left_out("ąćęłńś")


@pytest.mark.parametrize(
    ("word", "reason"),
    [
        ("кот", "the display has no shape for 'к' (U+043A)"),
        ("ﬁsh", "the display has no shape for 'ﬁ' (U+FB01)"),
        ("e.g.", "the game uses '.' as a mark of its own"),
        ("l'été-2", None),
    ],
)
def test_a_character_that_cannot_be_shown_is_named(word, reason):
    assert Anagram().why_left_out(word) == reason


def test_turkish_i_takes_a_glyph_and_its_dotless_i_takes_none():
    game = Anagram(language=LATIN["tr"])
    assert game.why_left_out("çğöşüâı") is None
    assert "İ" in game.why_left_out("çğöşüâi")


def test_a_list_of_too_many_letters_is_refused():
    letters = [each.lower() for each in capitals_by_glyph().values() if len(each.lower()) == 1]
    words = [f"ab{letter}" for letter in letters]
    assert "SIGN_COUNT 128\n" in Anagram().headers(WordList.of(words[:123])).files["signs.h"]
    with pytest.raises(UserError, match="124 different letters beyond A to Z, and it can hold 123"):
        Anagram().headers(WordList.of(words[:124]))


def test_two_letters_that_would_look_the_same_are_refused():
    with pytest.raises(UserError, match="would look the same"):
        Lettering(NO_LANGUAGE).signs(["ņa", "n\u0326a"]).headers()


def test_what_a_file_leaves_out_comes_from_the_built_in_one_and_then_from_english(own_language):
    assert texts(own_language("")) == texts(NO_LANGUAGE) == texts(load_language("el"))
    mine = texts(own_language("display:\n  Yes: vale\n  no:\n  late: ''", code="es-mx"))
    assert [mine[key] for key in ("yes", "no", "late", "hard")] == [
        "VALE",
        "NO",
        "TARDE",
        "DIFÍCIL",
    ]


def test_yamls_own_words_stay_text(own_language):
    mine = texts(own_language("display: {yes: no, no: off, late: 1.0, best: true, easy: none}"))
    assert [mine[key] for key in ("yes", "no", "late", "best", "easy")] == [
        *("NO", "OFF", "1.0", "TRUE", "NONE")
    ]


def test_a_text_may_be_typed_in_any_way(own_language):
    typed = unicodedata.normalize("NFD", "display:\n  yes: SÍÍÍ\n  press_red: C’est\u00a0à  Ｔoi")
    mine = texts(own_language(typed))
    assert (mine["yes"], mine["press_red"]) == ("SÍÍÍ", "C'EST À TOI")


def test_english_keeps_its_i_in_an_alphabet_with_a_dotless_one():
    mine = texts(replace(LATIN["tr"], display={"easy": "basit"}))
    assert (mine["easy"], mine["medium"]) == ("BASİT", "MEDIUM")


@pytest.mark.parametrize(
    ("display", "message"),
    [
        ("late: atrasado", r"display\.late: 'atrasado' takes 8 cells, and there is room for 5"),
        ("yes: да", r"display\.yes: the display has no shape for 'д' \(U\+0434\)"),
        ("eazy: fácil", r"display\.eazy: .* Did you mean 'easy'\?"),
        ("press_red: áàâãçéêíó", r"display\.press_red with display\.best: has 9 different"),
    ],
)
def test_a_bad_text_is_named_before_any_build(own_language, display, message):
    with pytest.raises(UserError, match=f"language 'gl': {message}"):
        Anagram(language=own_language(f"display: {{{display}}}")).why_left_out("casa")


def compiled(signs, folder):
    """text.c, the signs' shapes and one text, on the host."""
    for name, text in signs.headers().files.items():
        (folder / name).write_text(text)
    (folder / "main.c").write_text(
        '#include "signs.h"\n#include "texts.h"\n'
        "const char prompt[17] = TEXT_PRESS_RED, shapes[1024] = {SIGN_GLYPHS};\n"
    )
    sources = [folder / "main.c", bundled("firmware/src/common/text.c")]
    flags = ["-trigraphs", "-Wall", "-Werror", "-shared", "-fPIC", f"-I{folder}"]
    subprocess.run([host_compiler(), *flags, *sources, "-o", folder / "text.so"], check=True)
    return ctypes.CDLL(folder / "text.so")


def test_a_users_text_stays_text_in_c(tmp_path):
    text = '"\\??/*/%S{~}É1\\'
    language = replace(NO_LANGUAGE, display={"press_red": text})
    library = compiled(Lettering(language).signs(["a"]), tmp_path)
    shapes = (ctypes.c_uint8 * 8 * 128).in_dll(library, "shapes")
    cells = (ctypes.c_char * 17).in_dll(library, "prompt").value
    assert "".join(chr(c) if c < 128 else read_glyph(shapes[c - 128]) for c in cells) == text


@pytest.mark.parametrize("language", [NO_LANGUAGE, LATIN["tr"]], ids=["none", "tr"])
def test_the_chip_turns_utf8_into_cells_and_back(tmp_path, language):
    words = ["año", "straße", "kızıi", "việt", "ẹ́ẹẹ̀ẹ", "g̃ga", "a\\b~", "é" * 16, "plain"]
    signs = Lettering(language).signs(words)
    library = compiled(signs, tmp_path)
    library.text_to_utf8.restype = ctypes.c_char_p
    for word in words:
        text, spare = (ctypes.create_string_buffer(word.encode()) for _ in range(2))
        library.text_to_cells(text)
        assert text.value == signs.cells(word)
        assert len(text.value) == len(letters_of(word))
        backwards = "".join(reversed(letters_of(word)))
        assert library.text_to_utf8(text.value[::-1], spare).decode() == backwards
