/* The words are sorted, so those with a prefix follow one another. */

typedef search_t reader_t;
FITS_A_CURSOR(reader_t);

static NOINLINE int8_t compare_opening(const cursor_t *cursor, const uint8_t *key, uint8_t length)
{
    const uint8_t *text = cursor->text + MARGIN;
    int8_t difference = 0;
    if (length)
        do
            difference = (int8_t)(*text++ - *key++);
        while (!difference && --length);
    return difference;
}

static bool begins_word(uint8_t *key, uint8_t length)
{
    search_t search;
    make_key(key, length);
    return seek(&search, key, length);
}

static void start_reading(words_cursor_t *cursor)
{
    READER_OF(cursor)->number = 0;
    if (cursor->length) {
        make_key(cursor->prefix, cursor->length);
        seek(READER_OF(cursor), cursor->prefix, cursor->length);
    }
}

static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *symbols)
{
    reader_t *reader = READER_OF(cursor);
    words_index_t number = reader->number;
    if (number == WORDS_COUNT)
        return 0;
    words_index_t place = BLOCKS > 1 ? number % BLOCK_WORDS : number;
    if (!place)
        go_to_block(&reader->word, BLOCKS > 1 ? number / BLOCK_WORDS : 0);
    if (compare_opening(&reader->word, cursor->prefix, cursor->length))
        return 0;
    uint8_t length = write_symbols(&reader->word, symbols);
    if (++reader->number != WORDS_COUNT && place != BLOCK_WORDS - 1)
        next_word(&reader->word);
    return length;
}
