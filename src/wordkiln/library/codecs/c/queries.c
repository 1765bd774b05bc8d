static NOINLINE uint8_t read_prefix(const char *text, uint8_t *symbols)
{
    uint8_t length = 0;
    READ_TEXT(text, symbols, length, NO_WORDS)
    return length;
}

bool words_find(const char *word, words_index_t *index)
{
    uint8_t symbols[MAX_LENGTH + 1];
    uint8_t length = read_prefix(word, symbols);
    if (length < MIN_LENGTH || length == NO_WORDS)
        return false;
    return number_word(symbols, LENGTH_OF_WORD(length), index);
}

bool words_has_prefix(const char *prefix)
{
    uint8_t symbols[MAX_LENGTH + 1];
    uint8_t length = read_prefix(prefix, symbols);
    return length != NO_WORDS && (!length || begins_word(symbols, length));
}

void words_start(words_cursor_t *cursor, const char *prefix)
{
    cursor->length = read_prefix(prefix, cursor->prefix);
    if (cursor->length != NO_WORDS)
        start_reading(cursor);
}

bool words_next(words_cursor_t *cursor, char *out)
{
    ROOM_FOR_SYMBOLS(symbols, out);
    uint8_t length = cursor->length == NO_WORDS ? 0 : read_next_word(cursor, symbols);
    if (!length) {
        cursor->length = NO_WORDS;
        return false;
    }
    spell(symbols, length, out);
    return true;
}
