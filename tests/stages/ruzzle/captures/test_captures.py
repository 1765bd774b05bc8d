from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from tests.stages.ruzzle.rendered import CUPOLAS, HASTIER, PHOTO, RUZZLE, SCREENSHOT
from wordkiln.stages.ruzzle.captures.folder import list_captures
from wordkiln.stages.ruzzle.captures.read import correct_capture, read_capture
from wordkiln.stages.ruzzle.rules.game import Find
from wordkiln.stages.ruzzle.show.diagrams import swipe_diagram
from wordkiln.stages.ruzzle.show.overlay import overlay
from wordkiln.stages.ruzzle.vision.images import load_image

HEIC = Path(__file__).with_name("rendered-on-its-side.heic")
SVG = "{http://www.w3.org/2000/svg}"


def only_sighting(path):
    (sighting,) = read_capture(path, RUZZLE)
    return sighting


@pytest.mark.parametrize(
    ("kind", "mode"),
    [("PNG", "RGBA"), ("PNG", "P"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("BMP", "RGB")],
)
def test_formats_are_known_by_content(tmp_path, kind, mode):
    picture = Image.open(SCREENSHOT)
    (picture.quantize() if mode == "P" else picture.convert(mode)).save(tmp_path / "x.jpg", kind)
    reading = only_sighting(tmp_path / "x.jpg").reading
    assert (reading.status, reading.board) == ("ok", HASTIER)


def test_stored_rotation_is_honoured_in_jpeg_and_heic(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.open(SCREENSHOT).rotate(90, expand=True).save(tmp_path / "x.jpg", exif=exif)
    for path in (tmp_path / "x.jpg", HEIC):
        reading = only_sighting(path).reading
        assert reading.board == HASTIER
        assert np.sum(reading.corners, axis=1).argmin() == 0  # upright before it was read


@pytest.mark.parametrize("kind", ["PNG", "TIFF", "PPM"])
def test_deep_grey_is_scaled_and_not_clipped(tmp_path, kind):
    grey = np.asarray(Image.open(SCREENSHOT).convert("L"))
    Image.fromarray(grey.astype(np.uint16) * 257).save(tmp_path / "x", kind)
    assert np.array_equal(load_image(tmp_path / "x")[..., 0], grey)


def test_broken_exif_is_ignored(tmp_path):
    Image.open(SCREENSHOT).save(tmp_path / "x.webp", exif=b"Exif\0\0not TIFF at all")
    assert only_sighting(tmp_path / "x.webp").reading.board == HASTIER


def test_a_phones_200_million_pixels(tmp_path):
    Image.new("L", (16_320, 12_240)).save(tmp_path / "x.jpg")
    assert load_image(tmp_path / "x.jpg").shape == (1530, 2040, 3)


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("empty.png", b"", "not a picture"),
        ("notes.pdf", b"%PDF-1.4", "not a picture"),
        ("half.jpg", PHOTO.read_bytes()[:9000], "damaged"),
        ("half.heic", b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "picture"),
        ("clip.mp4", b"not a video", "not a video"),
        ("board.txt", b"ABC", "3 letters"),
        ("gone.png", None, "cannot be read"),
        ("gone.mp4", None, "cannot be read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_broken_file_is_unreadable_with_a_reason(tmp_path, name, content, cause):
    if content is not None:
        (tmp_path / name).write_bytes(content)
    reading = only_sighting(tmp_path / name).reading
    assert reading.status == "unreadable"
    assert reading.reason.startswith(name)
    assert cause in reading.reason


def test_a_picture_that_crashes_its_decoder_is_only_unreadable(tmp_path, monkeypatch):
    (crashing := tmp_path / "python").write_text("#!/bin/sh\nkill -SEGV $$\n")
    crashing.chmod(0o755)
    monkeypatch.setattr("sys.executable", str(crashing))
    assert "damaged" in only_sighting(HEIC).reading.reason


def test_a_correction_wins_and_keeps_the_picture(tmp_path):
    (typed := tmp_path / "x.txt").write_text(str(CUPOLAS))
    sighting = correct_capture(SCREENSHOT, typed, RUZZLE)
    assert (sighting.reading.status, sighting.reading.board) == ("ok", CUPOLAS)
    drawn = ElementTree.fromstring(overlay(sighting.reading, sighting.image))
    assert drawn.find(f"{SVG}image") is not None
    assert "".join(drawn.itertext()).replace(" ", "") == str(CUPOLAS)

    typed.write_text("ABC")
    assert correct_capture(SCREENSHOT, typed, RUZZLE).reading.status == "unreadable"


def test_what_counts_as_a_capture(project):
    names = ["a.png", "a.TXT", "A.png", "b.jpg", "b.jpg.txt", "c.txt", "old/a.png"]
    for name in [*names, ".DS_Store", "Thumbs.db", "README.md", ".hidden/d.png", "a.AAE"]:
        project.write(f"captures/{name}", "")
    captures = list_captures(project.folder / "captures")
    assert [(each.name, each.correction and each.correction.name) for each in captures] == [
        ("A.png", None),
        ("a.png", "a.TXT"),
        ("b.jpg", "b.jpg.txt"),
        ("c.txt", None),
        ("old/a.png", None),
    ]
    assert len({each.key for each in captures}) == len(captures)
    assert list_captures(project.folder / "missing") == []


def test_a_diagram_marks_the_start_and_each_step():
    drawn = ElementTree.fromstring(swipe_diagram(HASTIER, Find("hat", 6, (3, 6, 7))))
    start = max(drawn.iter(f"{SVG}circle"), key=lambda circle: int(circle.get("r")))
    assert [x.text for x in drawn if x.get("x") == start.get("cx")] == list("HTSV")
    arrows = [path.get("transform") for path in drawn.iter(f"{SVG}path")]
    assert arrows[0] == f"translate({start.get('cx')} {start.get('cy')}) rotate(135)"
    assert arrows[1].endswith("rotate(0)")
