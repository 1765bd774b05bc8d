"""The target `cortex-m0`: the smallest 32-bit ARM core, with GCC and Unicorn."""
