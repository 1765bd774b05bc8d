bool words_get(words_index_t index, char *out)
{
    if (index >= WORDS_COUNT)
        return false;
    ROOM_FOR_SYMBOLS(symbols, out);
    spell(symbols, decode_word(index, symbols), out);
    return true;
}

bool words_contains(const char *word)
{
    uint8_t symbols[MAX_LENGTH + 1];
    uint8_t length = 0;
    READ_TEXT(word, symbols, length, false)
    return length >= MIN_LENGTH && find_word(symbols, LENGTH_OF_WORD(length));
}
