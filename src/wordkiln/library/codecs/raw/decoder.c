/* A byte a letter, with the top bit set on a word's last. No decoder is smaller. */

#define LAST_LETTER 0x80

typedef flash_t cursor_t;

static INLINE void first_word(cursor_t *cursor, flash_t block)
{
    *cursor = block;
}

static INLINE void next_word(cursor_t *cursor)
{
    while (!(FLASH_U8((*cursor)++) & LAST_LETTER))
        continue;
}

/* The words are sorted as these bytes, so the top bit takes part. */
static INLINE int8_t compare(const cursor_t *cursor, const uint8_t *key)
{
    for (flash_t text = *cursor;; key++) {
        uint8_t letter = FLASH_U8(text++);
        if (letter != *key)
            return letter < *key ? -1 : 1;
        if (letter & LAST_LETTER)
            return 0;
    }
}

static INLINE uint8_t write_symbols(const cursor_t *cursor, uint8_t *symbols)
{
    flash_t text = *cursor;
    uint8_t length = 0, letter;
    do {
        letter = FLASH_U8(text++);
        *symbols++ = letter & (LAST_LETTER - 1);
        length++;
    } while (!(letter & LAST_LETTER));
    return length;
}

static INLINE void make_key(uint8_t *symbols, uint8_t length)
{
    symbols[length - 1] |= LAST_LETTER;
}
