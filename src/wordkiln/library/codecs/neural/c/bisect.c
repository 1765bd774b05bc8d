/* The search for a text's block, which counts the words before it on the way. */

typedef struct {
    flash_t block;
    uint8_t passed; /* of its words */
} reader_t;

#if BLOCK_COUNT < 256
typedef uint8_t block_count_t;
#elif BLOCK_COUNT < 65536
typedef uint16_t block_count_t;
#else
typedef uint32_t block_count_t;
#endif

/* What the paused walk last wrote, and the place after the last word that was read. A cursor that
   is at that place goes on from there, and any other starts its block again. */
static uint8_t last_word[MAX_DEPTH + 1] UNINITIALISED;
static reader_t last_place UNINITIALISED;

typedef struct {
    reader_t place;
    words_index_t number;
    bool starts; /* whether a longer word is known to start with the text */
} search_t;

/* Gives the last block whose first word is not after the text, and that word's number. The first
   probe is a constant, which halves the hops, and so leaves time for them to count the words. Each
   caller gets just the parts it needs. */
static INLINE void bisect(const uint8_t *text, search_t *search)
{
    flash_t block = START_OF(BLOCKS), probe = block + MIDDLE_OFFSET;
    words_index_t first = 0, first_of_probe = MIDDLE_NUMBER;
    bool starts = false;
    for (block_count_t left = BLOCK_COUNT - BLOCK_COUNT / 2; BLOCK_COUNT > 1;) {
        comparison_t comparison;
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
    search->place.block = block;
    search->number = first;
    search->starts = starts;
}

/* Moves a reader that has passed all of a block on to the next. False at the end of the list. */
static INLINE bool has_more(reader_t *reader)
{
    if (reader->passed == WORDS_IN(reader->block)) {
        if (reader->block == START_OF(BLOCKS) + LAST_OFFSET)
            return false;
        reader->block += SIZE_OF(reader->block);
        reader->passed = 0;
    }
    return true;
}
