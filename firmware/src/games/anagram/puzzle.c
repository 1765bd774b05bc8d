#include "puzzle.h"

#include "avoided.h"
#include "common/flash.h"
#include "common/order.h"
#include "common/text.h"
#include "words.h"

static order_t order;

/* The build lists the words that have no anagram to show, and the anagrams that would offend. */
static bool is_avoided(const char *text)
{
#ifdef AVOIDED
    static const char avoided[][WORD_MAX_CELLS + 1] PROGMEM = {AVOIDED};
    for (size_t entry = 0; entry < sizeof avoided / sizeof *avoided; entry++)
        if (strcmp_P(text, avoided[entry]) == 0)
            return true;
#endif
    (void)text;
    return false;
}

static void shuffle(const char *word, char *anagram)
{
    uint8_t length = 0;
    while (*word) {
        char *other = anagram + order_random_below(length + 1);
        anagram[length++] = *other;
        *other = *word++;
    }
    anagram[length] = '\0';
}

bool puzzle_is_word(const char *cells)
{
    char utf8[WORDS_MAX_BYTES + 1];
    return words_contains(text_to_utf8(cells, utf8));
}

static bool deal(char *word)
{
    if (!words_get(order_next(&order) & ORDER_MASK(WORDS_COUNT), word))
        return false;
    text_to_cells(word);
    return !is_avoided(word);
}

void puzzle_next(char *word, char *anagram)
{
    if (!order.increment)
        order_choose(&order);
    while (!deal(word))
        continue;
    do
        shuffle(word, anagram);
    while (puzzle_is_word(anagram) || is_avoided(anagram));
}
