"""The spellings that no board, grid or scramble may show."""

from random import Random

from wordkiln.words.language import NO_LANGUAGE, built_in_language, read_language
from wordkiln.words.rude import rude_spellings


def test_spans_are_all_the_rude_slices_of_a_run():
    rude, rng, found = rude_spellings(NO_LANGUAGE), Random(0), 0
    for _ in range(300):
        run = "".join(rng.choices("asstipoe", k=12))
        slices = [(a, b) for a in range(12) for b in range(a + 1, 13) if run[a:b] in rude.spellings]
        assert list(rude.spans(run)) == slices
        assert rude.is_in(run) == bool(slices)
        found += len(slices)
    assert found > 20


def test_words_are_spelled_as_they_are_played_and_stems_stand_for_themselves():
    assert rude_spellings(built_in_language("es")).is_in("xcabronx")
    assert not rude_spellings(built_in_language("es")).is_in("año")
    assert {"arsch", "erschieß", "erschiess"} <= rude_spellings(built_in_language("de")).spellings


def test_a_long_letter_is_one_letter_of_a_run(tmp_path):
    (path := tmp_path / "cy.yaml").write_text("alphabet: [a, c, ch, h, u]\nblocklist: cachu")
    welsh = read_language(path)
    assert list(rude_spellings(welsh).spans(welsh.letters_of("acachu"))) == [(1, 5)]


def test_only_the_very_words_that_were_asked_for_are_exempt():
    rude = rude_spellings(built_in_language("en"), asked=["Gun", "class"])
    assert [rude.is_in(run) for run in ("gun", "guns", "class")] == [False, True, True]
