import unicodedata

import pytest

from wordkiln.stages.firmware.display.font import (
    IN_ROM,
    capital_of,
    capitals_by_glyph,
    glyph_of,
    letters_of,
)
from wordkiln.stages.firmware.display.lettering import Lettering
from wordkiln.words.language import NO_LANGUAGE, built_in_languages

TONES = ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
BEYOND_A_TO_Z = {
    "Azerbaijani": "çəğıöşü",
    "Catalan": "àçèéíïòóúü·",
    "Croatian": "čćđšž",
    "Czech": "áčďéěíňóřšťúůýž",
    "Danish": "æøåéǿ",
    "Esperanto": "ĉĝĥĵŝŭ",
    "Estonian": "šžõäöü",
    "Ewe": "ɖɛƒɣŋɔʋ",
    "Guarani": "ãẽĩõũỹñg̃'",
    "Hausa": "ɓɗƙƴʼ",
    "Hawaiian": "āēīōūʻ",
    "Hungarian": "áéíóöőúüű",
    "Icelandic": "áðéíóúýþæö",
    "Igbo": "ịṅọụ",
    "Latvian": "āčēģīķļņšūž",
    "Lithuanian": "ąčęėįšųūž",
    "Maltese": "ċġħż",
    "Navajo": "łáąą́éęę́íįį́óǫǫ́ń",
    "Northern Sami": "áčđŋšŧž",
    "Pinyin": "āáǎàēéěèīíǐìōóǒòūúǔùüǖǘǚǜ",
    "Polish": "ąćęłńóśźż",
    "Portuguese": "áâãàçéêíóôõú",
    "Romanian": "ăâîșțşţ",
    "Skolt Sami": "âčʒǯđǧǥǩŋõšžåä",
    "Slovak": "áäčďéíĺľňóôŕšťúýž",
    "Vietnamese": "đ" + "".join(vowel + tone for vowel in "aăâeêioôơuưy" for tone in TONES),
    "Welsh": "âêîôûŵŷẁẃẅỳ",
    "Yoruba": "ẹọṣẹ́ẹ̀ọ́ọ̀ńǹm̄",
} | {each.name: each.alphabet for each in built_in_languages().values() if "a" in each.alphabet}


@pytest.mark.parametrize("language", BEYOND_A_TO_Z)
def test_every_letter_of_an_alphabet_has_a_cell_of_its_own(language):
    alphabet = set(letters_of(unicodedata.normalize("NFC", BEYOND_A_TO_Z[language])))
    alphabet |= set("abcdefghijklmnopqrstuvwxyz")
    signs = Lettering(NO_LANGUAGE).signs(alphabet)
    assert len({signs.cells(letter).upper() for letter in alphabet}) == len(alphabet)


def test_no_two_letters_of_unicode_look_the_same_even_above_the_cursor():
    letters = [letter for letter in map(chr, range(0x80, 0xA800)) if letter == letter.lower()]
    capitals = [capital_of(letter) for letter in letters]
    assert IN_ROM.isdisjoint(capitals)
    glyphs = {capital: glyph for capital in capitals if (glyph := glyph_of(capital))}
    assert len(glyphs) > 280
    assert {len(glyph) for glyph in glyphs.values()} == {8}
    assert len({glyph[:7] for glyph in glyphs.values()}) == len(glyphs)
    assert all(capitals_by_glyph()[glyph] == capital for capital, glyph in glyphs.items())


def test_a_blank_row_parts_each_accent_from_its_letter():
    """Or Í would read as f. The ring is part of Å, and Ľ has its mark beside it."""
    capitals = {capital_of(chr(code)) for code in range(0xE0, 0x180)} - set("ÅŮĽ")
    decomposed = {each: unicodedata.normalize("NFD", each) for each in capitals}
    marked = [each for each, parts in decomposed.items() if unicodedata.combining(parts[-1]) == 230]
    assert len(marked) > 50
    assert [capital for capital in marked if all(glyph_of(capital)[1:3])] == []


def test_all_of_western_and_central_europes_blocks_is_there():
    missing = [
        letter
        for letter in map(chr, range(0xDF, 0x180))
        if letter.islower() and not glyph_of(capital_of(letter))
    ]
    assert missing == ["ŉ", "ſ"]  # neither is in any present alphabet
