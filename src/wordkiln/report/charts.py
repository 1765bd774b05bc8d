"""The look of every chart, and its SVG: the same bytes on every run."""

import io
import re
import warnings
from collections.abc import Callable, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec

import matplotlib.style
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, StrMethodFormatter

INK, MUTED, PALE = "#26221e", "#6b645c", "#e6e0d7"
EMBER, TEAL, SAND = "#c2491d", "#1f7480", "#b9ad9b"
CARD = "#ffffff"
IN_THE_DARK = {
    INK: "#ece7df",
    MUTED: "#b0a89d",
    PALE: "#3d3832",
    EMBER: "#f08a5d",
    TEAL: "#5fbcc8",
    SAND: "#857b6c",
    CARD: "#24211d",
}

WIDTH_INCHES = 3.3  # so that a label of 9 points is 11 pixels high on a phone that is 320 wide
DIGIT_WIDTH = 0.62  # of the font's size
FONTS = "font-family: system-ui, 'Segoe UI', Roboto, 'DejaVu Sans', sans-serif"
STYLE: dict[str, Any] = {
    "axes.axisbelow": True,
    "axes.edgecolor": SAND,
    "axes.labelcolor": MUTED,
    "axes.spines.right": False,
    "axes.spines.top": False,
    "font.family": "DejaVu Sans",
    "font.size": 9,
    "grid.color": PALE,
    "legend.frameon": False,
    "svg.fonttype": "none",  # the browser has glyphs for any alphabet
    "svg.hashsalt": "wordkiln",
    "text.color": INK,
    "text.parse_math": False,  # users' words stay text
    "xtick.color": SAND,
    "xtick.labelcolor": INK,
    "ytick.color": SAND,
    "ytick.labelcolor": INK,
}

Data = ParamSpec("Data")


def chart(draw: Callable[Concatenate[Axes, Data], None]) -> Callable[Data, str]:
    """Turn a function that draws on axes into one that takes only the data and returns SVG."""

    @wraps(draw)
    def svg(*data: Data.args, **options: Data.kwargs) -> str:
        with matplotlib.style.context(["default", STYLE]), warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
            figure = Figure(figsize=(WIDTH_INCHES, 2.4))
            draw(figure.add_subplot(), *data, **options)
            keys = [key.get_window_extent().y1 / figure.bbox.height for key in figure.legends]
            figure.tight_layout(pad=0.4, rect=(0, max(keys, default=0), 1, 1))
            figure.savefig(text := io.StringIO(), format="svg", metadata={"Date": None})
        return _with_dark_theme(re.sub(r"font-family: [^;\"]+", FONTS, text.getvalue()))

    return svg


def _with_dark_theme(svg: str) -> str:
    """The background changes too, so a chart is legible on any page, whatever that page's theme."""
    rules = "".join(
        f'[style*="{paint}: {light}"]{{{paint}:{dark}!important}}'
        for light, dark in IN_THE_DARK.items()
        for paint in ("fill", "stroke")
    )
    return svg.replace("</style>", f"@media (prefers-color-scheme:dark){{{rules}}}</style>", 1)


def set_height(axes: Axes, inches: float) -> None:
    _figure(axes).set_figheight(inches)


def legend_below(axes: Axes, handles: Sequence[Artist]) -> None:
    """It has the chart's whole width, however little of that the labels leave to the axes."""
    _figure(axes).legend(
        handles=handles, loc="lower center", ncols=2, handlelength=1.2, columnspacing=1, borderpad=0
    )


def _figure(axes: Axes) -> Figure:
    figure = axes.get_figure(root=True)
    assert figure is not None
    return figure


def ranked_bars(axes: Axes, labels: Sequence[str], values: Sequence[int], colours: Any) -> None:
    """Horizontal bars, with their labels on the left and their values on the right."""
    set_height(axes, max(0.9, 0.4 + 0.19 * len(labels)))
    places = range(len(labels))
    axes.barh(places, values, color=colours, height=0.7)
    axes.set_yticks(places, labels)
    axes.set_xticks([])
    axes.invert_yaxis()
    axes.tick_params(length=0)
    axes.spines["bottom"].set_visible(False)
    margin = 0.4 + DIGIT_WIDTH * len(f"{max(values):,}")
    for place, value in enumerate(values):
        axes.annotate(
            f"{value:,}",
            (1, place),
            (margin, 0),
            xycoords=axes.get_yaxis_transform(),
            textcoords="offset fontsize",
            ha="right",
            va="center",
        )


def value_axis(axes: Axes, label: str, pattern: str = "{x:,g}") -> None:
    axes.set_ylabel(label)
    axes.yaxis.set_major_formatter(StrMethodFormatter(pattern))
    axes.grid(axis="y")


def length_axis(axes: Axes) -> None:
    axes.set_xlabel("letters in the word")
    axes.xaxis.set_major_locator(MaxNLocator(integer=True, min_n_ticks=1))
