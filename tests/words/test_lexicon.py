from dataclasses import replace

import pytest

from wordkiln.core.errors import UserError
from wordkiln.core.tools import debian
from wordkiln.pipeline.settings import load_settings
from wordkiln.stages.firmware.settings import large_list
from wordkiln.words import lexicon
from wordkiln.words.default import default_dictionary
from wordkiln.words.dictionary import build_dictionary
from wordkiln.words.filter import Filter
from wordkiln.words.language import Language, load_language, read_language
from wordkiln.words.lexicon import find_lexicon, lexicon_source
from wordkiln.words.tables import DICTIONARY

OTHER = Language(
    "xx", "Other", letters="abcgkmrsåä", vowels="aåä", lexicon={"package": "wxx", "file": "xx"}
)
AFFIXES = "SET UTF-8\nSFX S Y 1\nSFX S 0 s .\nPFX L Y 1\nPFX L 0 l' .\n"
LIBREOFFICE = """Format: copyright-format/1.0

Files: dictionaries/an_ES/*
License: AGPL-3+

Files: dictionaries/fr/*
Copyright: Zoé
License: MPL-2.0 or BSD

License: AGPL-3+
 Affero's terms.

License: MPL-2.0
 Mozilla's terms.
"""


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Puts packages' files under a stand-in for `/`, on a machine that can fetch nothing."""

    def install(files, encoding="utf-8"):
        for name, text in files.items():
            (file := tmp_path / "usr/share" / name).parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding=encoding)

    monkeypatch.setattr(lexicon, "SYSTEM_ROOT", tmp_path)
    monkeypatch.setattr(debian, "has_apt", lambda: False)
    monkeypatch.setenv("WORDKILN_CACHE", str(tmp_path / "cache"))
    return install


@pytest.fixture
def french(install, tmp_path):
    """The lexicon of a user's French, made of these stems."""

    def french(stems, settings=""):
        install({"hunspell/fr_FR.dic": "\n".join(["1", *stems.split(), ""])})
        install({"hunspell/fr_FR.aff": AFFIXES, "doc/spell/copyright": LIBREOFFICE})
        file = tmp_path / "fr.yaml"
        file.write_text(f"lexicon: {{package: spell, hunspell: fr_FR, {settings}}}", "utf-8")
        return find_lexicon(read_language(file))

    return french


@pytest.mark.parametrize("encoding", ["utf-8", "latin-1"])
def test_a_command_with_no_words_gets_the_lexicon(install, encoding):
    install({"dict/xx": "Åsa\nkråka\nkm\ngräs\n", "doc/wxx/copyright": "© Åsa"}, encoding)
    assert find_lexicon(OTHER).notices.endswith("\n© Åsa\n")
    table = DICTIONARY.read(default_dictionary("standard", OTHER), "word", "source")
    assert table == {"word": ["gräs", "kråka"], "source": ["lexicon", "lexicon"]}


def test_a_hunspell_dictionary_is_inflected_and_keeps_its_capitals(french):
    assert french("Paris arbre/SL arbre").text.split() == ["Paris", "arbre", "arbres"]


def test_a_ligature_may_be_written_out_too(french):
    found = french("cœur/S", "also_written: {œ: oe}")
    assert found.text.split() == ["cœur", "cœurs", "coeur", "coeurs"]


def test_a_bound_drops_only_long_inflections_that_nobody_uses(french, monkeypatch):
    monkeypatch.setattr(lexicon, "BATCH", 4)
    found = french("maison/S zqz/S zqzqz/S", "longest_rare: 4")
    assert found.text.split() == ["maison", "maisons", "zqz", "zqzqz", "zqzs"]


def test_a_second_list_adds_words_but_no_names_in_lower_case(french, install):
    install({"dict/more": "arbre\nparis\nzut\n", "doc/wmore/copyright": "© Max"})
    found = french("Paris arbre", "plus: {package: wmore, file: more, licence: MIT}")
    assert found.text.split() == ["Paris", "arbre", "zut"]
    assert "Words from Debian's wmore, licence: MIT.\n\n© Max" in found.notices


def test_the_notices_are_not_those_of_other_languages(french):
    notices = french("arbre", "licence: MPL-2.0").notices
    assert all(text in notices for text in ("Zoé", "Mozilla's terms"))
    assert "GPL" not in notices


@pytest.mark.parametrize("settings", ["file: french", "licence: '*/ x'", "longest_rare: 0"])
def test_a_lexicon_that_makes_no_sense_is_refused(french, settings):
    with pytest.raises(UserError, match=r"fr\.yaml: lexicon"):
        french("arbre", settings)


def test_where_nouns_have_capitals_only_acronyms_are_dropped():
    language = replace(OTHER, capital_nouns=True)
    source = lexicon_source(["Bär", "ABC", "kAm", "arg"])
    rules = Filter(language.alphabet, language=language)
    assert build_dictionary("mine", [source], rules).words == ["arg", "bär"]


@pytest.mark.parametrize(
    ("language", "message"),
    [
        (replace(OTHER, lexicon=None), "no general word list of Other"),
        (load_language("sv"), "install hunspell-sv"),
    ],
)
def test_a_missing_lexicon_says_what_to_do(install, language, message):
    with pytest.raises(UserError, match=f"{message}.*--words FILE"):
        default_dictionary("standard", language)


def test_a_language_with_no_lexicon_is_not_asked_for_one(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages/xx.yaml").write_text("{name: Other, alphabet: abc}")
    with pytest.raises(UserError, match="no general word list of Other"):
        load_settings({"dictionaries": {"mine": {"language": "xx", "lexicon": True}}})
    taken = large_list({"game": "anagram", "accept": ["auto"]}, {"language": "xx", "scowl": None})
    assert not taken["lexicon"]


@pytest.mark.slow
def test_debians_swedish_which_is_not_in_utf_8():
    if not debian.has_apt():
        pytest.skip("the lexicons are Debian's packages")
    swedish = replace(OTHER, lexicon={"package": "wswedish", "file": "swedish"})
    found = find_lexicon(swedish)
    assert {"smörgås", "räka"} <= set(found.text.splitlines())
    assert "which name the GNU General Public License" in found.notices
