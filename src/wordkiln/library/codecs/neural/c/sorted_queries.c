/* What queries.c needs, for a list with no endings. The words with a prefix follow one another, so
   each of these is a search for the first word that is not before a text. */

/* As `find`, but also says where the search ended. */
static INLINE bool seek(const uint8_t *text, search_t *search)
{
    bisect(text, search);
    comparison_t comparison;
    uint8_t passed = WORDS_IN(search->place.block);
    compare_block(search->place.block, passed, text, &comparison);
    search->number += (uint8_t)(passed - comparison.not_passed);
    if (comparison.result != AFTER)
        passed -= comparison.not_passed;
    search->place.passed = passed;
    search->starts = search->starts || comparison.starts;
    return comparison.result == FOUND;
}

static INLINE bool number_text(const uint8_t *text, words_index_t *index)
{
    search_t search;
    if (!seek(text, &search))
        return false;
    *index = search.number;
    return true;
}

static NOINLINE bool seek_prefix(const uint8_t *text, reader_t *reader)
{
    search_t search;
    bool found = seek(text, &search);
    reader->block = search.place.block;
    reader->passed = search.place.passed;
    return found || search.starts;
}

static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *out)
{
    reader_t reader = {READER_OF(cursor)->block, READER_OF(cursor)->passed};
    if (!has_more(&reader))
        return 0;
    flash_t block = reader.block;
    uint8_t passed = reader.passed;
    bool goes_on = passed && passed == last_place.passed && block == last_place.block && IS_PAUSED;
    passed++;
    READER_OF(cursor)->block = last_place.block = block;
    READER_OF(cursor)->passed = last_place.passed = passed;
    read_words(block, goes_on ? 0 : passed, last_word);

    for (uint8_t length = 0;; length++) {
        uint8_t code = last_word[length];
        if (length < cursor->length && code != cursor->prefix[length])
            return 0;
        *out++ = code;
        if (code == END_CODE)
            return length;
    }
}
