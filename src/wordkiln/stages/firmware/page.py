"""One self-contained page that runs the real hex on a simulated chip."""

import base64
from collections.abc import Mapping
from typing import Any

from markupsafe import Markup, escape

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.library.targets.bench.programs import flash_image
from wordkiln.stages.firmware.display.font import capitals_by_glyph
from wordkiln.stages.firmware.display.texts import display_texts
from wordkiln.stages.firmware.page_texts import BUTTONS, filled_in, page_language, page_texts
from wordkiln.words.language import NO_LANGUAGE, Language

PRINTED_ON_THE_SHIELD = {"red": "Right", "green": "Select"}


def play_page(
    game: str,
    hex_text: str,
    size: Mapping[str, Any],
    dictionary: str,
    avr8js: str,
    language: Language = NO_LANGUAGE,
) -> str:
    """`size` is what size.json holds, and `avr8js` is the simulator's script."""
    image = flash_image(hex_text)
    texts = page_texts(language)
    if size["kit"] == "keypad_shield":
        texts |= PRINTED_ON_THE_SHIELD
    buttons = {key: texts[key] for key in BUTTONS}
    firmware = {
        "game": game,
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
        bundled("web/handheld") / f"{game}.html",
        {"language": tag, "text": html, "firmware": firmware},
        packages={"avr8js": f"{avr8js}export default avr8js;\n"},
    )


def _grouped(number: int, tag: str) -> str:
    """Most languages would read a comma as the decimal point."""
    return f"{number:,}".replace(",", "," if tag.partition("-")[0] == "en" else "\u202f")
