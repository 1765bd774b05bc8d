"""A reader's questions about words, put to the report in Chromium."""

import functools
import io
import json
import re

import pandas as pd
import pytest

from tests.accessibility import serious_faults
from tests.report.measures import phone_faults
from wordkiln.stages.dictionaries import command
from wordkiln.words.queries import why

pytestmark = pytest.mark.slow

CLIPBOARD = ["clipboard-read", "clipboard-write"]
CLASS = ["año", "árbol", "cañón", "casa", "gato", "luna", "mesa", "niño", "ñu", "oso", "pan", "sol"]
ODD = ["=sum", "-ing", "@home", 'a"b', "<b>", "cat", "bat", "hat"]
PHRASES = ["sea lion", "x-ray", "don't", "sex toy", "house", "houses", "zyzzyva"]
WELSH = ["llan", "lôn", "allan", "chwech", "llan ddu", "tal"]
WELSH_LETTERS = "a b c ch d dd e h l ll n o t u w"


@pytest.fixture(scope="module")
def lists(make_project):
    """A class's Spanish words, and a list with no language whose alphabet is full of signs.

    Two more lists have phrases, and one of them has letters of two characters.
    """
    project = make_project()
    clase = project.write("clase.txt", "\n".join([*CLASS, "Niño", "uno2", "perro"]))
    project.write("fuera.txt", "perro\n")
    project.write("odd.json", json.dumps([*ODD, "café"]))
    project.write("phrases.txt", "\n".join(PHRASES))
    project.write("cymraeg.txt", "\n".join([*WELSH, "llo"]))
    project.write("languages/cy.yaml", f"alphabet: {WELSH_LETTERS}\nsame_letter: {{o: ô}}\n")
    alphabet = 'abcefghimnostux=-@"<>'
    project.configure(
        dictionaries={
            "standard": None,
            "conundrum": None,
            "clase": {"language": "es", "files": [str(clase)], "exclude": ["fuera.txt"]},
            "odd": {"files": ["odd.json"], "alphabet": alphabet},
            "phrases": {"language": "en", "files": ["phrases.txt"], "phrases": True},
            "cymraeg": {
                "language": "cy",
                "files": ["cymraeg.txt"],
                "phrases": True,
                "min_length": 3,
            },
        },
        hangman={"dictionaries": ["clase"], "games": 10},
    )
    project.run()
    return project


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def shown(part):
    return part.locator(".words-table tbody th").all_inner_texts()


def copied(part, button):
    part.get_by_role("button", name=button).click()
    part.get_by_text("Copied").wait_for()
    return part.page.evaluate("navigator.clipboard.readText()")


def saved(part):
    with part.page.expect_download() as download:
        part.get_by_role("button", name="Save as CSV").click()
    return download.value.path().read_bytes()


def asked(part, word):
    """The paragraphs of the answer."""
    part.get_by_label("A word", exact=True).fill(word)
    part.locator("output[aria-busy=false]").wait_for()
    return part.locator("output span").all_inner_texts()


@pytest.fixture
def command_says(monkeypatch, capsys):
    """The reason and the text of `wordkiln words --why`, which here reads SCOWL only once."""
    first_lists, find_scowl = why.first_lists, why.find_scowl
    index = functools.cache(lambda: first_lists(find_scowl(names=why.ANY_LIST)))
    monkeypatch.setattr(why, "find_scowl", lambda names: None)
    monkeypatch.setattr(why, "first_lists", lambda _: index())

    def command_says(project, dictionary, word):
        monkeypatch.chdir(project.folder)
        command.main(["--dictionary", dictionary, f"--why={word}", "--json"])
        (answer,) = json.loads(capsys.readouterr().out)
        return answer["reason"], answer["explanation"].replace("`", "")

    return command_says


@pytest.fixture
def command_finds(lists, monkeypatch, capsys):
    """The words of `wordkiln words --pattern`."""

    def command_finds(dictionary, pattern):
        language = lists.settings["dictionaries"][dictionary]["language"]
        question = [f"--language={language}", f"--pattern={pattern}"]
        monkeypatch.chdir(lists.folder)
        command.main(["--dictionary", dictionary, *question, "--json"])
        return sorted(match["word"] for match in json.loads(capsys.readouterr().out))

    return command_finds


def test_twenty_hard_but_familiar_words_of_5_to_7_letters(built_sample, open_page):
    results = built_sample.results
    words = pd.read_parquet(results / "dictionaries/standard.parquet")
    words = words.merge(pd.read_parquet(results / "hangman/standard/difficulty.parquet"))
    words = words.sort_values("mean_misses", ascending=False, kind="stable")
    familiar = words[words.length.between(5, 7) & (words.zipf >= 3)]
    wanted = familiar[familiar.tier == "hard"].head(20)
    assert len(wanted) == 20

    page = open_page(results / "index.html", width=320, permissions=CLIPBOARD)
    part = section(page, "Hangman: standard")
    part.get_by_label("Only words fit for children").uncheck()
    part.get_by_label("Letters, at least").fill("5")
    part.get_by_label("Letters, at most").fill("7")
    part.get_by_label("Difficulty").select_option(label="Hard")
    part.get_by_label("How familiar").select_option(label="Familiar")
    assert shown(part) == list(wanted.word)
    assert copied(part, "Copy the words").splitlines() == list(wanted.word)
    for text, separator in ((saved(part).decode(), ","), (copied(part, "Copy the table"), "\t")):
        table = pd.read_csv(io.StringIO(text), sep=separator)
        assert table[["Word", "Letters", "Misses", "Zipf"]].to_numpy().tolist() == (
            wanted[["word", "length", "mean_misses", "zipf"]].to_numpy().tolist()
        )
        assert list(table.Wins) == [f"{share:.1%}" for share in wanted.win_rate]
        assert list(table.Wins) == part.locator(".words-table td:has-text('%')").all_inner_texts()

    part.get_by_label("Difficulty").select_option(label="Hard for its length")
    part.get_by_label("Base forms only").check()
    part.get_by_label("Pattern").fill("*R?*e*")
    part.get_by_label("How many").fill("")
    part.get_by_role("button", name="Word", exact=True).press("Enter")
    wanted = familiar[(familiar.tier_in_length == "hard") & (familiar.lemma == familiar.word)]
    assert shown(part) == sorted(wanted.word[wanted.word.str.contains("r.+e")]) != []
    assert part.locator("[aria-sort=ascending]").inner_text() == "Word"

    word = words.iloc[0]
    verdict = asked(part, word.word.upper())[0]
    assert verdict.startswith(f"Hard: {word.mean_misses:.1f} misses on average")


def test_words_unfit_for_children_are_not_listed_unasked(report):
    part = section(report, "Hangman: standard")
    part.get_by_label("Pattern").fill("sex")
    assert shown(part) == []
    assert "leaves out 1 as unfit for children" in part.get_by_role("status").first.inner_text()
    part.get_by_label("Only words fit for children").uncheck()
    assert shown(part) == ["sex"]


def test_a_word_is_found_as_it_is_pasted(report):
    part = section(report, "Hangman: standard")
    for pattern in ("wôrdkiln", "WO\u0301RD?ÏL*"):
        part.get_by_label("Pattern").fill(pattern)
        assert shown(part) == ["wordkiln"]
    answer = asked(part, "kiln")
    for typed in (
        "kiln.",
        '"kiln"',
        "“Kiln,”",
        "'kiln'.",
        "‘kiln!’",
        "(kiln)",
        "¿kiln?",
        "« kiln »",
    ):
        assert asked(part, typed) == answer, typed
    assert asked(part, "kilns'")[0].startswith("kilns' is not in")
    assert asked(part, "...")[0].startswith("... is not in")


def test_a_number_that_cannot_be_meant_gets_a_hint(report):
    table = report.locator("#words-standard")
    status, wrong = table.get_by_role("status"), table.locator("label:has([aria-invalid=true])")
    table.get_by_label("Letters, at least").fill("7")
    table.get_by_label("Letters, at most").fill("5")
    assert status.inner_text().startswith("No word has at least 7 letters and at most 5. Swap")
    assert wrong.inner_text() == "Letters, at most"
    table.get_by_label("Letters, at most").fill("7")
    for count in ("0", "-3", "2.5"):
        table.get_by_label("How many").fill(count)
        assert status.inner_text().startswith("“How many” takes a whole number, 1 or more")
        assert (wrong.inner_text(), shown(table)) == ("How many", [])
    table.get_by_label("How many").fill("2")
    assert (wrong.count(), len(shown(table))) == (0, 2)


def test_the_word_stays_in_view_on_a_phone(report):
    report.set_viewport_size({"width": 320, "height": 800})
    row = report.locator("#words-standard tbody tr").first
    word, last = row.locator("th"), row.locator("td").last
    left = word.bounding_box()["x"]
    assert last.bounding_box()["x"] > 320
    last.scroll_into_view_if_needed()
    assert word.bounding_box()["x"] == left < last.bounding_box()["x"] < 320


def test_why_a_word_is_missing(built_sample, report, command_says):
    dropped = pd.read_parquet(built_sample.results / "dictionaries/conundrum/dropped.parquet")
    blocked = dropped.entry[dropped.reason == "blocklist"].iloc[0]
    assert blocked not in report.content()
    questions = {
        "café": "too_short",
        "naïve": "too_short",  # which SCOWL spells with no accent
        "Paris": "capital",
        blocked: "blocklist",
        "international": "too_long",
        "hexagonal": "scowl_size",
        "color": "spelling",
        "adviser’s": "apostrophe",
        "can't": "apostrophe",
        "grey": "too_short",
        "xiv": "not_a_word",
        "qqqzxqqqz": "unlisted",
        "Beautiful": None,
        "béautiful": None,
    }
    others = list(dropped.entry.sample(10, random_state=0))
    part = section(report, "Dictionary: conundrum")
    for word in [*questions, *others]:
        reason, explanation = command_says(built_sample, "conundrum", word)
        assert reason == questions.get(word, reason), word
        assert asked(part, word)[0] == explanation
    assert asked(part, "zyzzyva")[1] == "Besides, it is too short. Lower min_length."

    for title in ("Dictionary: standard", "Hangman: standard"):
        for word in ("colour", "ambiance", "wordkiln", "gypsy"):
            explanation = command_says(built_sample, "standard", word)[1]
            assert explanation in asked(section(report, title), word)
    assert "blocklist: false" in asked(section(report, "Dictionary: standard"), "gypsy")[1]


@pytest.mark.parametrize(
    "term", ["score", "hard", "SCOWL size", "fewest", "minimax", "greedy", "Zipf", "entropy"]
)
def test_a_term_is_explained_where_it_first_stands(built_sample, term):
    html = (built_sample.results / "index.html").read_text(encoding="utf-8")
    body = re.sub(r"<script.*?</script>|data:[^\"]*", "", html.partition("<body")[2], flags=re.S)
    explanation = re.search(rf"<dt>{term}</dt> <dd>.{{40}}", body, re.I)
    above = body[: body.rindex('<dl class="terms"', 0, explanation.start())]
    # Only the paragraph that the explanation stands under may use it sooner.
    assert not re.search(rf"\b{term}", re.sub("<.*?>", " ", above.rpartition("<p")[0]), re.I)


def test_each_opening_stands_beside_its_own_strategys_misses(built_sample, report):
    folder = built_sample.results / "hangman/standard"
    openings, bounds = (pd.read_parquet(folder / f"{n}.parquet") for n in ("openings", "bounds"))
    assert not bounds.proven.dropna().all()
    for name in ("fewest", "minimax"):
        rows = report.locator("figure", has_text=re.compile(f"{name}: to", re.I)).locator(
            "tbody tr"
        )
        assert rows.count() > 5
        for row, truth in zip(
            rows.all(), bounds[bounds.strategy == name].itertuples(), strict=False
        ):
            length, opening, misses, proven = row.locator("th, td").all_inner_texts()
            letters = openings.query("strategy == @name and length == @truth.length").letter
            mean = f"{truth.total_misses / truth.words:.2f}"
            assert (int(length), opening.split()[:5]) == (truth.length, list(letters[:5]))
            assert misses == (mean if name == "fewest" else str(truth.worst_misses))
            assert (proven == "yes") == truth.proven


def test_a_class_list_in_its_own_language_and_region(lists, open_page, command_says):
    page = open_page(lists.results / "index.html", width=320, locale="es-ES")
    part = section(page, "Hangman: clase")
    part.get_by_label("Order").select_option(label="A to Z")
    assert shown(part) == CLASS
    file = saved(part)
    assert file.startswith(b"\xef\xbb\xbf")
    table = pd.read_csv(io.BytesIO(file), sep=";", decimal=",").set_index("Word")
    truth = pd.read_parquet(lists.results / "dictionaries/clase.parquet").set_index("word")
    assert dict(table.Zipf) == dict(truth.zipf)
    assert table.Wins.str.fullmatch(r"\d+,\d%").all()
    part.get_by_label("Pattern").fill("a*")
    assert shown(part) == ["año", "árbol"]

    made_from = section(page, "Dictionary: clase").inner_text()
    assert "12 words from your file clase.txt. Its language is Spanish." in made_from
    assert re.search(r"Excluded by fuera.txt\s+1\b", made_from)
    assert str(lists.folder) not in page.content()
    for word in ("NIÑO", "nino", "uno2", "perro", "gatos", "òso"):
        assert command_says(lists, "clase", word)[1] in asked(part, word)
    assert not serious_faults(page)
    assert not phone_faults(page)


def matching(part, pattern):
    part.get_by_label("Pattern").fill(pattern)
    return sorted(shown(part))


def test_phrases_and_fair_answers(lists, open_page, command_says, command_finds):
    part = section(open_page(lists.results / "index.html", width=320), "Dictionary: phrases")
    assert sorted(shown(part)) == sorted({*PHRASES} - {"sex toy"})
    patterns = {
        "???????": ["sea lion", "zyzzyva"],
        "se al*": ["sea lion"],
        "????": ["don't", "x-ray"],
        "?\u2013*": ["x-ray"],
        "*’?": ["don't"],
    }
    for pattern, words in patterns.items():
        assert matching(part, pattern) == words == command_finds("phrases", pattern)

    part.get_by_label("Only words fit for children").uncheck()
    part.get_by_label("Fair answers only").check()
    truth = pd.read_parquet(lists.results / "dictionaries/phrases.parquet")
    assert matching(part, "*") == sorted(truth.word[truth.unfair.isna()]) != []
    for word in ("Sea Lion", "house", "houses", "zyzzyva", "sea lions"):
        assert asked(part, word) == [command_says(lists, "phrases", word)[1]]
    assert asked(part, "houses")[0].endswith("It is not a fair answer: it is not a base form.")
    assert asked(part, "“sea  lion.”")[0].startswith("sea lion is in")


def test_a_letter_of_two_characters_counts_once(lists, open_page, command_finds):
    part = section(open_page(lists.results / "index.html"), "Dictionary: cymraeg")
    patterns = {
        "???": ["llan", "lôn", "tal"],
        "l*": ["lôn"],
        "LL*": ["llan", "llan ddu"],
        "l l*": [],
        "?we?": ["chwech"],
    }
    for pattern, words in patterns.items():
        assert matching(part, pattern) == words == command_finds("cymraeg", pattern)
    part.get_by_label("Letters, at least").fill("5")
    assert matching(part, "*") == ["llan ddu"]
    assert "too short" in asked(part, "lle")[1]
    assert part.get_by_label("Fair answers only").count() == 0


def test_a_list_of_signs_with_no_language_stays_text(lists, open_page, command_says):
    part = section(open_page(lists.results / "index.html"), "Dictionary: odd")
    assert sorted(shown(part)) == sorted(ODD)
    assert part.get_by_label("How familiar").count() == part.get_by_label("Base forms").count() == 0
    cells = pd.read_csv(io.BytesIO(saved(part))).Word
    assert set(cells) == {"'=sum", "'-ing", "'@home", *ODD[3:]}
    for word in ("<b>", "<i>{name}", "cafe", "café"):
        assert asked(part, word) == [command_says(lists, "odd", word)[1]]
    part.get_by_label("Pattern").fill("[(\\")
    assert part.get_by_role("status").last.inner_text() == "No word matches."
