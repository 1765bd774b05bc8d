/* The tables of avoided.h keep things off the display.

   NEVER_SET has the numbers of the words that have no scramble to show, such as "aaa".

   RUNS_BYTES and WHOLES_BYTES have a bit for each slot, which is set if the slot is closed. A text's
   slot comes from a hash of its UTF-8: the top bits choose the byte, and the low three the bit. In
   RUNS, each rude word has a run of three bytes whose slot is closed, so it can stand nowhere in a
   scramble. WHOLES closes the slots of whole scrambles. Harmless texts share those slots, so the
   build checks that every word keeps a scramble. */
#include "puzzle.h"

#include <string.h>

#include "avoided.h"
#include "common/flash.h"
#include "common/order.h"
#include "common/text.h"
#include "extra_answers.h"
#include "words.h"

#define RUN_LENGTH 3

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

#if defined RUNS_BYTES || defined WHOLES_BYTES
static bool is_closed(const uint8_t *table, uint16_t size, uint16_t multiplier, const char *text,
                      uint8_t length)
{
    uint16_t hash = 0;
    while (length--)
        hash = (hash ^ (uint8_t)*text++) * (unsigned)multiplier;
    uint16_t byte =
        size > 256 ? (uint32_t)hash * size >> 16 : (hash >> 8) * (unsigned)size >> 8;
    uint8_t bits = pgm_read_byte(table + byte);
    for (uint8_t place = hash % 8; place; place--)
        bits >>= 1;
    return bits & 1;
}
#endif

static bool may_offend(const char *text)
{
#ifdef WHOLES_BYTES
    static const uint8_t wholes[] PROGMEM = {WHOLES_BYTES};
    if (is_closed(wholes, sizeof wholes, WHOLES_MULTIPLIER, text, strlen(text)))
        return true;
#endif
#ifdef RUNS_BYTES
    static const uint8_t runs[] PROGMEM = {RUNS_BYTES};
    do
        if (is_closed(runs, sizeof runs, RUNS_MULTIPLIER, text, RUN_LENGTH))
            return true;
    while (text++[RUN_LENGTH]);
#endif
    (void)text;
    return false;
}

static void shuffle(void)
{
    uint8_t length = 0;
    for (char *end = puzzle_scramble; (*end = puzzle_word[length]); end++) {
        char *other = puzzle_scramble + order_random_below(++length), letter = *end;
        *end = *other;
        *other = letter;
    }
    order_stir(length); /* so that repeated shuffles go through all of the generator's states */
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
    while (may_offend(in_utf8(puzzle_scramble)) || puzzle_is_solved_by(puzzle_scramble));
}
