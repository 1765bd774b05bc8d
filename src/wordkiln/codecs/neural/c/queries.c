/* Numbers, prefixes and cursors, over `compare_block` and `read_words`. The words with a prefix
   follow one another, so each of these is a search for the first word that is not before a text. */

typedef struct {
    flash_t block;
    uint8_t passed; /* of its words */
} reader_t;
FITS_A_CURSOR(reader_t);

#if BLOCK_COUNT < 256
typedef uint8_t block_count_t;
#elif BLOCK_COUNT < 65536
typedef uint16_t block_count_t;
#else
typedef uint32_t block_count_t;
#endif

/* The last word that any cursor read, and the place after it. A cursor that is at that place goes
   on from there, and any other starts its block again. */
static uint8_t last_word[MAX_DEPTH + 1] UNINITIALISED;
static reader_t last_place UNINITIALISED;

typedef struct {
    reader_t place;
    words_index_t number; /* if the text is a word */
    bool starts;          /* whether a longer word starts with the text */
} search_t;

/* As `find`, but also says where the search ended. The first probe is a constant, which halves the
   hops, and so leaves time for them to count the words. Each caller gets just the parts it needs. */
static INLINE bool seek(const uint8_t *text, search_t *search)
{
    flash_t block = START_OF(BLOCKS), probe = block + MIDDLE_OFFSET;
    words_index_t first = 0, first_of_probe = MIDDLE_NUMBER;
    comparison_t comparison;
    bool starts = false;
    for (block_count_t left = BLOCK_COUNT - BLOCK_COUNT / 2; BLOCK_COUNT > 1;) {
        compare_block(probe, 1, text, &comparison);
        starts |= comparison.starts;
        if (comparison.result != BEFORE) {
            block = probe;
            first = first_of_probe;
        }
        block_count_t hops = left / 2;
        if (!hops)
            break;
        left -= hops;
        probe = block;
        first_of_probe = first;
        do {
            first_of_probe += WORDS_IN(probe);
            probe += SIZE_OF(probe);
        } while (--hops);
    }
    uint8_t passed = WORDS_IN(block);
    compare_block(block, passed, text, &comparison);
    search->number = first + (uint8_t)(passed - comparison.not_passed);
    if (comparison.result != AFTER)
        passed -= comparison.not_passed;
    search->place.block = block;
    search->place.passed = passed;
    search->starts = starts || comparison.starts;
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

/* Takes the cursor's prefix with END_CODE after it. */
static void start_cursor(words_cursor_t *cursor)
{
    last_place.passed = 0;
    if (!seek_prefix(cursor->prefix, READER_OF(cursor)))
        cursor->length = NO_WORDS;
}

/* Writes the word and its END_CODE. Returns its length, or 0 if there are no more. */
static uint8_t read_next_word(words_cursor_t *cursor, uint8_t *out)
{
    flash_t block = READER_OF(cursor)->block;
    uint8_t passed = READER_OF(cursor)->passed;
    if (passed == WORDS_IN(block)) {
        if (block == START_OF(BLOCKS) + LAST_OFFSET)
            return 0;
        block += SIZE_OF(block);
        passed = 0;
    }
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
