/* STREAM is cut into blocks of BLOCK_WORDS words, and decoding can start at any of them. */

#define BLOCKS ((words_index_t)((WORDS_COUNT - 1) / BLOCK_WORDS + 1))
#define LAST_BLOCK_WORDS ((WORDS_COUNT - 1) % BLOCK_WORDS + 1)

#if BLOCK_WORDS < WORDS_COUNT
#define START_OF_BLOCK(block) (START_OF(STREAM) + FLASH_ITEM(BLOCK_STARTS, block))
#else
#define START_OF_BLOCK(block) ((void)(block), START_OF(STREAM))
#endif

static void open_block(cursor_t *cursor, words_index_t block)
{
    first_word(cursor, START_OF_BLOCK(block));
}

static uint8_t decode_word(words_index_t index, uint8_t *symbols)
{
    cursor_t cursor;
    open_block(&cursor, BLOCKS > 1 ? index / BLOCK_WORDS : 0);
    for (words_index_t left = BLOCKS > 1 ? index % BLOCK_WORDS : index; left; left--)
        next_word(&cursor);
    return write_symbols(&cursor, symbols);
}

static bool find_word(uint8_t *key, uint8_t length)
{
    cursor_t cursor;
    make_key(key, length);
    words_index_t low = 0, high = BLOCKS;
    while (high - low > 1) {
        words_index_t middle = low + (words_index_t)(high - low) / 2;
        open_block(&cursor, middle);
        if (compare(&cursor, key) > 0)
            high = middle;
        else
            low = middle;
    }
    open_block(&cursor, low);
    words_index_t left = high == BLOCKS ? LAST_BLOCK_WORDS : BLOCK_WORDS;
    int8_t difference;
    while ((difference = compare(&cursor, key)) < 0 && --left)
        next_word(&cursor);
    return difference == 0;
}
