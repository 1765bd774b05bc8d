/* Front coding with Huffman codes. Each word is made from the one before: DROP so many letters,
   raise the next by a STEP, then read TAIL letters to the end. Letters count from 1; 0 ends a word.

   Each of the three is read with the code that its context picks from CODE_FOR_CONTEXT. A context
   is two nearby letters and the place in the word. A stride of 0 leaves that one out. */

#define CONTEXT(kind, near, far, place)                                                        \
    (START_OF(CODE_FOR_CONTEXT) + kind##_FIRST_CONTEXT + (size_t)(near) * kind##_NEAR_STRIDE + \
     (far) * kind##_FAR_STRIDE + (place) * kind##_PLACE_STRIDE)
#define MARGIN 2 /* zeros before the word, as the context of its first letters */
#define NO_BITS 0x80

typedef struct {
    flash_t stream;
    uint8_t bits; /* those not yet read, highest first, then a 1 that marks their end */
    uint8_t length;
    uint8_t text[MARGIN + MAX_LENGTH + 1];
} cursor_t;

/* A code lists, for 0 bits, 1 bit and so on, how many values have that length, then the values. */
static NOINLINE uint8_t read_value(cursor_t *cursor, flash_t context)
{
    flash_t code = START_OF(CODES) + FLASH_ITEM(CODE_STARTS, FLASH_U8(context));
    uint8_t bits = cursor->bits, rank = 0, count;
    while (rank >= (count = FLASH_U8(code++))) {
        code += count;
        rank = (uint8_t)((rank - count) << 1);
        uint8_t unread = bits;
        bits <<= 1;
        if (!bits) {
            unread = FLASH_U8(cursor->stream++);
            bits = (uint8_t)(unread << 1 | 1);
        }
        if (unread & 0x80)
            rank++;
    }
    cursor->bits = bits;
    return FLASH_U8(code + rank);
}

static NOINLINE void read_tail(cursor_t *cursor, uint8_t place)
{
    uint8_t *letter = cursor->text + MARGIN + place;
    for (; place < MAX_LENGTH; place++, letter++) {
        *letter = read_value(cursor, CONTEXT(TAIL, letter[-1], letter[-2], place));
        if (MIN_LENGTH != MAX_LENGTH && !*letter)
            break;
    }
    if (MIN_LENGTH != MAX_LENGTH)
        cursor->length = place;
}

static INLINE void first_word(cursor_t *cursor, flash_t block)
{
    cursor->stream = block;
    cursor->bits = NO_BITS;
    cursor->text[0] = cursor->text[1] = cursor->text[MARGIN + MAX_LENGTH] = 0;
    read_tail(cursor, 0);
}

static NOINLINE void next_word(cursor_t *cursor)
{
    uint8_t place = LENGTH_OF_WORD(cursor->length);
    uint8_t *letter = cursor->text + MARGIN + place;
    uint8_t dropped = read_value(cursor, CONTEXT(DROP, letter[-1], letter[-2], place));
    place -= dropped;
    letter -= dropped;
    *letter += read_value(cursor, CONTEXT(STEP, letter[0], letter[-1], place));
    read_tail(cursor, place + 1);
}

static NOINLINE int8_t compare(const cursor_t *cursor, const uint8_t *key)
{
    const uint8_t *text = cursor->text + MARGIN;
    uint8_t letter;
    int8_t difference;
    do {
        letter = *text++;
        difference = (int8_t)(letter - *key++);
    } while (!difference && letter);
    return difference;
}

static INLINE uint8_t write_symbols(const cursor_t *cursor, uint8_t *symbols)
{
    uint8_t length = LENGTH_OF_WORD(cursor->length);
    const uint8_t *text = cursor->text + MARGIN;
    for (uint8_t left = length; left; left--)
        *symbols++ = *text++ - 1;
    return length;
}

static INLINE void make_key(uint8_t *symbols, uint8_t length)
{
    do
        ++*symbols++;
    while (--length);
    *symbols = 0;
}
