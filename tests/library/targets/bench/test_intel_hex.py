import random

import pytest
from intelhex import RecordChecksumError

from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.library.targets.bench.programs import flash_image


def test_gaps_are_erased_and_checksums_are_checked():
    assert flash_image(":020002001234B6\n:00000001FF\n") == b"\xff\xff\x12\x34"
    with pytest.raises(RecordChecksumError):
        flash_image(":020002001234B7\n")


@pytest.mark.parametrize(
    "to_65536", [":020000021000EC", ":020000040001F9"], ids=["segment", "linear"]
)
def test_an_extended_address_moves_the_records_after_it(to_65536):
    image = flash_image(f":020000001234B8\n{to_65536}\n:02000000567830\n:00000001FF\n")
    assert image == b"\x12\x34".ljust(65_536, b"\xff") + b"\x56\x78"


def test_what_objcopy_writes_of_a_large_flash_comes_back(tmp_path):
    flash = random.Random(1).randbytes(140_000)
    (tmp_path / "flash.bin").write_bytes(flash)
    avr_toolchain().run("objcopy", "-Ibinary", "-Oihex", "flash.bin", "flash.hex", folder=tmp_path)
    assert flash_image((tmp_path / "flash.hex").read_text()) == flash
