#if READS_TEXT
bool words_get(words_index_t index, char *out)
{
    if (index >= WORDS_COUNT)
        return false;
    return write_word(index, (uint8_t *)out);
}

bool words_contains(const char *word)
{
    return find((uint8_t *)word);
}
#else
static uint8_t decode_word(words_index_t index, uint8_t *symbols)
{
    write_word(index, symbols);
    uint8_t length = MIN_LENGTH;
    while (symbols[length] != END_CODE)
        length++;
    return length;
}

static bool find_word(uint8_t *symbols, uint8_t length)
{
    symbols[length] = END_CODE;
    return find(symbols);
}
#endif
