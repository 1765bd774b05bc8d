/* The words form a trie. At each node a small recurrent network gives the odds of a few yes-or-no
   questions, and an arithmetic decoder gives the answers. Text ends with CODES[0]. */

/* Assembly stands in for the C on an AVR that can multiply, unless RAMPZ also addresses its RAM. */
#if defined(__AVR_HAVE_MUL__) && defined(__AVR_HAVE_LPMX__) && !defined(__clang__) && \
    !defined(__AVR_HAVE_RAMPD__) && !defined(WORDKILN_PORTABLE)
#define IN_ASSEMBLY
#endif

/* What `walk` has learnt of a text. */
#define BEFORE 0 /* it has passed the place where the text would be */
#define FOUND 1
#define AFTER 2 /* it has not */

#ifndef IN_ASSEMBLY
#define COMPARING 0
#define WRITING 0xff
#define WORDS_IN(block) FLASH_U8(block)
#define SIZE_OF(block) FLASH_U8((block) + 1)
#define HEADER_BYTES 2

typedef struct {
    flash_t input;
    uint16_t range, value;
    uint8_t byte, unread_bits;
} coder_t;

typedef struct {
    uint8_t levels[LETTER_ROW]; /* the units, then the flags; zero is off */
    int8_t letter;              /* the column that led here */
} node_t;

/* Adds a row of a table to sums that wrap at 16 bits. A byte is two weights: itself, and itself
   with its nibbles swapped. */
static void add_row(uint16_t *sums, uint8_t columns, flash_t table, uint8_t rows,
                    uint8_t row, uint8_t level)
{
    /* SDCC 4.2 would work out `group * rows + row` in 8 bits, so the address goes by steps. */
    flash_t weights = table + 2 * row;
    for (; columns; columns -= GROUP_COLUMNS, weights += 2 * rows) {
        for (uint8_t half = 0; half < 2; half++) {
            uint8_t pair = FLASH_U8(weights + half);
            *sums++ += (uint16_t)(level * (int8_t)pair);
            *sums++ += (uint16_t)(level * (int8_t)(pair << 4 | pair >> 4));
        }
    }
}

static void add_node(uint16_t *sums, uint8_t columns, flash_t table, uint8_t rows,
                     const node_t *node)
{
    for (uint8_t row = 0; row < LETTER_ROW; row++)
        if (node->levels[row])
            add_row(sums, columns, table, rows, row, node->levels[row]);
}

#define VALUE_OF(sum) ((int8_t)((sum) >> 8))

static void enter_child(node_t *parent, int8_t letter, uint8_t depth)
{
    uint16_t sums[UNITS] = {0};
    flash_t weights = START_OF(HIDDEN_WEIGHTS);
    add_node(sums, UNITS, weights, ROWS, parent);
    uint8_t letter_row = (uint8_t)(LETTER_ROW + letter - LETTER_COLUMN);
    add_row(sums, UNITS, weights, ROWS, letter_row, INPUT_LEVEL);
    if (DEPTH_ROWS)
        add_row(sums, UNITS, weights, ROWS, (uint8_t)(DEPTH_ROW + depth), INPUT_LEVEL);

    node_t *child = parent + 1;
    memset(child->levels, 0, sizeof child->levels);
    child->letter = letter;
    for (uint8_t unit = 0; unit < UNITS; unit++)
        child->levels[unit] = (uint8_t)(VALUE_OF(sums[unit]) > 0 ? VALUE_OF(sums[unit]) : 0);
}

/* The answer to a question that is likelier yes than no if `logit` is not negative. */
static bool decide(coder_t *coder, int8_t logit)
{
    while (coder->range < 0x8000) {
        if (!coder->unread_bits) {
            coder->byte = FLASH_U8(coder->input);
            coder->input++;
            coder->unread_bits = 8;
        }
        coder->unread_bits--;
        /* For the Game Boy, SDCC 4.2 loses the load in `byte >> unread_bits`. */
        coder->value = (uint16_t)(coder->value << 1 | coder->byte >> 7);
        coder->byte = (uint8_t)(coder->byte << 1);
        coder->range = (uint16_t)(coder->range << 1);
    }
    bool likelier = logit >= 0;
    uint8_t certainty = (uint8_t)(likelier ? logit : -1 - logit);
    if (certainty > LAST_CHANCE)
        certainty = LAST_CHANCE;
    uint8_t chance = FLASH_U8(START_OF(CHANCES) + certainty);
    uint16_t split = (uint16_t)((coder->range >> 8) * (unsigned)chance / 2 + MIN_SPLIT);
    if (coder->value < split) {
        coder->range = split;
        return !likelier;
    }
    coder->value -= split;
    coder->range -= split;
    return likelier;
}

static bool ask(coder_t *coder, const node_t *node, uint8_t column)
{
    uint16_t sums[GROUP_COLUMNS] = {0};
    flash_t group = START_OF(OUTPUT_WEIGHTS) + column / GROUP_COLUMNS * LETTER_ROW * 2;
    add_node(sums, GROUP_COLUMNS, group, LETTER_ROW, node);
    return decide(coder, VALUE_OF(sums[column % GROUP_COLUMNS]));
}

/* Asks about each column in turn until the answer is yes. The last letter needs no question. */
static int8_t choose(coder_t *coder, const node_t *node, int8_t column, int8_t ceiling)
{
    uint16_t sums[OUTPUTS] = {0};
    add_node(sums, OUTPUTS, START_OF(OUTPUT_WEIGHTS), LETTER_ROW, node);
    for (; column < SIBLING_COLUMN; column++) {
        int8_t logit = VALUE_OF(sums[column]);
        if (decide(coder, logit < ceiling ? logit : ceiling))
            break;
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
    while (column > END_COLUMN)
        if (code_of(--column) == code)
            return true;
    return false;
}

/* Decodes the first `count` words of a block. With `matched` as WRITING it leaves the last of them
   in `text`. With COMPARING it only reads `text`, and stops as soon as it knows the result. */
static uint8_t walk(flash_t block, uint8_t count, uint8_t *text, uint8_t matched)
{
    coder_t coder = {block + HEADER_BYTES, 1, 0, 0, 0};
    node_t path[MAX_DEPTH + 1];
    memset(path[0].levels, 0, sizeof path[0].levels);
    uint8_t depth = 0;
    int8_t column = 0;
    bool restarting = true;
    for (;;) {
        node_t *node = path + depth;
        restarting = restarting && decide(&coder, RESTART_LOGIT);
        if (restarting) {
            node->levels[SIBLING_ROW] = INPUT_LEVEL;
            column = choose(&coder, node, LETTER_COLUMN, RESTART_CEILING);
        } else if (FIXED_LENGTH && depth == FIXED_LENGTH) {
            column = END_COLUMN;
        } else {
            column = choose(&coder, node, column, INT8_MAX);
        }

        if (matched == WRITING) {
            text[depth] = code_of(column);
        } else if (depth <= matched) {
            if (comes_before(text[depth], column))
                return BEFORE;
            if (text[depth] != code_of(column)) {
                if (count == 1)
                    return AFTER;
            } else if (column == END_COLUMN) {
                return FOUND;
            } else {
                matched++;
            }
        }

        if (column != END_COLUMN) {
            enter_child(node, column, depth++);
            column = 0;
            continue;
        }
        if (--count == 0)
            return AFTER;
#if !FIXED_LENGTH
        if (ask(&coder, node, CHILDREN_COLUMN)) {
            node->levels[WORD_ROW] = INPUT_LEVEL;
            column = LETTER_COLUMN;
            continue;
        }
#endif
        while (!ask(&coder, path + depth, SIBLING_COLUMN))
            depth--;
        column = (int8_t)(path[depth--].letter + 1);
        path[depth].levels[SIBLING_ROW] = INPUT_LEVEL;
    }
}

static bool write_word(words_index_t index, uint8_t *text)
{
    flash_t block = START_OF(BLOCKS);
    for (uint8_t count; index >= (count = WORDS_IN(block)); block += SIZE_OF(block))
        index -= count;
    walk(block, (uint8_t)(index + 1), text, WRITING);
    return true;
}

/* Bisects for the last block whose first word is not after the text, and searches that. */
static bool find(uint8_t *text)
{
    flash_t block = START_OF(BLOCKS);
    for (words_index_t left = BLOCK_COUNT, half; (half = left / 2) != 0; left -= half) {
        flash_t probe = block;
        for (words_index_t hops = half; hops; hops--)
            probe += SIZE_OF(probe);
        if (walk(probe, 1, text, COMPARING) != BEFORE)
            block = probe;
    }
    return walk(block, WORDS_IN(block), text, COMPARING) == FOUND;
}
#endif
