from dataclasses import replace

import pytest

from wordkiln.core.errors import UserError
from wordkiln.core.tools import debian
from wordkiln.words import lexicon
from wordkiln.words.default import default_dictionary
from wordkiln.words.dictionary import build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.language import Language, load_language
from wordkiln.words.lexicon import find_lexicon, lexicon_source
from wordkiln.words.tables import DICTIONARY

OTHER = Language(
    "xx", "Other", letters="abcgkmrsåä", vowels="aåä", lexicon={"package": "wxx", "file": "xx"}
)


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts a package's files under a stand-in for `/`, on a machine that can fetch nothing."""

    def install(words, encoding):
        for name, text in {"dict/xx": words, "doc/wxx/copyright": "© Åsa"}.items():
            (file := tmp_path / "usr/share" / name).parent.mkdir(parents=True)
            file.write_text(text, encoding=encoding)

    monkeypatch.setattr(lexicon, "SYSTEM_ROOT", tmp_path)
    monkeypatch.setattr(debian, "has_apt", lambda: False)
    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path / "cache"))
    return install


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_command_with_no_words_gets_the_lexicon(install, encoding):
    install("Åsa\nkråka\nkm\ngräs\n", encoding)
    assert find_lexicon(OTHER).notices == "© Åsa\n"
    table = DICTIONARY.read(default_dictionary("standard", OTHER), "word", "source")
    assert table == {"word": ["gräs", "kråka"], "source": ["lexicon", "lexicon"]}


def test_where_nouns_have_capitals_only_acronyms_are_dropped():
    language = replace(OTHER, capital_nouns=True)
    source = lexicon_source(["Bär", "ABC", "kAm", "arg"])
    rules = Filter(language.alphabet, language=language)
    assert build_dictionary("mine", [source], rules).words == ["arg", "bär"]


@pytest.mark.parametrize(
    ("code", "message"), [("tr", "no general word list of Turkish"), ("sv", "install wswedish")]
)
def test_a_missing_lexicon_says_what_to_do(install, code, message):
    with pytest.raises(UserError, match=f"{message}.*--words FILE"):
        default_dictionary("standard", load_language(code))


@pytest.mark.slow
def test_debians_swedish_which_is_not_in_utf_8():
    if not debian.has_apt():
        pytest.skip("the lexicons are Debian's packages")
    assert {"smörgås", "räka"} <= set(find_lexicon(load_language("sv")).text.splitlines())
