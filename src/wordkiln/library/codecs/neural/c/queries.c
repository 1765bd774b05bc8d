/* Numbers, prefixes and cursors, over three functions on texts that end with END_CODE:

   number_text      whether a text is a word, and its number
   seek_prefix      whether a word starts with a text, and the place before the first that does
   read_next_word   a cursor's next word and its length, or 0 if there are no more */
FITS_A_CURSOR(reader_t);

/* Takes the cursor's prefix with END_CODE after it. */
static void start_cursor(words_cursor_t *cursor)
{
    last_place.passed = 0;
    if (!seek_prefix(cursor->prefix, READER_OF(cursor)))
        cursor->length = NO_WORDS;
}

#if READS_TEXT
/* The trie holds bytes, but a text that stops inside a letter is no prefix. */
static bool has_whole_letters(const char *text)
{
    uint8_t owed = 0; /* a bit for each byte, highest first */
    for (uint8_t byte; !ALL_ASCII && (byte = (uint8_t)*text++) != 0;)
        owed = (uint8_t)((byte >= 0xc0 ? byte : byte >= 0x80 ? owed : 0) << 1);
    return !(owed & 0x80);
}

bool words_find(const char *word, words_index_t *index)
{
    return number_text((const uint8_t *)word, index);
}

bool words_has_prefix(const char *prefix)
{
    reader_t reader;
    return seek_prefix((const uint8_t *)prefix, &reader) && has_whole_letters(prefix);
}

void words_start(words_cursor_t *cursor, const char *prefix)
{
    uint8_t length = 0;
    cursor->length = NO_WORDS;
    while ((cursor->prefix[length] = (uint8_t)prefix[length]) != 0)
        if (++length > MAX_DEPTH)
            return;
    if (has_whole_letters(prefix)) {
        cursor->length = length;
        start_cursor(cursor);
    }
}

bool words_next(words_cursor_t *cursor, char *out)
{
    if (cursor->length != NO_WORDS && read_next_word(cursor, (uint8_t *)out))
        return true;
    cursor->length = NO_WORDS;
    return false;
}
#else
static bool number_word(uint8_t *symbols, uint8_t length, words_index_t *index)
{
    symbols[length] = END_CODE;
    return number_text(symbols, index);
}

static bool begins_word(uint8_t *symbols, uint8_t length)
{
    reader_t reader;
    symbols[length] = END_CODE;
    return seek_prefix(symbols, &reader);
}

static void start_reading(words_cursor_t *cursor)
{
    cursor->prefix[cursor->length] = END_CODE;
    start_cursor(cursor);
}
#endif
