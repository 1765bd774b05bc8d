"""The simulators' counts, against sums made from the processors' published timings."""

import dataclasses

import pytest

from wordkiln.library.choose import encode_anyway
from wordkiln.library.codecs.word_list import WordList
from wordkiln.library.targets.bench.measure import measure_on

pytestmark = pytest.mark.slow

# Each is some assembly, its cycles, and the stack that it takes.
KNOWN = {
    "cortex-m0": (
        ".syntax unified; push {r0-r2}; sub sp, #40; movs r0, #10;"  # 4 + 1 + 1
        "1: ldr r1, [sp]; str r1, [sp]; muls r1, r0; subs r0, #1; bne 1b;"  # 10 * (6 + 3) - 2
        "mov r2, lr; bl 2f; mov lr, r2; b 3f;"  # 1 + 4 + 1 + 3
        "2: bx lr; 3: add sp, #40; pop {r0-r2};",  # 3 + 1 + 4
        6 + 88 + 9 + 8,
        52,
    ),
    "gameboy": (
        "push af; push hl; add sp, #-40; ldhl sp, #0;"  # 16 + 16 + 16 + 12
        "ld (hl), #1; ld a, (hl+); swap a; inc (hl);"  # 12 + 8 + 8 + 12
        "add sp, #40; pop hl; pop af;",  # 16 + 12 + 12
        60 + 40 + 40,
        44,
    ),
}


@pytest.mark.parametrize("chip", KNOWN)
def test_instructions_of_known_cost(target, chip):
    code, cycles, stack_bytes = KNOWN[chip]
    plain = encode_anyway(WordList.of(["cat", "dog"]), "raw", 100, target)

    def cost(assembly):
        lines = assembly.replace(";", r"\n")
        routine = f'static NOINLINE void known(void) {{ __asm__("{lines}"); }}\n'
        decoder = plain.decoder.replace("make_key(key, length);", "make_key(key, length); known();")
        library = target.library(dataclasses.replace(plain, decoder=routine + decoder))
        return measure_on(target.rig, library)

    once, twice = cost(code).cost, cost(2 * code).cost
    assert twice.contains_max_cycles - once.contains_max_cycles == cycles
    deeper = cost(code.replace("40", "120")).cost
    assert deeper.ram_bytes - once.ram_bytes == 80
    assert once.ram_bytes > stack_bytes
