"""One self-contained page that runs the real hex on a simulated chip."""

import base64
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from markupsafe import Markup, escape

from wordkiln.core.bundle import bundled
from wordkiln.core.errors import suggest
from wordkiln.core.pages import render_page
from wordkiln.core.yaml_text import read_shipped_yaml
from wordkiln.library.targets.bench.programs import flash_image
from wordkiln.stages.firmware.display.font import capitals_by_glyph
from wordkiln.stages.firmware.display.lettering import display_texts, text_error
from wordkiln.words.language import NO_LANGUAGE, Language
from wordkiln.words.licences import joined, stated_in

PRINTED_ON_THE_SHIELD = {"red": "Right", "green": "Select"}
PLACEHOLDER = re.compile(r"\{(\w+)\}")
BUTTONS = ("red", "green")
"""Texts that any other may use as placeholders."""


def play_page(
    hex_text: str,
    size: Mapping[str, Any],
    dictionary: str,
    avr8js: str,
    language: Language = NO_LANGUAGE,
    notices: Sequence[Path] = (),
) -> str:
    """`size` is from size.json, `avr8js` is the simulator's script, and `notices` the words'."""
    image = flash_image(hex_text)
    texts = page_texts(language)
    if size["kit"] == "keypad_shield":
        texts |= PRINTED_ON_THE_SHIELD
    buttons = {key: texts[key] for key in BUTTONS}
    firmware = {
        "game": size["game"],
        "kit": size["kit"],
        "flash": base64.b64encode(image).decode(),
        "dictionary": dictionary,
        "letters": {
            ",".join(map(str, glyph)): capital
            for glyph, capital in sorted(capitals_by_glyph().items())
            if glyph in image
        },
        "labels": {key: "".join(cells) for key, cells in display_texts(language).items()},
        "texts": {key: filled_in(text, buttons) for key, text in texts.items()},
        "playsAs": language.plays_as,
        "casing": "tr" if "ı" in language.alphabet else "en",
    }
    tag = page_language(language)
    marked_up = {
        **{key: Markup("<b>{}</b>").format(name) for key, name in buttons.items()},
        "dictionary": Markup("<i>{}</i>").format(dictionary),
        "codec": Markup("<code>{}</code>").format(size["codec"]),
        "words": _grouped(size["words"], tag),
        "bytes": _grouped(size["flash_bytes"], tag),
        "limit": _grouped(size["flash_limit"], tag),
    }
    html = {key: Markup(filled_in(escape(text), marked_up)) for key, text in texts.items()}
    return render_page(
        bundled("web/handheld") / f"{size['game']}.html",
        {"language": tag, "text": html, "firmware": firmware}
        | {"licences": stated_in(notices), "notices": joined(notices)},
        packages={"avr8js": f"{avr8js}export default avr8js;\n"},
    )


def _grouped(number: int, tag: str) -> str:
    """Most languages would read a comma as the decimal point."""
    return f"{number:,}".replace(",", "," if tag.partition("-")[0] == "en" else "\u202f")


def page_texts(language: Language) -> dict[str, str]:
    """The language file's `page:`, else a translation, else English. Placeholders stay in them."""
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
