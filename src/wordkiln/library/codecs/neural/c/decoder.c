/* The words form a trie. At each node a small recurrent network gives the odds of a few yes-or-no
   questions, and an arithmetic decoder gives the answers. Text ends with CODES[0]. */

/* Assembly stands in for the C on an AVR that can multiply, unless RAMPZ also addresses its RAM,
   or the network was made for a larger chip. */
#if defined(__AVR_HAVE_MUL__) && defined(__AVR_HAVE_LPMX__) && !defined(__clang__) && \
    !defined(__AVR_HAVE_RAMPD__) && ROWS <= 128 && !defined(WORDKILN_PORTABLE)
#define IN_ASSEMBLY
#endif

/* What `walk` has learnt of a text. */
#define BEFORE 0 /* it has passed the place where the text would be */
#define FOUND 1
#define AFTER 2 /* it has not */

#define MARK 0x80 /* the least byte that starts a frame: see below */

#define WORDS_IN(block) FLASH_U8(block)
#define SIZE_OF(block) FLASH_U8((block) + 1)

#ifndef IN_ASSEMBLY
#define STARTS 4 /* as BEFORE, but at a word that starts with the text */
#define COMPARING 0
#define WRITING 0xff
#define HEADER_BYTES 2

/* These are as wide as a register, so that a 32-bit chip need not cut each result down. */
typedef uint_fast8_t small_t;
typedef int_fast8_t signed_t;
typedef uint_fast16_t sum_t;

/* The path from the root is a stack of frames, each of which lists only the rows that are on:

       root's frame | ... | this node's frame | <- top
       frame:  mark | row, level | row, level | ...

   A mark is the inverted column of the node's letter. It has bit 7 set and a level does not, so a
   frame can be read backwards. The units come first, then the flags, and then, while the walk is in
   a child, that child's letter and depth. The work is that of the assembly, step for step, so the
   encoder's counts of steps price both. */
#define CHILD_INPUTS (1 + (DEPTH_ROWS > 0))

typedef struct {
    uint8_t *top;                 /* the Thumb code knows where these first two are */
    int8_t values[GROUP_COLUMNS]; /* of the group that was last summed */
    uint8_t depth, words_left;    /* between words */
    uint16_t range, value;
    flash_t input;
    uint8_t bits; /* those not yet read, highest first, then a 1 */
} walker_t;

/* `sum_group` sums a group of columns over the top frame, and returns that frame's mark. A byte is
   two weights: itself, and itself with its nibbles swapped. Most of the time goes here. */
#if defined(__GNUC__) && defined(__thumb__) && __ARM_ARCH >= 6 && !defined(WORDKILN_PORTABLE)
/* The C takes twice as long on a Cortex-M0, where GCC keeps the sums on the stack. */
#define UNUSED __attribute__((unused))
#define ADD_PAIR(pair, first, second)                     \
    "sxtb r5, " pair "\n muls r5, r3\n add " first ", r5\n" \
    "muls " pair ", r1\n asrs " pair ", #24\n muls " pair ", r3\n add " second ", " pair "\n"
#define STORE_VALUE(sum, place) "mov r5, " sum "\n lsrs r5, #8\n strb r5, [r1, #4 + " #place "]\n"
__attribute__((naked, noinline, used))
static uint8_t *sum_group(walker_t *walker UNUSED, flash_t group UNUSED)
{
    /* r2 is in the frame, r3 the level, r8 `group`, and r6, r7, ip and lr the sums. r1 is 0x10100000:
       a byte times that has its swapped nibbles on top. */
    __asm__ volatile(
        ".syntax unified\n"
        "mov r3, r8\n push {r0, r3-r7, lr}\n mov r8, r1\n ldr r2, [r0]\n"
        "movs r1, #255\n adds r1, #2\n lsls r1, #20\n"
        "movs r6, #0\n movs r7, #0\n mov ip, r6\n mov lr, r6\n"
        "b 2f\n"
        "1: ldrb r4, [r2]\n lsls r4, #1\n add r4, r8\n ldrb r0, [r4]\n ldrb r4, [r4, #1]\n"
        ADD_PAIR("r0", "r6", "r7")
        ADD_PAIR("r4", "ip", "lr")
        "2: subs r2, #2\n ldrb r3, [r2, #1]\n cmp r3, #0x80\n blo 1b\n"
        "pop {r1, r3}\n mov r8, r3\n"
        STORE_VALUE("r6", 0) STORE_VALUE("r7", 1) STORE_VALUE("ip", 2) STORE_VALUE("lr", 3)
        "adds r0, r2, #1\n pop {r4-r7, pc}\n"
        ::: "memory");
}
#else
#define SWAPPED(pair) ((int8_t)((uint8_t)((pair) << 4) | (pair) >> 4))
static NOINLINE uint8_t *sum_group(walker_t *walker, flash_t group)
{
    uint8_t *frame = walker->top;
    sum_t first = 0, second = 0, third = 0, fourth = 0;
    for (small_t level; (level = *--frame) < MARK;) {
        flash_t weights = group + 2 * *--frame;
        small_t pair = FLASH_U8(weights), next_pair = FLASH_U8(weights + 1);
#if defined(__AVR__) && !defined(__AVR_HAVE_MUL__)
        /* With no multiplier, one long multiplication serves all four. */
        sum_t a = (sum_t)(int8_t)pair, b = (sum_t)SWAPPED(pair);
        sum_t c = (sum_t)(int8_t)next_pair, d = (sum_t)SWAPPED(next_pair);
        do {
            if (level & 1)
                first += a, second += b, third += c, fourth += d;
            a <<= 1, b <<= 1, c <<= 1, d <<= 1;
        } while (level >>= 1);
#else
        first += (sum_t)(level * (int8_t)pair);
        second += (sum_t)(level * SWAPPED(pair));
        third += (sum_t)(level * (int8_t)next_pair);
        fourth += (sum_t)(level * SWAPPED(next_pair));
#endif
    }
    walker->values[0] = (int8_t)(first >> 8);
    walker->values[1] = (int8_t)(second >> 8);
    walker->values[2] = (int8_t)(third >> 8);
    walker->values[3] = (int8_t)(fourth >> 8);
    return frame;
}
#endif

static uint8_t *sum_outputs(walker_t *walker, small_t column)
{
    /* SDCC 4.2 would work out a product of two bytes in 8 bits here. */
    size_t offset = (size_t)column / GROUP_COLUMNS * (2 * LETTER_ROW);
    return sum_group(walker, START_OF(OUTPUT_WEIGHTS) + offset);
}

static void turn_on(walker_t *walker, small_t row)
{
    uint8_t *top = walker->top;
    *top++ = (uint8_t)row;
    *top++ = INPUT_LEVEL;
    walker->top = top;
}

/* If the flag is on already, it is the frame's last row. */
static void flag_sibling(walker_t *walker)
{
    if (walker->top[-1] >= MARK || walker->top[-2] != SIBLING_ROW)
        turn_on(walker, SIBLING_ROW);
}

static NOINLINE void enter_child(walker_t *walker, small_t column, small_t depth)
{
    turn_on(walker, LETTER_ROW - LETTER_COLUMN + column);
    if (DEPTH_ROWS)
        turn_on(walker, DEPTH_ROW + depth);
    uint8_t *top = walker->top;
    *top++ = (uint8_t)~column;
    flash_t group = START_OF(HIDDEN_WEIGHTS);
    for (small_t unit = 0; unit < UNITS; group += 2 * ROWS) {
        sum_group(walker, group);
        const int8_t *value = walker->values;
        do {
            int8_t level = *value++;
            if (level > 0) {
                *top++ = (uint8_t)unit;
                *top++ = (uint8_t)level;
            }
        } while (++unit % GROUP_COLUMNS);
    }
    walker->top = top;
}

/* The answer to a question that is likelier yes than no if `logit` is not negative. */
static NOINLINE bool decide(walker_t *walker, signed_t logit)
{
    sum_t range = walker->range, value = walker->value;
    for (; range < 0x8000; range <<= 1) {
        uint8_t unread = walker->bits, bits = (uint8_t)(unread << 1);
        if (!bits) {
            unread = FLASH_U8(walker->input);
            walker->input++;
            bits = (uint8_t)(unread << 1 | 1);
        }
        walker->bits = bits;
        value = value << 1 | unread >> 7;
    }
    bool answer = logit >= 0;
    small_t certainty = (small_t)(answer ? logit : -1 - logit);
    if (certainty > LAST_CHANCE)
        certainty = LAST_CHANCE;
    sum_t split = (range >> 8) * FLASH_U8(START_OF(CHANCES) + certainty) / 2 + MIN_SPLIT;
    if (value < split) {
        range = split;
        answer = !answer;
    } else {
        value -= split;
        range -= split;
    }
    walker->range = (uint16_t)range;
    walker->value = (uint16_t)value;
    return answer;
}

/* Asks about each column in turn until the answer is yes. The last letter needs no question, and
   the endings need no yes. */
#define IS_ASKED(column) (column != SIBLING_COLUMN && (!ENDING_COUNT || column != CHILDREN_COLUMN))
static NOINLINE small_t choose(walker_t *walker, small_t column, signed_t ceiling)
{
    while (IS_ASKED(column)) {
        sum_outputs(walker, column);
        do {
            signed_t logit = walker->values[column % GROUP_COLUMNS];
            if (decide(walker, logit < ceiling ? logit : ceiling))
                return column;
        } while (++column % GROUP_COLUMNS && IS_ASKED(column));
    }
    return column;
}

static uint8_t code_of(int8_t column)
{
    return FLASH_U8(START_OF(CODES) + (column - END_COLUMN));
}

/* A byte that is no letter comes after them all. */
static bool comes_before(uint8_t code, int8_t column)
{
    flash_t known = START_OF(CODES);
    for (small_t left = (small_t)(column - END_COLUMN); left; left--, known++)
        if (FLASH_U8(known) == code)
            return true;
    return false;
}

static INLINE void open_walk(walker_t *walker, uint8_t *frames, flash_t block)
{
    walker->input = block + HEADER_BYTES;
    walker->bits = 0x80;
    walker->range = 1;
    walker->value = 0;
    walker->depth = 0;
    frames[0] = MARK;
    walker->top = frames + 1;
}

/* Goes from the end of a word to the node where the next parts from it. Returns the first column
   that the next letter may have. */
static INLINE int8_t leave_word(walker_t *walker)
{
#if !FIXED_LENGTH
    sum_outputs(walker, CHILDREN_COLUMN);
    if (decide(walker, walker->values[CHILDREN_COLUMN % GROUP_COLUMNS])) {
        turn_on(walker, WORD_ROW);
        return LETTER_COLUMN;
    }
#endif
    int8_t column;
    do {
        uint8_t *mark = sum_outputs(walker, SIBLING_COLUMN);
        column = (int8_t)-*mark; /* the column after the letter's */
        walker->top = mark - 2 * CHILD_INPUTS;
        walker->depth--;
    } while (!decide(walker, walker->values[SIBLING_COLUMN % GROUP_COLUMNS]));
    flag_sibling(walker);
    return column;
}

/* Decodes the next `words_left` words, from the start of a block or the end of a word. With `matched`
   as WRITING it leaves the last of them in `text`, which must hold the word before. With COMPARING
   it only reads `text`, and stops as soon as it knows the result. */
static NOINLINE uint8_t walk_on(walker_t *walker, uint8_t *text, uint8_t matched)
{
    do {
        bool restarting = !walker->depth;
        int8_t column = restarting ? 0 : leave_word(walker);
        uint8_t depth = walker->depth;
        for (;; column = 0) {
            restarting = restarting && decide(walker, RESTART_LOGIT);
            if (restarting) {
                flag_sibling(walker);
                column = (int8_t)choose(walker, LETTER_COLUMN, RESTART_CEILING);
            } else if (FIXED_LENGTH && depth == FIXED_LENGTH) {
                column = END_COLUMN;
            } else {
                column = (int8_t)choose(walker, (small_t)column, INT8_MAX);
            }

            if (matched == WRITING) {
                text[depth] = code_of(column);
            } else if (depth <= matched) {
                if (comes_before(text[depth], column))
                    return text[depth] == END_CODE ? STARTS : BEFORE;
                if (text[depth] != code_of(column)) {
                    if (walker->words_left == 1)
                        return AFTER;
                } else if (column == END_COLUMN) {
                    return FOUND;
                } else {
                    matched++;
                }
            }

            if (column == END_COLUMN)
                break;
            enter_child(walker, (small_t)column, depth++);
        }
#if ENDING_COUNT
        for (small_t at = ENDING_COLUMN; (at = choose(walker, at, INT8_MAX)) != CHILDREN_COLUMN; at++)
            turn_on(walker, (small_t)(at - ENDING_COLUMN + ENDING_ROW));
#endif
        walker->depth = depth;
    } while (--walker->words_left);
    return AFTER;
}

#if !ENDING_COUNT /* endings.c has its own */
/* Walks the first `*count` words of a block, and takes those that it passes off the count. */
static NOINLINE uint8_t walk(flash_t block, uint8_t *count, uint8_t *text, uint8_t matched)
{
    uint8_t frames[FRAME_BYTES];
    walker_t walker;
    open_walk(&walker, frames, block);
    walker.words_left = *count;
    uint8_t result = walk_on(&walker, text, matched);
    *count = walker.words_left;
    return result;
}

static bool write_word(words_index_t index, uint8_t *text)
{
    flash_t block = START_OF(BLOCKS);
    uint8_t count;
    for (; index >= (count = WORDS_IN(block)); block += SIZE_OF(block))
        index -= count;
    count = (uint8_t)(index + 1);
    walk(block, &count, text, WRITING);
    return true;
}

/* Bisects for the last block whose first word is not after the text, and searches that. */
static bool find(uint8_t *text)
{
    flash_t block = START_OF(BLOCKS);
    uint8_t count;
    for (words_index_t left = BLOCK_COUNT, half; (half = left / 2) != 0; left -= half) {
        flash_t probe = block;
        for (words_index_t hops = half; hops; hops--)
            probe += SIZE_OF(probe);
        count = 1;
        if (walk(probe, &count, text, COMPARING) & (FOUND | AFTER))
            block = probe;
    }
    count = WORDS_IN(block);
    return walk(block, &count, text, COMPARING) == FOUND;
}
#endif
#endif
