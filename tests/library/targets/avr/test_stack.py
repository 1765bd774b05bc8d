"""The static bound on the stack, against the simulator's peak."""

import pytest

from tests.library.targets.avr.peripherals import State, WiredChip
from wordkiln.library.targets.avr.stack import UnboundedStackError, peak_stack_bytes
from wordkiln.library.targets.avr.toolchain import avr_toolchain

PROGRAM = """
#include <avr/interrupt.h>
#include <avr/sleep.h>
#define APART __attribute__((noinline))
volatile char sink = 3;
APART void leaf(void) { volatile char bytes[5]; bytes[0] = sink; }
APART void work(void) { %s }
int main(void) { leaf(); work(); leaf(); sleep_cpu(); }
"""


def compiled(body, folder):
    tools, elf = avr_toolchain(), folder / "main.elf"
    (folder / "main.c").write_text(PROGRAM % body)
    tools.run("gcc", "-mmcu=atmega328p", "-Os", "-mrelax", folder / "main.c", "-o", elf)
    return tools.hex(elf), tools.run("objdump", "-d", "--no-show-raw-insn", elf)


@pytest.mark.parametrize("frame", [1, 2, 4, 20, 63, 64, 255, 256, 300, 512, 1500])
def test_the_bound_is_exact_for_any_size_of_frame(tmp_path, frame):
    hex_text, listing = compiled(f"volatile char b[{frame}]; leaf(); b[0] = 1;", tmp_path)
    chip = WiredChip(hex_text)
    assert chip.run(10_000) == State.HALTED
    # The call of main stands for the interrupt that this program lacks.
    assert peak_stack_bytes(listing) == chip.peak_stack_bytes


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("if (sink--) work(); sink = 0;", "recursive"),
        ("void (*volatile call)(void) = leaf; call();", "indirect"),
        ("volatile char b[sink]; leaf(); b[0] = 1;", "no fixed size"),
    ],
)
def test_what_cannot_be_bounded_is_refused(tmp_path, body, cause):
    with pytest.raises(UnboundedStackError, match=cause):
        peak_stack_bytes(compiled(body, tmp_path)[1])
