"""Input past a stated limit is refused in a few words, with little memory and little work."""

import gzip
import io
import os
import resource
import struct
import subprocess
import sys
import zlib

import cv2
import numpy as np
import pytest
from PIL import Image

pytestmark = pytest.mark.slow

MEMORY_CAP = 1 << 30
CPU_SECONDS_CAP = 20  # far above the need: it only stops a command that would go on for ever
HUGE = 50 << 30

WORDS = ("hangman", "cat", "--words")
MAZE = ("tour",)
CONFIG = ("run", "--configfile")


def sparse(path):
    with path.open("wb") as file:
        file.truncate(HUGE)


def gzip_bomb(path):
    path.write_bytes(gzip.compress(b"a\n" * (1 << 20)) * 2000)


def holding(make_text):
    return lambda path: path.write_text(make_text())


def multiplying_aliases():
    levels = (f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]" for n in range(1, 20))
    return "\n".join(["a0: &a0 [x]", *levels])


def tiny_picture(kind):
    Image.new("RGB", (8, 8)).save(file := io.BytesIO(), kind)
    return file.getvalue()


def png_of(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    data = tiny_picture("PNG")
    claim = data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]
    return lambda path: path.write_bytes(claim)


def huge_jpeg(path):
    start, frame, rest = tiny_picture("JPEG").partition(b"\xff\xc0\x00\x11\x08")
    path.write_bytes(start + frame + struct.pack(">HH", 60_000, 60_000) + rest[4:])


def long_video(path):
    writer = cv2.VideoWriter(str(path), cv2.VideoWriter.fourcc(*"mp4v"), 60, (16, 16))
    for _ in range(108_001):
        writer.write(np.zeros((16, 16, 3), np.uint8))
    writer.release()


def cap():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_CAP, MEMORY_CAP))
    resource.setrlimit(resource.RLIMIT_CPU, (CPU_SECONDS_CAP, CPU_SECONDS_CAP))


@pytest.mark.parametrize(
    ("command", "write", "message"),
    [
        (WORDS, sparse, "limit of 67,108,864 bytes"),
        (WORDS, gzip_bomb, "limit of 67,108,864 bytes"),
        (WORDS, holding(lambda: "a\n" * 30_000_000), "limit of 3,000,000 entries"),
        (WORDS, holding(lambda: "[" + '"a",' * 4_000_000 + '"a"]'), "limit of 3,000,000 entries"),
        (WORDS, holding(lambda: ("a" + ",1" * 20 + "\n") * 1_000_000), "10,000,000 cells"),
        (MAZE, sparse, "limit of 1,000,000 bytes"),
        (MAZE, holding(lambda: "P" + "." * 400_000 + "\n." * 250_000), "the limit is 500"),
        (MAZE, holding(lambda: "P" + ("." * 499 + "\n") * 500), "the limit is 20,000"),
        (CONFIG, sparse, "limit of 1,048,576 bytes"),
        (CONFIG, holding(multiplying_aliases), "limit of 100,000 values"),
    ],
)
def test_refused_under_a_cap(tmp_path, command, write, message):
    assert message in refusal(command, tmp_path / "input.txt", write)


@pytest.mark.parametrize(
    ("name", "write", "message"),
    [
        ("board.txt", sparse, "limit of 20,000 bytes"),
        ("photo.jpg", sparse, "limit of 300,000,000 bytes"),
        ("photo.jpg", huge_jpeg, "220,000,000 for JPEG"),
        ("screen.png", png_of(60_000, 60_000), "limit of 80,000,000 pixels"),
        ("screen.png", png_of(9_000, 9_000), "limit of 80,000,000 pixels"),
        ("screen.png", png_of(1, 70_000), "65,535 a side"),
        ("game.mp4", long_video, "limit of 108,000 frames"),
    ],
)
def test_a_capture_is_refused_under_a_cap(tmp_path, name, write, message):
    (tmp_path / "words.txt").write_text("cat\n")
    assert message in refusal(("ruzzle", "--words", "words.txt"), tmp_path / name, write)


def refusal(command, path, write):
    write(path)
    result = subprocess.run(
        [sys.executable, "-m", "wordkiln", *command, path],
        cwd=path.parent,
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},  # it reserves memory for every core
        preexec_fn=cap,
        capture_output=True,
        text=True,
    )
    path.unlink()
    assert result.returncode == 1
    (line,) = (result.stdout + result.stderr).splitlines()
    return line
