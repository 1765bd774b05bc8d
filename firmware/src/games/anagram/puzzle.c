/* Two tables of avoided.h keep things off the display.

   NEVER_SET has the numbers of the words that have no scramble to show, such as "aaa".

   FILTER_BYTES has a bit for each of 2 ** FILTER_SLOT_BITS slots, low bit first. A text's slot is the
   top bits of a hash of its UTF-8, and the slot of each offensive scramble is set. Harmless ones
   share those slots, so the build checks that every word keeps a scramble. */
#include "puzzle.h"

#include "avoided.h"
#include "common/flash.h"
#include "common/order.h"
#include "common/text.h"
#include "extra_answers.h"
#include "words.h"

char puzzle_word[WORDS_MAX_BYTES + 1], puzzle_scramble[WORD_MAX_CELLS + 1];
static words_index_t number;
static order_t order;

static bool is_never_set(void)
{
#ifdef NEVER_SET
    static const words_index_t numbers[] PROGMEM = {NEVER_SET};
    for (size_t entry = 0; entry < sizeof numbers / sizeof *numbers; entry++)
        if (memcmp_P(&number, numbers + entry, sizeof number) == 0)
            return true;
#endif
    return false;
}

static const char *in_utf8(const char *cells)
{
    static char buffer[WORDS_MAX_BYTES + 1];
    return text_to_utf8(cells, buffer);
}

static bool scramble_may_offend(void)
{
#ifdef FILTER_BYTES
    static const uint8_t filter[] PROGMEM = {FILTER_BYTES};
    uint16_t hash = 0;
    for (const char *text = in_utf8(puzzle_scramble); *text; text++)
        hash = (hash ^ (uint8_t)*text) * (unsigned)FILTER_MULTIPLIER;
    uint16_t slot = hash >> (16 - FILTER_SLOT_BITS);
    uint8_t bits = pgm_read_byte(filter + slot / 8);
    for (uint8_t place = slot % 8; place; place--)
        bits >>= 1;
    return bits & 1;
#else
    return false;
#endif
}

static void shuffle(void)
{
    uint8_t length = 0;
    char *end = puzzle_scramble;
    for (const char *letter = puzzle_word; *letter; letter++) {
        char *other = puzzle_scramble + order_random_below(++length);
        *end++ = *other;
        *other = *letter;
    }
    *end = '\0';
}

bool puzzle_is_solved_by(const char *text)
{
    return words_contains(in_utf8(text)) || is_extra_answer(number, puzzle_word, text);
}

void puzzle_next(void)
{
    if (!order.increment)
        order_choose(&order);
    do
        number = order_next(&order) & ORDER_MASK(WORDS_COUNT);
    while (is_never_set() || !words_get(number, puzzle_word));
    text_to_cells(puzzle_word);
    do
        shuffle();
    while (scramble_may_offend() || puzzle_is_solved_by(puzzle_scramble));
}
