"""Whose data a dictionary holds, and what its language lacks."""

from collections.abc import Iterator

from wordkiln.core.bundle import bundled
from wordkiln.words.blocklist import takes_english_list
from wordkiln.words.filter import Filter
from wordkiln.words.usage import has_lemmas, has_zipfs


def gaps(rules: Filter) -> Iterator[str]:
    language = rules.language
    if not language.code:
        return
    if not has_zipfs(language):
        yield f"There are no word frequencies for {language.name}, so zipf is null."
    if not has_lemmas(language):
        yield f"There are no base forms for {language.name}, so lemma is null."
    if not rules.blocklist or takes_english_list(language):
        return
    if not language.blocklist:
        yield f"There is no blocklist for {language.name}, so no word is left out as offensive."
    elif rules.blocklist == "children":
        yield (
            f"The blocklist for {language.name} has no level for children, so only slurs and "
            "obscenities are left out."
        )


def notices(rules: Filter, of_word_lists: list[str]) -> str:
    """The text to pass on with a dictionary. `of_word_lists` are SCOWL's and the lexicon's."""
    files = []
    if has_zipfs(rules.language):
        files.append(bundled("resources/wordfreq-notices.txt"))
    if has_lemmas(rules.language):
        files.append(bundled("resources/simplemma-notices.txt"))
    parts = [*of_word_lists, *(file.read_text(encoding="utf-8") for file in files)]
    return f"\n{'=' * 79}\n\n".join(parts) or "This dictionary holds only the words of its files.\n"
