/* Prefixes in SORTED, which has a byte a letter and the top bit set on a word's last.

   The words that are longer than their prefix follow one another. The prefix itself, with its top
   bit, lies elsewhere, so there are two searches. They can bisect the bytes and need no blocks, as
   that bit shows where each word starts. */

#define LAST_LETTER 0x80
#define END_OF_SORTED (START_OF(SORTED) + SORTED_BYTES)

typedef struct {
    flash_t word;
    bool prefix_is_due;
} reader_t;
FITS_A_CURSOR(reader_t);

/* The end of the table comes after every key. */
static NOINLINE int8_t compare_bytes(flash_t word, const uint8_t *key, uint8_t length)
{
    if (word == END_OF_SORTED)
        return 1;
    for (; length; length--, word++, key++) {
        uint8_t letter = FLASH_U8(word);
        if (letter != *key)
            return letter < *key ? -1 : 1;
    }
    return 0;
}

/* The first word that is not before the key. */
static NOINLINE flash_t bisect_bytes(const uint8_t *key, uint8_t length)
{
    flash_t low = START_OF(SORTED), high = END_OF_SORTED;
    while (low != high) {
        flash_t middle = low + (flash_offset_t)(high - low) / 2;
        while (middle != low && !(FLASH_U8(middle - 1) & LAST_LETTER))
            middle--;
        if (compare_bytes(middle, key, length) < 0) {
            for (low = middle; !(FLASH_U8(low) & LAST_LETTER);)
                low++;
            low++;
        } else {
            high = middle;
        }
    }
    return low;
}

static NOINLINE bool is_word(uint8_t *key, uint8_t length)
{
    key[length - 1] ^= LAST_LETTER;
    bool found = !compare_bytes(bisect_bytes(key, length), key, length);
    key[length - 1] ^= LAST_LETTER;
    return found;
}

static bool begins_word(uint8_t *key, uint8_t length)
{
    return !compare_bytes(bisect_bytes(key, length), key, length) || is_word(key, length);
}

static void start_reading(words_cursor_t *cursor)
{
    reader_t *reader = READER_OF(cursor);
    reader->word = bisect_bytes(cursor->prefix, cursor->length);
    reader->prefix_is_due = cursor->length && is_word(cursor->prefix, cursor->length);
}

static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *symbols)
{
    reader_t *reader = READER_OF(cursor);
    if (reader->prefix_is_due) {
        reader->prefix_is_due = false;
        memcpy(symbols, cursor->prefix, cursor->length);
        return cursor->length;
    }
    if (compare_bytes(reader->word, cursor->prefix, cursor->length))
        return 0;
    uint8_t length = 0, letter;
    do {
        letter = FLASH_U8(reader->word + length);
        symbols[length++] = letter & (LAST_LETTER - 1);
    } while (!(letter & LAST_LETTER));
    reader->word += length;
    return length;
}
