#ifdef IN_ASSEMBLY
/* What reader.c gives, over the assembly.

   A walk that is PAUSING ends by returning to the address in the Y that it was given, with its state
   still in the registers. Those are then exchanged with the caller's, which are in `work`. So a
   paused walk takes no RAM of its own, and any other walk overwrites it. That shows in the byte after
   the registers, which every walk sets to 0, and a pause to 1. */
#define IS_PAUSED (work[SAVED_REGISTERS])
#define PAUSED_FRAME_END ((const uint8_t *)(work[0] | (uint16_t)work[1] << 8))
#define ROW_IN_FRAME(byte) ((byte) / 2)

#ifdef FAR_FLASH
#define POINT_AT(address) (RAMPZ = (uint8_t)((address) >> 16), (uint16_t)(address))
#else
#define POINT_AT(address) ((uint16_t)(address))
#endif

static INLINE void compare_block(flash_t block, uint8_t count, const uint8_t *text,
                                 comparison_t *comparison)
{
    uint16_t z = POINT_AT(block + 1);
    register const uint8_t *given_text __asm__("r22") = text;
    register uint8_t words __asm__("r26") = count;
    register uint8_t result __asm__("r27");
    __asm__ volatile(OP(%~call %x[walk]) OP(mov %[words], r0) OP(mov %[result], ZH)
                     : "+z"(z), [words] "+r"(words), [result] "=r"(result)
                     : "r"(given_text), [walk] "i"(walk)
                     : "memory");
    comparison->result = result;
    comparison->not_passed = words;
    comparison->starts = result == BEFORE && (uint8_t)z == (uint8_t)(size_t)(CODES + 1);
}

static NOINLINE void read_words(flash_t block, uint8_t count, uint8_t *text)
{
    uint16_t z = POINT_AT(block + 1);
    register uint8_t *given_text __asm__("r22") = text;
    register uint8_t words __asm__("r26") = count;
    __asm__ volatile(
        R_NAMES_FOR_CALLING_WALK
        R_NAME(frame_end, 2) R_NAME(matched, 13) R_NAME(scratch, 31)
        OP(push YL)
        OP(push YH)
        OP(rcall TO(enter))
        OP(movw R(frame_end), YL)
        OP(rcall TO(exchange_registers))
        OP(ldi R(scratch), 1)
        OP(st Y, R(scratch)) /* IS_PAUSED */
        OP(clr R(zero))
        OP(pop YH)
        OP(pop YL)
        OP(rjmp TO(done))

    AT(enter)
        OP(tst R(count))
        OP(breq TO(go_on))
        OP(ldi YL, PAUSING)
        OP(mov R(mode), YL)
        OP(pop YH) /* `walk` pushes these back */
        OP(pop YL)
        OP(%~jmp %x[walk])
    AT(go_on)
        OP(rcall TO(exchange_registers))
        OP(movw YL, R(frame_end))
        OP(inc R(matched)) /* PAUSING again */
        OP(ldi R(count), 1)
        OP(push R(count))
        OP(clt)
        OP(%~jmp words_walk_on)

    /* Leaves Y after the registers in `work`. Clobbers r0, r1 and X. */
    AT(exchange_registers)
        OP(ldi YL, lo8(%[work]))
        OP(ldi YH, hi8(%[work]))
#ifdef __AVR_XMEGA__
        R_NAME(saved, 2)
        OP(.rept SAVED_REGISTERS)
        OP(ld r0, Y)
        OP(st Y+, R(saved))
        OP(mov R(saved), r0)
        R_NAME(saved, R(saved) + 1)
        OP(.endr)
#else
        OP(ldi XL, 2)
        OP(clr XH)
    AT(exchange_register)
        OP(ld r0, X)
        OP(ld r1, Y)
        OP(st X+, r1)
        OP(st Y+, r0)
        OP(cpi XL, 2 + SAVED_REGISTERS)
        OP(brne TO(exchange_register))
#endif
        OP(ret)
    AT(done)
        : "+z"(z), "+r"(words)
        : "r"(given_text), [walk] "i"(walk), [work] "i"(work)
        : "r27", "memory");
}
#endif
