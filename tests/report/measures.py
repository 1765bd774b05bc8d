"""What a reader would find wrong with a page, measured in the browser that shows it."""

# An <img> hides its text from the page, so each is laid out again inline, at the same width.
LABELS = """async () => {
  const found = [];
  for (const picture of document.querySelectorAll("main img, main svg")) {
    if (!picture.checkVisibility()) continue;
    let svg = picture;
    const host = document.body.appendChild(document.createElement("div"));
    if (picture.src) {
      const source = await (await fetch(picture.src)).text();
      svg = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
      host.attachShadow({ mode: "open" }).append(svg);
      Object.assign(svg.style, { width: `${picture.clientWidth}px`, height: "auto" });
    }
    const frame = svg.getBoundingClientRect();
    for (const label of svg.querySelectorAll("text")) {
      const box = label.getBoundingClientRect(), { a, b } = label.getScreenCTM();
      if (!box.width) continue;
      found.push({
        text: label.textContent,
        pixels: parseFloat(getComputedStyle(label).fontSize) * Math.hypot(a, b),
        cut: Math.max(frame.left - box.left, box.right - frame.right) > 1,
      });
    }
    host.remove();
  }
  return found;
}"""

BROKEN_WORDS = r"""() => {
  const broken = [], range = document.createRange();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    if (!node.parentElement.checkVisibility()) continue;
    for (const { 0: word, index } of node.data.matchAll(/[\p{L}\d_]+/gu)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      if (new Set([...range.getClientRects()].map((box) => box.top)).size > 1) broken.push(word);
    }
  }
  return broken;
}"""


def phone_faults(page):
    """Sideways scrolling, broken words, and labels that are small or cut off: a line for each."""
    overhang = page.evaluate("document.documentElement.scrollWidth - innerWidth")
    labels = page.evaluate(LABELS)
    assert labels
    return [
        *[f"the page is {overhang} px too wide"] * (overhang > 0),
        *(f"broken: {word}" for word in page.evaluate(BROKEN_WORDS)),
        *(f"{x['pixels']:.1f} px: {x['text']}" for x in labels if x["pixels"] < 10.8),
        *(f"cut off: {x['text']}" for x in labels if x["cut"]),
    ]
