"""Fill in a Jinja template, to make a page that is one file and works offline."""

import string
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template
from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from wordkiln.core.bundle import bundled

COMMON = bundled("web/common")
# Escaping no more than a data: URL needs keeps the code, and any licence in it, legible.
UNESCAPED = " " + string.punctuation.replace("%", "").replace("#", "")
SCRIPTS = Markup('<script type="importmap">{}</script>\n<script type="module">import {};</script>')

Filter = Callable[[str], str]


def render_page(
    template: Path,
    values: Mapping[str, object],
    *,
    filters: Mapping[str, Filter] | None = None,
    packages: Mapping[str, str] | None = None,
) -> str:
    """A template may include the files beside it and in web/common. HTML escapes its values.

    `{{ run_module("main.js") }}` puts both folders' ES modules into the page, and runs that one.
    They import each other as `#FOLDER/PATH.js`, which package.json explains to `tsc`, because a
    module inside a page has no folder for `./` to start from. `packages` holds the source of any
    other modules, by the name that they are imported as.
    """
    scripts = {"run_module": lambda name: _scripts(template.with_name(name), packages)}
    return _compiled(template, *(filters or {}).items()).render({**scripts, **values})


@lru_cache(maxsize=1)  # each board of a batch has a page
def _compiled(template: Path, *filters: tuple[str, Filter]) -> Template:
    environment = Environment(
        loader=FileSystemLoader([template.parent, COMMON]),
        autoescape=template.suffix == ".html",
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters |= dict(filters)
    return environment.get_template(template.name)


def _scripts(entry: Path, packages: Mapping[str, str] | None) -> Markup:
    """An import map whose addresses hold the modules themselves, so that no bundler is needed."""
    sources = {
        _specifier(path, folder): path.read_text(encoding="utf-8")
        for folder in (COMMON, entry.parent)
        for path in folder.rglob("[!.]*.js")
    }
    imports = {
        name: f"data:text/javascript;charset=utf-8,{quote(source, safe=UNESCAPED)}"
        for name, source in sorted({**sources, **(packages or {})}.items())
    }
    return SCRIPTS.format(
        htmlsafe_json_dumps({"imports": imports}, indent=1),
        htmlsafe_json_dumps(_specifier(entry, entry.parent)),
    )


def _specifier(module: Path, folder: Path) -> str:
    return f"#{module.relative_to(folder.parent).as_posix()}"
