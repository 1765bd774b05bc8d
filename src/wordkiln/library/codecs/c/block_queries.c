typedef struct {
    cursor_t word;
    words_index_t number;
} search_t;

#if BLOCKS_SUIT_PREFIXES
/* As `compare`, for only `length` bytes of the key. For a whole word those include its end. */
static int8_t compare_opening(const cursor_t *cursor, const uint8_t *key, uint8_t length);
#else
#define compare_opening(cursor, key, length) ((void)(length), compare(cursor, key))
#endif

/* More calls to open_block would change how it is compiled into words_get and words_contains. */
static void go_to_block(cursor_t *cursor, words_index_t block)
{
    first_word(cursor, START_OF_BLOCK(block));
}

/* Finds the first word that is not before the key, and says whether it is level with the key.
   If that word starts a block, it is left unread, so that this takes no longer than find_word. */
static bool seek(search_t *search, const uint8_t *key, uint8_t length)
{
    words_index_t low = 0, high = BLOCKS;
    int8_t difference, difference_at_high = 1;
    while (high - low > 1) {
        words_index_t middle = low + (words_index_t)(high - low) / 2;
        go_to_block(&search->word, middle);
        if ((difference = compare_opening(&search->word, key, length)) < 0) {
            low = middle;
        } else {
            high = middle;
            difference_at_high = difference;
        }
    }
    go_to_block(&search->word, low);
    words_index_t left = high == BLOCKS ? LAST_BLOCK_WORDS : BLOCK_WORDS;
    search->number = (words_index_t)(low * BLOCK_WORDS + left);
    while ((difference = compare_opening(&search->word, key, length)) < 0) {
        if (!--left)
            return !difference_at_high;
        next_word(&search->word);
    }
    search->number -= left;
    return !difference;
}

static bool number_word(uint8_t *key, uint8_t length, words_index_t *index)
{
    search_t search;
    make_key(key, length);
    if (!seek(&search, key, length + 1))
        return false;
    *index = search.number;
    return true;
}
