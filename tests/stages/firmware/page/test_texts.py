"""The page's words."""

import json
import re
from string import ascii_lowercase

import pytest

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.stages.firmware.page import page_language, page_texts, play_page
from wordkiln.words.language import NO_LANGUAGE, built_in_languages, load_language, read_language

ENGLISH = page_texts(NO_LANGUAGE)
LATIN = [code for code, language in built_in_languages().items() if "a" in language.alphabet]
SIZE = {"kit": "breadboard", "codec": "raw", "words": 1200, "flash_bytes": 2, "flash_limit": 32256}


def page_of(language, game="anagram", dictionary="mine", notices=()):
    size = SIZE | {"game": game}
    return play_page(":020000000000FE\n:00000001FF\n", size, dictionary, "", language, notices)


@pytest.fixture
def own(tmp_path):
    def own(text, code="gl"):
        path = tmp_path / f"{code}.yaml"
        path.write_text(f"alphabet: {ascii_lowercase}äöüß\n{text}\n", encoding="utf-8")
        return read_language(path)

    return own


@pytest.mark.parametrize("code", LATIN)
def test_a_built_in_language_has_every_text(code):
    texts = read_shipped_yaml(bundled("resources/page") / f"{code}.yaml")
    assert list(texts) == list(ENGLISH)
    for game in ("anagram", "hangman"):
        page = page_of(load_language(code), game)
        assert f'<html lang="{code}">' in page
        assert f"<h1>{texts[game]}</h1>" in page
        assert "{" not in re.search(r"(?s)<main.*</main>", page)[0]


def test_every_text_is_used():
    source = "".join(path.read_text("utf-8") for path in bundled("web/handheld").iterdir())
    made_from_a_name = {"say_late"}
    unused = {key for key in ENGLISH if not re.search(rf'(texts?\.|"){key}\b', source)}
    assert unused == made_from_a_name


def test_a_file_with_no_texts_gives_an_english_page(own):
    for language in (own(""), own("page:"), load_language("el"), NO_LANGUAGE):
        assert (page_texts(language), page_language(language)) == (ENGLISH, "en")


def test_a_users_texts_lie_over_the_built_in_ones_and_those_over_english(own):
    galician = own("page:\n  Red: Vermelho\n  say_no: no\n  green:")
    assert page_texts(galician) == ENGLISH | {"red": "Vermelho", "say_no": "no"}
    swiss = own("page: {power: Neustart}", "de_CH")
    assert page_texts(swiss) == page_texts(load_language("de")) | {"power": "Neustart"}
    assert (page_language(galician), page_language(swiss)) == ("gl", "de-ch")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("powre: x", r"'gl': page.powre: is not one of .* Did you mean 'power'"),
        ("say_best: Melhor {numero}", r"page.say_best: cannot use {numero}.* {number}"),
        ("say_best: Melhor", r"page.say_best: lacks {number}"),
        ("say_best: Melhor {number", "page.say_best: has a brace"),
        ("say_best: Melhor {number.__class__}", "page.say_best: has a brace"),
        ("red: o {red}", "page.red: cannot use {red}"),
        ("say_cursor: {letter}", r"page.say_cursor.*should be text"),
    ],
)
def test_a_bad_text_is_explained(own, line, message):
    with pytest.raises(UserError, match=message):
        page_texts(own(f"page:\n  {line}"))


def test_a_users_text_stays_text(own):
    markup = "</script></title><img src=x> & \"'"
    texts = {key: f"{text} {markup}" for key, text in ENGLISH.items()}
    page = page_of(own(f"page: {json.dumps(texts)}"), dictionary=markup + "{words}")
    assert "<img" not in page
    assert page.count("</title>") == 1
    assert "<i>&lt;/script&gt;&lt;/title&gt;&lt;img src=x&gt; &amp; &#34;&#39;{words}</i>" in page


def test_numbers_are_grouped_as_the_language_reads_them():
    assert "1,200" in page_of(NO_LANGUAGE)
    assert "1\u202f200" in page_of(load_language("de"))


def test_the_page_names_the_licences_of_its_words_and_holds_their_notices(tmp_path):
    notices = tmp_path / "notices.txt"
    notices.write_text("Words from Debian's wfoo, licence: GPL-2.0.\n\nCopyright <b>Foo</b>\n")
    named, full = page_of(NO_LANGUAGE, notices=[notices]).split("<details>")
    assert "wfoo, licence: GPL-2.0." in named
    assert "you must offer them as source" in named
    assert "Copyright &lt;b&gt;Foo" in full


@pytest.mark.slow
def test_the_page_credits_the_simulator_with_its_licence(write_page):
    assert "Permission is hereby granted" in write_page().read_text(encoding="utf-8")
