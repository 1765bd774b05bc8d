"""The target `gameboy`: its SM83 processor, with SDCC and PyBoy."""
