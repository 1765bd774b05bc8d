import pytest

from wordkiln.library.targets.avr.toolchain import avr_toolchain
from wordkiln.library.targets.bench.programs import flash_image

PROGRAM = """
char initialised[54] = {1};
char zeroed[20];
char kept[7] __attribute__((section(".noinit")));
char saved[100] __attribute__((section(".eeprom"))) = {1};
int main(void) { return 0; }
"""


@pytest.mark.parametrize("flags", ["data", "readonly"])
def test_data_takes_both_flash_and_ram_even_if_it_is_marked_read_only(flags, tmp_path):
    tools, elf = avr_toolchain(), tmp_path / "main.elf"
    (tmp_path / "main.c").write_text(PROGRAM)
    tools.run("gcc", "-mmcu=atmega328p", "-g", "main.c", "-o", elf, folder=tmp_path)
    tools.run("objcopy", f"--set-section-flags=.data=contents,alloc,load,{flags}", elf)
    data_header = tools.run("objdump", "--section-headers", "--section=.data", elf)
    assert ("READONLY" in data_header) == (flags == "readonly")
    sizes = tools.sizes(elf)
    assert sizes.static_ram_bytes == 54 + 20 + 7
    assert sizes.flash_bytes == len(flash_image(tools.hex(elf)))
