/* What queries.c needs, for a list with endings. Other words may come among those with a prefix,
   but each block starts with its least word. So one that starts without the prefix ends the run. */

static INLINE bool number_text(const uint8_t *text, words_index_t *index)
{
    search_t search;
    if (!seek(text, false, &search))
        return false;
    *index = (words_index_t)(search.number + (uint8_t)(last_place.passed - 1));
    return true;
}

static NOINLINE bool seek_prefix(const uint8_t *text, reader_t *reader)
{
    search_t search;
    bool found = seek(text, true, &search);
    reader->block = last_place.block;
    reader->passed = (uint8_t)(last_place.passed - found);
    return found || search.starts;
}

static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *out)
{
    reader_t *reader = READER_OF(cursor);
    while (has_more(reader)) {
        if (last_place.block != reader->block || last_place.passed != reader->passed) {
            last_place.block = reader->block;
            last_place.passed = 0;
        }
        uint8_t *end, passed = ++reader->passed;
        do
            end = read_word(out);
        while (last_place.passed != passed);
        if (agrees(out, cursor->prefix, true))
            return (uint8_t)(end - out);
        if (passed == 1)
            break;
    }
    return 0;
}
