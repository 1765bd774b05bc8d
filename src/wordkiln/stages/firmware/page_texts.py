"""The play page's words: the language file's `page:`, else a built-in translation, else English."""

import re
from collections.abc import Mapping

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import suggest
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.stages.firmware.display.texts import text_error
from wordkiln.words.language import Language

PLACEHOLDER = re.compile(r"\{(\w+)\}")
BUTTONS = ("red", "green")
"""Texts that any other may use as placeholders."""


def page_texts(language: Language) -> dict[str, str]:
    """With their placeholders still in them."""
    english, own = _built_in("en"), _own_texts(language)
    for key, text in own.items():
        if problem := _problem(key, text, english):
            raise text_error(language, f"page.{key}", problem)
    return english | own


def page_language(language: Language) -> str:
    """The tag for `<html lang>`, which picks a screen reader's voice, so it follows the texts."""
    return language.code.replace("_", "-") if _own_texts(language) else "en"


def filled_in(text: str, values: Mapping[str, str]) -> str:
    """A placeholder with no value stays."""
    return PLACEHOLDER.sub(lambda found: values.get(found[1], found[0]), text)


def _own_texts(language: Language) -> dict[str, str]:
    return _built_in(language.base_code) | language.page


def _built_in(code: str) -> dict[str, str]:
    path = bundled("resources/page") / f"{code}.yaml"
    return read_shipped_yaml(path) if path.is_file() else {}


def _problem(key: str, text: str, english: Mapping[str, str]) -> str | None:
    if key not in english:
        return f"is not one of the page's texts. {suggest(key, english)}"
    needed = set(PLACEHOLDER.findall(english[key])) - set(BUTTONS)
    allowed = needed if key in BUTTONS else needed.union(BUTTONS)
    used = set(PLACEHOLDER.findall(text))
    example = f'In English it is "{english[key]}"'
    if re.search("[{}]", PLACEHOLDER.sub("", text)):
        return f"has a brace that is not part of a placeholder. Remove it. {example}"
    if unknown := used - allowed:
        return f"cannot use {{{min(unknown)}}}. Leave placeholders untranslated. {example}"
    if missing := needed - used:
        return f"lacks {{{min(missing)}}}. Add it. {example}"
    return None
