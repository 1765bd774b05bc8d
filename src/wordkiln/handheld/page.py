"""One self-contained page that runs the real hex on a simulated chip."""

import base64
import hashlib
from collections.abc import Mapping

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.targets.bench.intel_hex import flash_image


def play_page(
    game: str, hex_text: str, size: Mapping[str, object], dictionary: str, avr8js: str
) -> str:
    """`size` is what size.json holds, and `avr8js` is the simulator's script."""
    image = flash_image(hex_text)
    firmware = {
        "kit": size["kit"],
        "flash": base64.b64encode(image).decode(),
        "id": hashlib.sha256(image).hexdigest()[:16],
    }
    return render_page(
        bundled("web/handheld") / f"{game}.html",
        {"size": size, "dictionary": dictionary, "firmware": firmware},
        packages={"avr8js": f"{avr8js}export default avr8js;\n"},
    )
