; Start-up code in place of avr-libc's, whose table of 26 vectors would cost some 40 words.
#include <avr/io.h>

    .section .vectors, "ax", @progbits
    .global __vectors
__vectors:
    jmp reset                       ; some uploaders redirect this jump to their bootloader
reset:                              ; in the place of the next vectors, which are never enabled
    clr r1
    out _SFR_IO_ADDR(SREG), r1
    ldi r28, lo8(RAMEND)            ; a bootloader may have left its stack behind
    ldi r29, hi8(RAMEND)
    out _SFR_IO_ADDR(SPH), r29
    out _SFR_IO_ADDR(SPL), r28
    jmp fill_variables

    .org 4 * PCINT2_vect_num
    reti                            ; a pin change and the watchdog only wake the chip
    .org 4 * WDT_vect_num
    reti
    .org 4 * TIMER2_COMPA_vect_num
    jmp TIMER2_COMPA_vect

    .section .init2, "ax", @progbits
fill_variables:                     ; libgcc does, in .init4

    .section .init9, "ax", @progbits
    jmp main
