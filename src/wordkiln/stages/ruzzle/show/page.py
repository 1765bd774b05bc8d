"""A local page of swipe diagrams. While live it reloads itself, so it needs no server."""

from collections.abc import Mapping, Sequence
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


@dataclass
class SwipePage:
    path: Path
    top: int
    scowl_sizes: Mapping[str, int | None]
    live: bool = True
    _content: dict[str, object] = field(default_factory=lambda: {"reading": None})

    def show(self, reading: Reading, finds: Sequence[Find], picture: str) -> None:
        board, best = reading.board, finds[: self.top]
        diagrams = [swipe_diagram(board, x, reading.doubtful) for x in best] if board else []
        self._content = {
            "reading": reading,
            "finds": finds,
            "picture": picture,
            "swipes": diagrams,
            "packed": packed(board, finds, reading.doubtful),
        }
        self.write()

    def close(self) -> None:
        self.live = False
        self.write()

    def write(self) -> None:
        values = {"live": self.live, "scowl_sizes": self.scowl_sizes, "wording": wording}
        html = render_page(bundled("web/report") / "ruzzle-page.html", values | self._content)
        write_text(self.path, html)
