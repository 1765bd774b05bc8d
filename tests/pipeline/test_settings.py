from dataclasses import asdict

import pytest
import yaml

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import UserError
from wordkiln.pipeline.settings import load_settings, read_config, with_folder_config
from wordkiln.stages.catalog import STAGES
from wordkiln.words.default import STANDARD_SCOWL
from wordkiln.words.filter import Filter


@pytest.fixture
def load(tmp_path):
    def loaded(text, encoding="utf-8"):
        (tmp_path / "config.yaml").write_text(text, encoding=encoding)
        return load_settings(read_config(tmp_path / "config.yaml"))

    return loaded


def test_the_starter_config_shows_every_default():
    defaults = load_settings({})
    shown = yaml.safe_load(bundled("config.yaml").read_text(encoding="utf-8"))
    assert load_settings(shown) == defaults
    assert shown.keys() == defaults.keys()
    assert shown["dictionaries"]["standard"].keys() == defaults["dictionaries"]["standard"].keys()
    for stage in STAGES.keys() - {"dictionaries"}:
        assert shown[stage] == defaults[stage]


def test_the_commands_fall_back_on_the_same_standard_dictionary():
    standard = load_settings({})["dictionaries"]["standard"]
    assert standard["scowl"] == STANDARD_SCOWL
    assert (asdict(Filter(accents="fold_scowl")) | {"language": "en"}).items() <= standard.items()


def test_loading_twice_changes_nothing(load):
    """A cluster job is handed settings that were loaded already."""
    settings = load("dictionaries: {enable: null, mine: {files: w.txt}}\nhangman: null")
    assert load_settings(settings)["dictionaries"]["enable"] is None
    assert load_settings(settings) == settings


def test_a_new_dictionary_has_no_scowl_and_a_built_in_keeps_its_own(load):
    dictionaries = load("dictionaries: {mine: {files: [w.txt]}, conundrum: {scowl: {size: 70}}}")[
        "dictionaries"
    ]
    assert dictionaries["mine"]["scowl"] is None
    assert dictionaries["mine"]["min_length"] == 2
    assert dictionaries["conundrum"]["scowl"]["spellings"] == ["british"]
    assert dictionaries["conundrum"]["max_length"] == 9


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("hangman: {lives: '7'}", "hangman: {lives: 7}"),
        ("hangman:\r\n\tlives: 7\r\n", "hangman: {lives: 7}"),
        ("hangman: off", "hangman: null"),
        ("hangman: true", ""),
        ("dictionaries:", ""),
        ("firmware: {board: Nano}", "firmware: {board: nano}"),
        ("hangman: {dictionaries: conundrum}", "hangman: {dictionaries: [conundrum]}"),
        (
            "dictionaries: {standard: {blocklist: No}}",
            "dictionaries: {standard: {blocklist: false}}",
        ),
        ("dictionaries: {enable: {alphabet: 'A, B, a'}}", "dictionaries: {enable: {alphabet: ab}}"),
        ("dictionaries: {enable: {alphabet: [N, y]}}", "dictionaries: {enable: {alphabet: ny}}"),
    ],
)
def test_settings_as_people_type_them(load, typed, clean):
    assert load(typed, "utf-16") == load(clean)


def test_text_that_yaml_would_take_for_something_else(load):
    settings = load(
        "dictionaries: {2024: {files: [010]}}\nruzzle: {language: no, dictionary: 2024}"
    )
    assert settings["ruzzle"]["language"] == "no"
    assert settings["dictionaries"]["2024"]["files"] == ["010"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("firmwar: {}", "firmwar: is not a setting. Did you mean 'firmware'"),
        ("dictionaries: {standard: {min_len: 3}}", "standard.min_len.*'min_length'"),
        ("hangman: {lives: many}", 'hangman.lives: should be a whole number, not "many"'),
        ("hangman: {lives: 0}", "hangman.lives: should be at least 1"),
        ("firmware: {board: mega}", "firmware.board.*uno"),
        ("firmware: {dictionary: standart}", "firmware.dictionary.*'standard'"),
        ("dictionaries: {mine: {}}", "mine: has nothing to take words from"),
        ("dictionaries: {../up: {files: w.txt}}", "becomes a file's"),
        ("dictionaries: {conundrum: {min_length: 10}}", "more than max_length"),
        ("dictionaries: {standard: {alphabet: a-z}}", "no ranges"),
        ("dictionaries: {standard: {alphabet: []}}", "has no letters"),
        ("dictionaries: {mine: {files: w.txt, fair: true}}", "mine.fair: needs a language"),
        ("dictionaries: {mine: {files: {url: 'http://127.0.0.1/w'}}}", r"files\[0\].*sha256"),
        ("dictionaries: {mine: {files: {encoding: cp1250}}}", r"files\[0\].*Give a `path`"),
        ("dictionaries: {mine: {exclude: {path: w, encodng: x}}}", "Did you mean 'encoding'"),
        ("hangman: {}\nhangman: null", "line 2: 'hangman' is given twice"),
        ("hangman:\n  lives: 6\n opening: e", "line 3: is not valid YAML"),
        ("hangman:null", "space after each colon"),
        ("pathvars: {result: out}", "pathvars.result: is not a setting. Did you mean 'results'"),
        ("pathvars: {log: out}", "pathvars.log: is not a setting. Did you mean 'logs'"),
        ("pathvars: &loop [*loop]", "over the limit"),
    ],
)
def test_mistakes_name_the_key_and_the_cause(load, text, message):
    with pytest.raises(UserError, match=message):
        load(text)


@pytest.mark.parametrize("entries", [["firmware.board=nano"], ["hangman=null", "results/x.txt"]])
def test_a_malformed_override_is_a_plain_error(project, entries):
    failed = project.run("--config", *entries, "--dry-run", check=False)
    assert failed.returncode == 1
    assert failed.stdout.startswith(f"Error: --config: '{entries[-1]}' is not KEY=VALUE.")


def test_pathvars_that_move_nothing_are_pointed_out(load, caplog):
    load("pathvars: {base: out, results: <base>/made, resources: data, output: out}")
    assert [message.partition(":")[0] for message in caplog.messages] == [
        "pathvars.resources",
        "pathvars.output",
    ]


@pytest.mark.parametrize("name", ["config.yml", "Config.YAML", "config.yaml.txt"])
def test_settings_under_a_name_like_the_right_one(tmp_path, monkeypatch, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / name).write_text("hangman: null")
    assert with_folder_config({}) == {"hangman": None}
    (tmp_path / "config.yaml").write_text("pacman: null")
    with pytest.raises(UserError, match="both hold settings"):
        with_folder_config({})
    for foreign in ("theme: another program's", "dictionary: en", "- a\n- b", "a: !ENV x"):
        (tmp_path / name).write_text(foreign)
        assert with_folder_config({}) == {"pacman": None}


def test_an_empty_heading_of_dictionaries_gives_the_default_ones():
    assert load_settings({"dictionaries": None}) == load_settings({})
