"""One self-contained page that runs the real hex on a simulated chip."""

import base64
import hashlib
from collections.abc import Mapping

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from wordkiln.core.bundle import bundled
from wordkiln.targets.avr.intel_hex import flash_image


def play_page(hex_text: str, size: Mapping[str, object], dictionary: str, avr8js: str) -> str:
    """`size` is what size.json holds, and `avr8js` is the simulator's script."""
    pages = Environment(
        loader=FileSystemLoader(bundled("web/handheld")),
        autoescape=True,
        undefined=StrictUndefined,
        keep_trailing_newline=True,
    )
    image = flash_image(hex_text)
    return pages.get_template("play.html").render(
        size=size,
        dictionary=dictionary,
        avr8js=avr8js,
        firmware={
            "kit": size["kit"],
            "flash": base64.b64encode(image).decode(),
            "id": hashlib.sha256(image).hexdigest()[:16],
        },
    )
