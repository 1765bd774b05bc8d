#ifdef IN_ASSEMBLY
/* The same steps as the C above, in a fraction of the space and time. wordkiln predicts lookup
   times by counting these instructions.

   `walk` goes round these steps, and leaves through `finish`:

       node         -> choose, or next_sibling while restarting, or chosen at the fixed length
       choose       -> chosen, with the column of a letter or of the word's end
       chosen       -> enter_child or word_ends, or finish if the text compares BEFORE or AFTER
       enter_child  -> node
       word_ends    -> count_word, or finish
       count_word   -> leave_word, or finish
       leave_word   -> flag_and_choose if longer words follow, else leave_node
       leave_node   -> leave_node until a node has a sibling, then next_sibling
       next_sibling -> flag_and_choose -> choose

   In a list with endings, word_ends goes round by choose and chosen for those, and each that is
   chosen goes back to flag_and_choose.

   The stack holds the caller's Y and, on top, the count of words left. All else is in `work`:

       work:   r2 to r25 of the caller | 0 | root's frame | ... | this node's frame | <- Y
       frame:  mark | 2 * row, level | 2 * row, level | ...

   A mark is the inverted column of the node's letter, or 0x80 for the root. It has bit 7 set and a
   level does not, so a frame can be read backwards. A frame lists only the rows that are on: the
   units, then the flags, and then, while the walk is in a child, that child's letter and depth.

   With FAR_FLASH, an address in a table has a third byte, its bank, which goes in RAMPZ. */
#define SAVED_REGISTERS 24
#define PAUSING 0x80
static uint8_t work[SAVED_REGISTERS + FRAME_BYTES] __attribute__((section(".noinit")));
#ifdef FAR_FLASH
static uint8_t input_bank __attribute__((section(".noinit")));
#endif

#define ASSEMBLY __attribute__((naked, noinline, noclone, used))
#define QUOTED(...) #__VA_ARGS__ "\n\t"
#define OP(...) QUOTED(__VA_ARGS__)
#define TO(label) .L##label%=
#define AT(label) OP(TO(label):)

/* R(name) is a register, and R_HIGH(name) the next, from R_NAME to R_FORGET or the function's end.
   The names are local symbols of the assembler. A bare r0 or r1 is scratch or a product. */
#define R(name) .Lregister_##name
#define R_HIGH(name) R(name) + 1
#define R_NAME(name, number) OP(.set R(name), number)
#define R_FORGET(name) R_NAME(name, -1)
#define R_NAMES_FOR_CALLING_WALK \
    R_NAME(zero, 1) R_NAME(mode, 1) R_NAME(given_text, 22) R_NAME(count, 26) R_NAME(result, 31)

#define EACH_SAVED_REGISTER(...) \
    R_NAME(saved, 2) OP(.rept SAVED_REGISTERS) OP(__VA_ARGS__) R_NAME(saved, R(saved) + 1) OP(.endr)
#ifdef FAR_FLASH
#define FAR(...) OP(__VA_ARGS__)
#define LOAD(...) OP(elpm __VA_ARGS__)
#define STEP_FORWARD OP(elpm r0, Z+)
#else
#define FAR(...)
#define LOAD(...) OP(lpm __VA_ARGS__)
#define STEP_FORWARD OP(adiw ZL, 1)
#endif
#define SET_BANK(scratch, address) FAR(ldi scratch, hh8(address)) FAR(out __RAMPZ__, scratch)
/* Finishes adding a table's address to an offset, which subi and sbci have begun. */
#define ADD_BANK(scratch, table) \
    FAR(ldi scratch, 0) FAR(sbci scratch, hh8(-(table))) FAR(out __RAMPZ__, scratch)
#define CARRY_TO_BANK(operation) \
    FAR(in r0, __RAMPZ__) FAR(operation r0, R(zero)) FAR(out __RAMPZ__, r0)
/* With Z at a block's size, these go on to the next block's size, and read the count of words. */
#define HOP LOAD() OP(add ZL, r0) OP(adc ZH, R(zero)) CARRY_TO_BANK(adc)
#define LOAD_COUNT OP(sbiw ZL, 1) CARRY_TO_BANK(sbc) LOAD(R(count), Z+)
#define MULTIPLY_INTO(low, high) OP(mulsu R(weight), R(level)) OP(add low, r0) OP(adc high, r1)
#define ADD_FOUR_WEIGHTS                                                           \
    LOAD(R(weight), Z+) MULTIPLY_INTO(R(low_0), R(sum_0))                          \
    OP(swap R(weight)) MULTIPLY_INTO(R(low_1), R(sum_1))                           \
    LOAD(R(weight), Z) MULTIPLY_INTO(R(low_2), R(sum_2))                           \
    OP(swap R(weight)) MULTIPLY_INTO(R(low_3), R(sum_3))
#define KEEP_IF_ACTIVE(sum) \
    OP(mov R(level), sum) OP(sbrs R(level), 7) OP(rcall TO(append)) OP(inc R(row))
#define ASK(question) \
    OP(ldi R(column), question) OP(rcall TO(sum_outputs)) \
    OP(mov R(logit), R(sum_0) + (question & 3)) OP(rcall TO(decide))

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-parameter"
#pragma GCC diagnostic ignored "-Wreturn-type"

/* Not for C to call. Takes Z at a block's size, `given_text`, `count`, and a `mode` of 0 to compare
   or 0xff to write. Gives `result` and `zero`, and in r0 the count less the words that it passed.
   After BEFORE, ZL is just past the text's last code in CODES. Clobbers X and the T flag.

   A `mode` of PAUSING also writes, but then restores nothing: see reader_avr.c. */
ASSEMBLY static void walk(void)
{
    __asm__ volatile(
        R_NAMES_FOR_CALLING_WALK
        /* The state of the walk. The T flag is `restarting`. */
        R_NAME(text, 10) R_NAME(matched, 13) R_NAME(depth, 16) R_NAME(column, 17)
        R_NAME(words_left, 23) /* only while it is off the stack */
        /* The coder. `bits` is the unread bits of the last byte, then a 1. */
        R_NAME(bits, 12) R_NAME(input, 14) R_NAME(range, 18) R_NAME(value, 20)
        /* What the subroutines take and give. An `answer` has bit 7 clear for yes. */
        R_NAME(sum_0, 2) R_NAME(sum_1, 3) R_NAME(sum_2, 4) R_NAME(sum_3, 5)
        R_NAME(level, 22) R_NAME(logit, 22) R_NAME(answer, 22) R_NAME(row, 23) R_NAME(group, 24)

        /* Of the first `value`, only the lowest bit outlasts the first 15 shifts. */
        R_NAME(top_bit, R(value))
        OP(push YL)
        OP(push YH)
        OP(push R(count))
        OP(ldi YL, lo8(%[work]))
        OP(ldi YH, hi8(%[work]))
        OP(clr XH)
#ifdef __AVR_XMEGA__ /* whose registers have no addresses */
        EACH_SAVED_REGISTER(st Y+, R(saved))
#else
        OP(ldi XL, 2)
    AT(save_register)
        OP(ld r0, X+)
        OP(st Y+, r0)
        OP(cpi XL, 2 + SAVED_REGISTERS)
        OP(brne TO(save_register))
#endif
        STEP_FORWARD
        OP(movw R(input), ZL)
        FAR(in r0, __RAMPZ__)
        FAR(sts %[input_bank], r0)
        OP(movw R(text), R(given_text))
        OP(mov R(matched), R(mode))
        OP(st Y+, XH) /* a zero for `next_sibling` to read, as the root has no rows */
        OP(ldi R(top_bit), 0x80)
        OP(mov R(bits), R(top_bit))
        OP(st Y+, R(top_bit)) /* the root's mark */
        OP(clr R(depth))
        OP(ldi R(range), 1)
        OP(clr R_HIGH(range))
        OP(set)
        R_FORGET(top_bit)

    AT(node)
        OP(brtc TO(first_child))
        OP(ldi R(logit), RESTART_LOGIT)
        OP(rcall TO(decide))
        OP(ldi R(column), LETTER_COLUMN)
        OP(sbrs R(answer), 7)
        OP(rjmp TO(next_sibling))
        OP(clt)
    AT(first_child)
#if FIXED_LENGTH
        OP(ldi R(column), END_COLUMN)
        OP(cpi R(depth), FIXED_LENGTH)
        OP(breq TO(chosen))
#endif
        OP(clr R(column))
        OP(rjmp TO(choose))

    AT(leave_word) /* a paused walk goes on from here */
        OP(.global words_walk_on)
        OP(words_walk_on:)
        OP(dec R(depth)) /* `chosen` counted the end as a letter */
#if !FIXED_LENGTH
        ASK(CHILDREN_COLUMN)
        OP(ldi R(row), WORD_ROW)
        OP(ldi R(column), LETTER_COLUMN)
        OP(sbrs R(answer), 7)
        OP(rjmp TO(flag_and_choose))
#endif
    AT(leave_node)
        ASK(SIBLING_COLUMN)
        OP(ld R(column), X) /* the mark */
        OP(movw YL, XL)
#if DEPTH_ROWS /* the parent's frame loses the rows that `enter_child` added */
        OP(sbiw YL, 4)
#else
        OP(sbiw YL, 2)
#endif
        OP(dec R(depth))
        OP(sbrc R(answer), 7)
        OP(rjmp TO(leave_node))
        OP(neg R(column)) /* from the mark to the column after the letter's */

    AT(next_sibling) /* if the flag is on already it is the last row, so write over that */
        R_NAME(twice_last_row, 23)
        OP(sbiw YL, 2)
        OP(ld R(twice_last_row), Y)
        OP(cpi R(twice_last_row), 2 * SIBLING_ROW)
        OP(breq TO(flag_sibling))
        OP(adiw YL, 2)
        R_FORGET(twice_last_row)
    AT(flag_sibling)
        OP(ldi R(row), SIBLING_ROW)
    AT(flag_and_choose)
        OP(rcall TO(append_input))

    AT(choose) /* asks about `column` and those after it, summing four at a time */
        R_NAME(place_in_group, 23)
        OP(rcall TO(sum_outputs))
    AT(candidate)
        OP(cpi R(column), SIBLING_COLUMN)
        OP(breq TO(chosen))
#if ENDING_COUNT
        OP(cpi R(column), CHILDREN_COLUMN)
        OP(brne TO(is_asked))
        OP(rjmp TO(count_word))
    AT(is_asked)
#endif
        OP(movw R(logit), R(sum_0)) /* bit 1 of the column picks a pair, and bit 0 one of those */
        OP(sbrc R(column), 1)
        OP(movw R(logit), R(sum_2))
        OP(sbrc R(column), 0)
        OP(mov R(logit), R_HIGH(logit))
        OP(brtc TO(ask_candidate))
        OP(cpi R(logit), RESTART_CEILING)
        OP(brlt TO(ask_candidate))
        OP(ldi R(logit), RESTART_CEILING)
    AT(ask_candidate)
        OP(rcall TO(decide))
        OP(sbrs R(answer), 7)
        OP(rjmp TO(chosen))
        OP(inc R(column))
        OP(mov R(place_in_group), R(column))
        OP(andi R(place_in_group), 3)
        OP(brne TO(candidate))
        OP(rjmp TO(choose))
        R_FORGET(place_in_group)

    AT(chosen) /* writes or compares text[depth]; bit 7 of `matched` is set for writing */
#if ENDING_COUNT
        OP(ldi R(row), ENDING_ROW - ENDING_COLUMN)
        OP(add R(row), R(column))
        OP(inc R(column))
        OP(cpi R(column), ENDING_COLUMN + 1)
        OP(brsh TO(flag_and_choose))
        OP(dec R(column))
#endif
        R_NAME(wanted, 22) R_NAME(code, 23) R_NAME(code_column, 24)
        OP(movw XL, R(text))
        OP(clr R(zero))
        OP(add XL, R(depth))
        OP(adc XH, R(zero))
        OP(cp R(matched), R(depth))
        OP(inc R(depth))
        OP(brlo TO(follow_column)) /* the word already differs from the text */
        OP(ld R(wanted), X)
        OP(ldi ZL, lo8(%[codes]))
        OP(ldi ZH, hi8(%[codes]))
        SET_BANK(R(code), %[codes])
        OP(ldi R(code_column), END_COLUMN - 1)
    AT(next_code)
        LOAD(R(code), Z+)
        OP(inc R(code_column))
        OP(cp R(code_column), R(column))
        OP(breq TO(use_code))
        OP(sbrs R(matched), 7)
        OP(cpse R(code), R(wanted))
        OP(rjmp TO(next_code))
        OP(ldi R(result), BEFORE)
        OP(rjmp TO(finish))
    AT(use_code)
        OP(sbrc R(matched), 7)
        OP(st X, R(code))
        OP(sbrc R(matched), 7)
        OP(rjmp TO(follow_column))
        OP(inc R(matched))
        OP(cp R(code), R(wanted))
        OP(breq TO(follow_column))
        OP(dec R(matched))
        R_FORGET(wanted) R_FORGET(code) R_FORGET(code_column)
        OP(pop R(words_left))
        OP(push R(words_left))
        OP(cpi R(words_left), 1)
        OP(breq TO(finish_after))
    AT(follow_column)
        OP(cpi R(column), END_COLUMN)
        OP(brne TO(enter_child))

    AT(word_ends)
        OP(ldi R(result), FOUND)
        OP(cp R(matched), R(depth))
        OP(breq TO(finish))
#if ENDING_COUNT
        OP(ldi R(column), ENDING_COLUMN)
        OP(rjmp TO(choose))
#endif
    AT(count_word)
        OP(pop R(words_left))
        OP(dec R(words_left))
        OP(push R(words_left))
        OP(breq TO(finish_after))
        OP(rjmp TO(leave_word))

    AT(finish_after)
        OP(ldi R(result), AFTER)
    AT(finish)
        OP(pop r0) /* the count */
        OP(dec R(matched))
        OP(brvs TO(finished)) /* it was PAUSING */
        OP(ldi YL, lo8(%[work]))
        OP(ldi YH, hi8(%[work]))
#ifdef __AVR_XMEGA__
        EACH_SAVED_REGISTER(ld R(saved), Y+)
#else
        OP(ldi XL, 2)
        OP(clr XH)
    AT(restore_register)
        OP(ld r1, Y+)
        OP(st X+, r1)
        OP(cpi XL, 2 + SAVED_REGISTERS)
        OP(brne TO(restore_register))
#endif
        OP(clr R(zero))
        OP(pop YH)
        OP(pop YL)
    AT(finished)
        OP(ret)

    AT(enter_child) /* adds the inputs to this frame, and sums that into a new frame */
        OP(ldi R(row), LETTER_ROW - LETTER_COLUMN)
        OP(add R(row), R(column))
        OP(rcall TO(append_input))
#if DEPTH_ROWS
        OP(ldi R(row), DEPTH_ROW - 1)
        OP(add R(row), R(depth))
        OP(rcall TO(append_input))
#endif
        R_NAME(parent_end, R(text)) R_NAME(unit, R(column))
        OP(push R(text))
        OP(push R_HIGH(text))
        OP(movw R(parent_end), YL)
        OP(com R(column))
        OP(st Y+, R(column)) /* the mark */
        OP(clr R(unit))
        OP(ldi R(group), lo8(%[hidden]))
        OP(ldi R_HIGH(group), hi8(%[hidden]))
        SET_BANK(R(level), %[hidden])
    AT(four_units)
        OP(movw XL, R(parent_end))
        OP(rcall TO(sum_group))
        OP(mov R(row), R(unit))
        KEEP_IF_ACTIVE(R(sum_0))
        KEEP_IF_ACTIVE(R(sum_1))
        KEEP_IF_ACTIVE(R(sum_2))
        KEEP_IF_ACTIVE(R(sum_3))
        OP(mov R(unit), R(row))
        OP(subi R(group), lo8(-2 * ROWS))
        OP(sbci R_HIGH(group), hi8(-2 * ROWS))
        FAR(in R(level), __RAMPZ__)
        FAR(sbci R(level), 0xff)
        FAR(out __RAMPZ__, R(level))
        OP(cpi R(unit), UNITS)
        OP(brne TO(four_units))
        OP(pop R_HIGH(text))
        OP(pop R(text))
        OP(rjmp TO(node))
        R_FORGET(parent_end) R_FORGET(unit)

    /* `append` with the `level` of an input. */
    AT(append_input)
        OP(ldi R(level), INPUT_LEVEL)
    /* Takes `row` and `level`, and adds them at Y unless the level is zero. Clobbers r0. */
    AT(append)
        OP(tst R(level))
        OP(breq TO(appended))
        OP(mov r0, R(row))
        OP(lsl r0)
        OP(st Y+, r0)
        OP(st Y+, R(level))
    AT(appended)
        OP(ret)

    /* `sum_group` over the last frame, with the `group` of outputs that holds `column`. */
    AT(sum_outputs)
        R_NAME(group_rows, 22) R_NAME(twice_group_index, 23)
        OP(mov R(twice_group_index), R(column))
        OP(lsr R(twice_group_index))
        OP(andi R(twice_group_index), 0xfe)
        OP(ldi R(group_rows), LETTER_ROW)
        OP(mul R(twice_group_index), R(group_rows))
        OP(movw R(group), r0)
        OP(subi R(group), lo8(-(%[outputs])))
        OP(sbci R_HIGH(group), hi8(-(%[outputs])))
        ADD_BANK(R(group_rows), %[outputs])
        OP(movw XL, YL)
        R_FORGET(group_rows) R_FORGET(twice_group_index)
    /* Takes the weights at `group` and the frame that ends at X. Gives the high bytes of the four
       sums in `sum_0` to `sum_3`, and X at the mark. Clobbers r0, r1, r6 to r9, r22, r23 and Z. */
    AT(sum_group)
        R_NAME(low_0, 6) R_NAME(low_1, 7) R_NAME(low_2, 8) R_NAME(low_3, 9) R_NAME(weight, 23)
        OP(clr R(sum_0))
        OP(clr R(sum_1))
        OP(movw R(sum_2), R(sum_0))
        OP(movw R(low_0), R(sum_0))
        OP(movw R(low_2), R(sum_0))
        OP(rjmp TO(next_level))
    AT(add_row)
        OP(ld ZL, -X)
        OP(clr ZH)
        OP(add ZL, R(group))
        OP(adc ZH, R_HIGH(group))
        FAR(brcs TO(add_row_of_next_bank))
        ADD_FOUR_WEIGHTS
    AT(next_level)
        OP(ld R(level), -X)
        OP(sbrs R(level), 7)
        OP(rjmp TO(add_row))
        OP(ret)
#ifdef FAR_FLASH
    AT(add_row_of_next_bank) /* a group may straddle two banks, but a row starts on an even byte */
        OP(in r0, __RAMPZ__)
        OP(inc r0)
        OP(out __RAMPZ__, r0)
        ADD_FOUR_WEIGHTS
        OP(in r0, __RAMPZ__)
        OP(dec r0)
        OP(out __RAMPZ__, r0)
        OP(rjmp TO(next_level))
#endif
        R_FORGET(low_0) R_FORGET(low_1) R_FORGET(low_2) R_FORGET(low_3) R_FORGET(weight)

    /* Takes `logit`, moves the coder on, and gives `answer`. Clobbers r0, r1, r23 and Z. */
    AT(decide)
        R_NAME(certainty, 30) R_NAME(split, 30) R_NAME(bank, 23)
        OP(sbrs R_HIGH(range), 7)
        OP(rjmp TO(read_bit))
        OP(mov R(certainty), R(logit))
        OP(sbrc R(certainty), 7)
        OP(com R(certainty))
        OP(cpi R(certainty), LAST_CHANCE)
        OP(brlo TO(split_range))
        OP(ldi R(certainty), LAST_CHANCE)
    AT(split_range)
        OP(clr ZH) /* `certainty` is ZL */
        OP(subi ZL, lo8(-(%[chances])))
        OP(sbci ZH, hi8(-(%[chances])))
        ADD_BANK(R(bank), %[chances])
        LOAD()
        OP(mul r0, R_HIGH(range))
        OP(movw R(split), r0)
        OP(lsr R_HIGH(split))
        OP(ror R(split))
        OP(adiw R(split), MIN_SPLIT)
        OP(cp R(value), R(split))
        OP(cpc R_HIGH(value), R_HIGH(split))
        OP(brlo TO(less_likely))
        OP(sub R(value), R(split))
        OP(sbc R_HIGH(value), R_HIGH(split))
        OP(sub R(range), R(split))
        OP(sbc R_HIGH(range), R_HIGH(split))
        OP(ret) /* the logit's sign is the likelier answer */
    AT(less_likely)
        OP(movw R(range), R(split))
        OP(com R(answer))
        OP(ret)
        R_FORGET(certainty) R_FORGET(split)
    AT(read_bit)
        OP(lsl R(bits))
        OP(brne TO(shift_bit_in))
        OP(movw ZL, R(input))
        FAR(lds R(bank), %[input_bank])
        FAR(out __RAMPZ__, R(bank))
        LOAD(R(bits), Z+)
        OP(movw R(input), ZL)
        FAR(in R(bank), __RAMPZ__)
        FAR(sts %[input_bank], R(bank))
        OP(rol R(bits)) /* the carry is the 1 that ended the last byte */
    AT(shift_bit_in)
        OP(rol R(value))
        OP(rol R_HIGH(value))
        OP(lsl R(range))
        OP(rol R_HIGH(range))
        OP(rjmp TO(decide))
        :
        : [work] "i"(work), [codes] "i"(CODES), [chances] "i"(CHANCES),
          [hidden] "i"(HIDDEN_WEIGHTS), [outputs] "i"(OUTPUT_WEIGHTS)
#ifdef FAR_FLASH
          , [input_bank] "i"(&input_bank)
#endif
        : "memory");
}

#if !ENDING_COUNT /* endings.c has its own */
/* This and `find` take, give and clobber what a C function does. */
ASSEMBLY static bool write_word(words_index_t index, uint8_t *text)
{
    __asm__ volatile(
        R_NAMES_FOR_CALLING_WALK R_NAME(returned, 24)
#if WORDS_COUNT <= 0xffff
        R_NAME(index, 24) /* and `text` arrives in `given_text` */
#else
        R_NAME(index, 22) R_NAME(text, 20) /* the fourth byte of `index` is zero */
#endif
        OP(ldi ZL, lo8(%[blocks] + 1))
        OP(ldi ZH, hi8(%[blocks] + 1))
        SET_BANK(R(count), %[blocks] + 1)
    AT(next_block)
        LOAD_COUNT
        OP(sub R(index), R(count))
        OP(sbc R_HIGH(index), R(zero))
#if WORDS_COUNT > 0xffff
        OP(sbc R(index) + 2, R(zero))
#endif
        OP(brcs TO(write_from_block))
        HOP
        OP(rjmp TO(next_block))
    AT(write_from_block)
        OP(adc R(count), R(index)) /* the carry makes the word's place in the block a count */
#if WORDS_COUNT > 0xffff
        OP(movw R(given_text), R(text))
#endif
        OP(ldi R(returned), 1)
        OP(dec R(mode)) /* from zero to 0xff */
        OP(%~jmp %x[walk])
        :
        : [blocks] "i"(BLOCKS), [walk] "i"(walk)
        : "memory");
}

ASSEMBLY static bool find(uint8_t *text)
{
    __asm__ volatile(
        R_NAMES_FOR_CALLING_WALK R_NAME(text, 24) R_NAME(returned, 24)
        R_NAME(block, 18) R_NAME(probe, 20) R_NAME(left, 24) R_NAME(half, 26)
        R_NAME(block_bank, 16) R_NAME(probe_bank, 17)
        FAR(push R(block_bank))
        FAR(push R(probe_bank))
        FAR(ldi R(block_bank), hh8(%[blocks] + 1))
        OP(movw R(given_text), R(text))
        OP(ldi R(block), lo8(%[blocks] + 1))
        OP(ldi R_HIGH(block), hi8(%[blocks] + 1))
        OP(ldi R(left), lo8(BLOCK_COUNT))
        OP(ldi R_HIGH(left), hi8(BLOCK_COUNT))
    AT(bisect)
        OP(movw ZL, R(block))
        FAR(out __RAMPZ__, R(block_bank))
        OP(movw R(half), R(left))
        OP(lsr R_HIGH(half))
        OP(ror R(half))
        OP(sbiw R(half), 0)
        OP(breq TO(search_block))
        OP(sub R(left), R(half))
        OP(sbc R_HIGH(left), R_HIGH(half))
    AT(hop_to_probe)
        HOP
        OP(sbiw R(half), 1)
        OP(brne TO(hop_to_probe))
        OP(movw R(probe), ZL)
        FAR(in R(probe_bank), __RAMPZ__)
        OP(ldi R(count), 1)
        OP(%~call %x[walk])
        OP(cpse R(result), R(zero)) /* BEFORE is zero */
        OP(movw R(block), R(probe))
        FAR(cpse R(result), R(zero))
        FAR(mov R(block_bank), R(probe_bank))
        OP(rjmp TO(bisect))
    AT(search_block)
        LOAD_COUNT
        OP(%~call %x[walk])
        OP(and R(returned), R(result)) /* it holds `left`, which is 1, and only FOUND is odd */
        FAR(pop R(probe_bank))
        FAR(pop R(block_bank))
        OP(ret)
        :
        : [blocks] "i"(BLOCKS), [walk] "i"(walk)
        : "memory");
}
#endif
#pragma GCC diagnostic pop
#endif
