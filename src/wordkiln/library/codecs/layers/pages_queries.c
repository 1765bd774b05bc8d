static NOINLINE bool read_pages(const char *text, char *symbols)
{
    return text_to_symbols(text, symbols);
}

bool words_find(const char *word, words_index_t *index)
{
    char symbols[MAX_LENGTH + 1];
    return read_pages(word, symbols) && find_symbols(symbols, index);
}

bool words_has_prefix(const char *prefix)
{
    char symbols[MAX_LENGTH + 1];
    return read_pages(prefix, symbols) && has_prefix_symbols(symbols);
}

void words_start(words_cursor_t *cursor, const char *prefix)
{
    char symbols[MAX_LENGTH + 1];
    cursor->length = NO_WORDS;
    if (read_pages(prefix, symbols))
        start_symbols(cursor, symbols);
}

bool words_next(words_cursor_t *cursor, char *out)
{
    char symbols[MAX_LENGTH + 1];
    if (!next_symbols(cursor, symbols))
        return false;
    symbols_to_text(symbols, out);
    return true;
}
