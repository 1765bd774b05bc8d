/* The trie holds only stems. The walk pauses at each, with a row on for every ending that makes a
   further word of it. A block's words are then not quite in order, so a search reads them all. */
#define DOUBLING 1 /* a stem's last letter is always written again, and mostly stripped again */
#define STRIPPED_BY(form) ((uint8_t)((form) >> 4))
#define ADDED_BY(form) ((form) & 15)
#define NO_ENDING 0xff

/* In the paused walk's frame: the end of the rows whose words are yet to be read. */
static const uint8_t *unread_rows UNINITIALISED;
static uint8_t word_in_hand[MAX_DEPTH + 1] UNINITIALISED;

/* `end` is just past a stem's last letter. Returns where the new word ends. */
static INLINE uint8_t *add_ending(uint8_t *end, uint8_t ending)
{
    uint8_t last = end[-1], form;
    flash_t change = START_OF(ENDINGS);
    for (;; change += ADDED_BY(form)) {
        uint8_t after = FLASH_U8(change);
        change++;
        form = FLASH_U8(change);
        change++;
        if (after == END_CODE) {
            if (--ending == NO_ENDING)
                break;
        } else if (!ending && after == last) {
            break;
        }
    }
    *end = last;
    end = end + DOUBLING - STRIPPED_BY(form);
    for (form = ADDED_BY(form); form; form--, change++)
        *end++ = FLASH_U8(change);
    return end;
}

/* Writes the word at `last_place` and moves that on. Returns where the word ends. */
static NOINLINE uint8_t *read_word(uint8_t *out)
{
    const uint8_t *rows = unread_rows;
    uint8_t ending = NO_ENDING, opens = !last_place.passed++;
    if (!opens && rows[-1] < MARK && ROW_IN_FRAME(rows[-2]) >= ENDING_ROW) {
        rows -= 2;
        ending = (uint8_t)(ROW_IN_FRAME(*rows) - ENDING_ROW);
    } else {
        read_words(last_place.block, opens, last_word);
        rows = PAUSED_FRAME_END;
    }
    unread_rows = rows;
    for (const uint8_t *stem = last_word; *stem != END_CODE;)
        *out++ = *stem++;
    if (ending != NO_ENDING)
        out = add_ending(out, ending);
    *out = END_CODE;
    return out;
}

/* Whether a word is the text, or with `as_prefix`, starts with it. */
static INLINE bool agrees(const uint8_t *word, const uint8_t *text, bool as_prefix)
{
    for (uint8_t wanted; (wanted = *text++) != END_CODE;)
        if (*word++ != wanted)
            return false;
    return as_prefix || *word == END_CODE;
}

/* Reads the text's block up to a word that agrees with it. */
static INLINE bool seek(const uint8_t *text, bool as_prefix, search_t *search)
{
    bisect(text, search);
    last_place.block = search->place.block;
    last_place.passed = 0;
    do {
        read_word(word_in_hand);
        if (agrees(word_in_hand, text, as_prefix))
            return true;
    } while (last_place.passed != WORDS_IN(search->place.block));
    return false;
}

static bool write_word(words_index_t index, uint8_t *text)
{
    flash_t block = START_OF(BLOCKS);
    for (uint8_t words; index >= (words = WORDS_IN(block)); block += SIZE_OF(block))
        index -= words;
    last_place.block = block;
    last_place.passed = 0;
    uint8_t count = (uint8_t)index;
    do
        read_word(text);
    while (count--);
    return true;
}

static bool find(const uint8_t *text)
{
    search_t search;
    return seek(text, false, &search);
}
