"""A dictionary's language, from its settings to its words and messages."""

from dataclasses import replace

import polars as pl
import pytest
import yaml

from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import load_settings
from wordkiln.stages.dictionaries.remedies import (
    REMEDIES,
    checked_dictionary,
    warn_of_blocked,
    warn_of_heavy_losses,
)
from wordkiln.stages.firmware.anagram.game import never_to_show
from wordkiln.words.dictionary import Source, build_dictionary, gaps
from wordkiln.words.filter import Filter
from wordkiln.words.language import Language, load_language
from wordkiln.words.licences import notices
from wordkiln.words.read.entry import Entry

OTHER = Language("xx", "Other", letters="abc")


def rules_of(name="mine", **given):
    given = {"files": ["w.txt"], **given}
    settings = load_settings({"dictionaries": {name: given}})["dictionaries"][name]
    settings["language"] = load_language(settings["language"])
    return Filter(**{key: settings[key] for key in Filter.__dataclass_fields__})


def source(texts, scowl_size=None):
    entries = [Entry(text, line, None, scowl_size) for line, text in enumerate(texts.split(), 1)]
    return Source("w.txt", entries)


def build(texts, name="mine", scowl_size=None, **given):
    return build_dictionary(name, [source(texts, scowl_size)], rules_of(name, **given))


def reasons(dictionary):
    return {row.entry: row.reason for row in dictionary.dropped}


def test_the_built_ins_fold_scowls_accents_and_drop_its_abbreviations():
    dictionary = build("café cwm dkl kcal nth psst rhythm", "standard", 50)
    assert dictionary.words == ["cafe", "cwm", "nth", "psst", "rhythm"]
    assert reasons(dictionary) == {"dkl": "abbreviation", "kcal": "abbreviation"}
    assert dictionary.origins["cafe"].lemma == "cafe"


def test_a_users_list_beside_a_built_in_is_neither_folded_nor_judged():
    assert build("får kb", "standard").words == ["kb"]


def test_with_no_language_scowl_is_taken_as_it_is():
    dictionary = build("café kb", scowl_size=50, scowl={})
    assert dictionary.words == ["kb"]
    assert dictionary.origins["kb"].zipf is dictionary.origins["kb"].lemma is None


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"accents": "drop"}, ["tit"]),
        ({"alphabet": "acefinpté"}, ["café", "tit"]),
        ({"accents": "fold"}, ["cafe", "pinata", "tit"]),
    ],
)
def test_a_setting_outranks_the_language(given, words):
    assert build("café piñata tit", "standard", 50, blocklist="no", **given).words == words


def test_the_level_for_children_is_conundrums_and_reaches_its_scrambles():
    words = "erections secretion shitheads"
    assert build(words, "conundrum").words == ["secretion"]
    assert build(words, "conundrum", blocklist=True).words == ["erections", "secretion"]
    assert "erections" in never_to_show(rules_of("conundrum"))
    milder = never_to_show(rules_of("conundrum", blocklist=False))
    assert ("shitheads" in milder, "erections" in milder) == (True, False)


def test_another_language_has_its_own_blocklist_and_never_the_english():
    german = load_language("de")
    unrated = Language("xx", "Other", letters=german.letters, blocklist=("arsch*",))
    rules = Filter(unrated.alphabet, accents="fold", blocklist="children", language=unrated)
    dictionary = build_dictionary("mine", [source("dick Arschgeige Barsch")], rules)
    assert dictionary.words == ["barsch", "dick"]
    assert "dick" not in never_to_show(rules)


def test_base_forms_and_commonness():
    dictionary = build("puppy puppies byte Bytes", language="en", base_forms=True, min_zipf=3.5)
    assert dictionary.words == ["puppy"]
    assert reasons(dictionary) == {"puppies": "inflected", "byte": "rare", "Bytes": "inflected"}


def test_words_need_not_be_judged_unless_a_filter_asks():
    def origins(**given):
        rules = rules_of(language="en", **given)
        return build_dictionary("mine", [source("mice mouse")], rules, judges=False).origins

    mice = origins()["mice"]
    assert (mice.zipf > 3, mice.lemma, mice.unfair) == (True, None, "unjudged")
    assert list(origins(base_forms=True)) == list(origins(fair=True)) == ["mouse"]


def test_a_folded_word_is_rated_by_its_real_spelling():
    plain = {"alphabet": "abcdefghijklmnopqrstuvwxyz", "accents": "fold"}
    (folded,) = build("élèves", language="fr", **plain).origins.values()
    (whole,) = build("élèves", language="fr").origins.values()
    assert (folded.zipf, folded.lemma, whole.lemma) == (whole.zipf, "eleve", "élève")


def test_final_sigma_and_the_persian_joiner_need_no_setting():
    assert build("ΚΟΣΜΟΣ", alphabet="κμοσ").words == ["κοσμος"]
    assert build("می\u200cروم", alphabet="میرو").words == ["می\u200cروم"]


def test_an_entry_with_no_letter_is_not_a_word():
    assert reasons(build("a-b ---", alphabet="ab-")) == {"---": "not_letters"}


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"language": "spanish"}, r"mine\.language: There is no language 'spanish'"),
        ({"base_forms": True}, r"mine\.base_forms: needs a language"),
        ({"min_zipf": 3}, r"mine\.min_zipf: needs a language"),
        ({"lexicon": True}, r"mine\.lexicon: needs a language"),
        ({"language": "de", "scowl": {}}, "English, not German"),
        ({"blocklist": "kids"}, "Choose from: true, false, children"),
    ],
)
def test_a_bad_setting_is_named(given, message):
    with pytest.raises(UserError, match=message):
        rules_of(**given)


def test_the_english_lexicon_is_scowl():
    given = {"dictionaries": {"mine": {"language": "EN", "lexicon": True}}}
    dictionaries = load_settings(given)["dictionaries"]
    assert dictionaries["mine"] == dictionaries["standard"]


@pytest.mark.parametrize("setting", [{"base_forms": True}, {"min_zipf": 2}])
def test_a_filter_by_what_the_language_lacks_is_refused(setting):
    with pytest.raises(UserError, match=rf"mine\.{next(iter(setting))}: .* for Other"):
        checked_dictionary("mine", [source("ab")], Filter(language=OTHER, **setting))


# By its reason: an entry, the settings that drop it, and the change that its remedy asks for.
WAYS_TO_KEEP = {
    "outside_alphabet": ("año", {}, {"language": "es"}),
    "apostrophe": ("don't", {}, {"phrases": True}),
    "not_letters": ("x-ray", {}, {"phrases": True}),
    "too_short": ("a", {}, {"min_length": 1}),
    "too_long": ("lynx", {"max_length": 3}, {"max_length": 64}),
    "blocklist": ("shit", {}, {"blocklist": False}),
    "inflected": ("mice", {"language": "en", "base_forms": True}, {"base_forms": False}),
    "rare": ("vole", {"language": "en", "min_zipf": 5}, {"min_zipf": 2}),
    "unfair_inflected": ("mice", {"language": "en", "fair": True}, {"fair": False}),
}


@pytest.mark.parametrize("reason", WAYS_TO_KEEP)
def test_the_remedy_for_an_empty_dictionary_gives_its_word(reason):
    word, given, change = WAYS_TO_KEEP[reason]
    with pytest.raises(UserError, match=f"dropped as {reason},.*`{next(iter(change))}"):
        checked_dictionary("mine", [source(word)], rules_of(**given))
    assert build(word, **given | change).words == [word]


def test_each_remedy_that_names_a_setting_is_followed():
    naming = {remedy for remedy in REMEDIES.values() if "`" in remedy} - {REMEDIES["excluded"]}
    assert naming == {REMEDIES[reason] for reason in WAYS_TO_KEEP}


def test_a_blocked_word_of_the_users_is_named_though_little_is_lost(caplog):
    texts = "ant bee cat dog eel shit fox gnu hen jay owl"
    warn_of_blocked("mine", build(texts), source(texts))
    assert "leaves out 'shit' (line 6), as rude. `blocklist: true`" in caplog.text


def test_what_a_language_lacks_is_said_and_not_credited():
    said = " ".join(gaps(Filter(language=OTHER)))
    assert all(
        f"no {data} for Other" in said for data in ("word frequencies", "base forms", "blocklist")
    )
    assert "wordfreq" not in notices(OTHER, [])
    assert not list(gaps(rules_of(language="es", blocklist="children")))
    one_level = Filter(blocklist="children", language=replace(OTHER, blocklist=("darn",)))
    assert "no level for children" in list(gaps(one_level))[-1]


def warning_for(texts, caplog, **given):
    warn_of_heavy_losses("mine", build(texts, **given), source(texts), rules_of(**given))
    return caplog.text


def test_losing_over_a_tenth_of_a_list_is_warned_of(caplog):
    assert not warning_for("casa " * 9 + "niño", caplog)
    warning = warning_for("casa " * 9 + "niño águila cañón árbol yo-yo", caplog)
    assert "w.txt: dictionaries.mine drops 5 of its 14 entries" in warning
    assert "4 as outside_alphabet, such as 'niño', 'águila', 'cañón'. " in warning
    assert "`language: es`" in warning


def test_the_alphabet_that_a_warning_gives_keeps_the_words(caplog):
    texts = "cat yo-yo"
    setting = yaml.safe_load(warning_for(texts, caplog).split("`")[1])
    assert build(texts, **setting).words == texts.split()


@pytest.mark.slow
def test_a_lexicon_joins_a_list_with_its_notices(project):
    project.write("languages/es.yaml", "lexicon: {package: wspanish, file: spanish}")
    project.write("w.csv", "Semana,Palabra,Inglés\n1,Wifi,wifi\n1,Cañón,canyon\n")
    files = [{"path": "w.csv", "column": "Palabra"}]
    project.configure(dictionaries={"mine": {"language": "es", "files": files, "lexicon": True}})
    project.run("results/dictionaries/mine.txt")
    table = pl.read_parquet(project.results / "dictionaries/mine.parquet")
    sources = dict(table.select("word", "source").rows())
    assert [sources[word] for word in ("wifi", "cañón", "águila")] == ["w.csv", "w.csv", "lexicon"]
    assert "mierda" not in sources
    text = (project.results / "dictionaries/mine/notices.txt").read_text(encoding="utf-8")
    assert (project.results / "lexicons/es/notices.txt").read_text(encoding="utf-8") in text
    assert all(name in text for name in ("SUBTLEX", "simplemma"))
