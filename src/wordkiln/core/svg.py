"""The one way to build SVG: as a tree of elements, so that text can never turn into markup."""

import re
from xml.etree.ElementTree import Element, tostring

__all__ = ["Element", "document", "element", "text"]

# XML has no way to write these, not even as character references.
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, /, *children: Element, **attributes: object) -> Element:
    """Underscores in the names of attributes become hyphens, and floats keep six digits."""
    node = Element(tag)
    for name, value in attributes.items():
        node.set(name.replace("_", "-"), f"{value:g}" if isinstance(value, float) else str(value))
    node.extend(children)
    return node


def text(words: str, tag: str = "text", /, **attributes: object) -> Element:
    """An element that holds words, such as a `text` or a `title`."""
    node = element(tag, **attributes)
    node.text = words
    return node


def document(width: int, height: int, /, *children: Element, **attributes: object) -> str:
    """A whole picture, to save as a file or paste into HTML.

    A character that XML cannot hold is shown as U+FFFD, the replacement character.
    """
    root = element(
        "svg",
        *children,
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        **attributes,
    )
    return NOT_IN_XML.sub("\ufffd", tostring(root, encoding="unicode")) + "\n"
