"""A local page of swipe diagrams. While live it looks out for its next version, with no server."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from wordkiln.core.bundle import bundled
from wordkiln.core.pages import render_page
from wordkiln.core.text import write_text
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show import wording
from wordkiln.stages.ruzzle.show.diagrams import swipe_diagram
from wordkiln.stages.ruzzle.show.picker import packed
from wordkiln.stages.ruzzle.vision.reading import Reading
from wordkiln.stages.ruzzle.vocabulary.vocabulary import ScowlSizes


@dataclass
class SwipePage:
    path: Path
    top: int
    scowl_sizes: ScowlSizes
    live: bool = True
    _content: dict[str, object] = field(default_factory=lambda: {"reading": None})

    def show(self, reading: Reading, finds: Sequence[Find], picture: str, source: str = "") -> None:
        """A capture with no board is told of above the last board, whose round may be going on."""
        board, best = reading.board, finds[: self.top]
        if not board and self._content.get("finds"):
            self._content |= {"miss": reading, "miss_source": source}
        else:
            diagrams = [swipe_diagram(board, x, reading.doubtful) for x in best] if board else []
            self._content = {
                "reading": reading,
                "source": source,
                "finds": finds,
                "picture": picture,
                "swipes": diagrams,
                "packed": packed(board, finds, reading.doubtful),
                "board_id": _digest(str(board)),
            }
        self.write()

    def close(self) -> None:
        self.live = False
        self.write()

    def write(self) -> None:
        values = self._content | {"live": self.live}
        values |= {"version": _digest(values), "scowl_sizes": self.scowl_sizes, "wording": wording}
        write_text(self.path, render_page(bundled("web/report") / "ruzzle-page.html", values))


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:8]
