/* The words are sorted by their endings, so a search for a prefix reads them all. A word has the
   prefix if its number has the same lowest bits. */

typedef struct {
    cursor_t word;
    words_index_t in_later_blocks;
    uint16_t left_in_block;
    uint8_t whole_digits, mask; /* the bits that the prefix takes */
} reader_t;
FITS_A_CURSOR(reader_t);

static NOINLINE void begin_scan(reader_t *reader, uint8_t *key, uint8_t length)
{
    uint8_t whole_digits = 0;
    uint16_t bits = (uint16_t)length * LETTER_BITS;
    for (; bits >= 7; bits -= 7)
        whole_digits++;
    reader->whole_digits = whole_digits;
    reader->mask = (uint8_t)((1 << (uint8_t)bits) - 1);
    reader->word.gap = START_OF(STREAM);
    reader->in_later_blocks = WORDS_COUNT;
    reader->left_in_block = 0;
    make_key(key, length);
}

static NOINLINE bool has_key(const reader_t *reader, const uint8_t *key)
{
    const uint8_t *digit = reader->word.number;
    for (uint8_t left = reader->whole_digits; left; left--)
        if (*digit++ != *key++)
            return false;
    return !reader->mask || !((*digit ^ *key) & reader->mask);
}

/* Goes on to the next word with the prefix, if there is one. The lowest digit rules out most. */
static NOINLINE bool scan(reader_t *reader, const uint8_t *key)
{
    uint8_t lowest = *key, mask = reader->whole_digits ? 0x7f : reader->mask;
    for (uint16_t left = reader->left_in_block;;) {
        while (left) {
            left--;
            next_word(&reader->word);
            if (!((reader->word.number[0] ^ lowest) & mask) && has_key(reader, key)) {
                reader->left_in_block = left;
                return true;
            }
        }
        if (!reader->in_later_blocks)
            return false;
        left = reader->in_later_blocks < BLOCK_WORDS ? LAST_BLOCK_WORDS : BLOCK_WORDS;
        reader->in_later_blocks -= left;
        memset(reader->word.number, 0, DIGITS);
    }
}

static bool begins_word(uint8_t *key, uint8_t length)
{
    reader_t reader;
    begin_scan(&reader, key, length);
    return scan(&reader, key);
}

static void start_reading(words_cursor_t *cursor)
{
    begin_scan(READER_OF(cursor), cursor->prefix, cursor->length);
}

static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *symbols)
{
    reader_t *reader = READER_OF(cursor);
    return scan(reader, cursor->prefix) ? write_symbols(&reader->word, symbols) : 0;
}
