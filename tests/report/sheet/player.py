"""A player's hands and eyes, on a sheet that is open in Chromium."""

CENTRES = """(area, cells) => {
  area.scrollIntoView({ block: "center" });
  return cells.map(([row, column]) => {
    const box = area.children[row].children[column].getBoundingClientRect();
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  });
}"""


def centres(page, cells):
    return page.locator(".tiles").first.evaluate(CENTRES, [list(cell) for cell in cells])


def tap(page, *cells):
    for point in centres(page, cells):
        page.touchscreen.tap(**point)


def drag(page, *cells, astray=0):
    """With a finger, in one jump to each cell. It ends so many pixels below the last one."""
    first, *others = centres(page, cells)
    others[-1]["y"] += astray
    session = page.context.new_cdp_session(page)
    events = [("Start", [first]), *(("Move", [point]) for point in others), ("End", [])]
    for kind, points in events:
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    session.detach()


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(f"Arrow{key}" if key in ("Up", "Down", "Left", "Right") else key)


def enter(page, text):
    """Types a word into the first puzzle, and gives the verdict."""
    page.locator("input").first.fill(text)
    press(page, "Enter")
    return verdict(page)


def verdict(page, puzzle=0):
    """What the page tells everyone, a screen reader too."""
    return page.get_by_role("status").nth(puzzle).text_content().strip()
