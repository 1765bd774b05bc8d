/* The simulator starts at `main` with RAM cleared, so there is no start-up code. */
ENTRY(main)
SECTIONS {
    .text 0x100 : { *(.text*) *(.rodata*) }
    .bss 0x20000000 : { *(.bss*) *(.noinit) }
}
