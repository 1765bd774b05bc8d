#include "puzzle.h"

#include <stdbool.h>

#include "avoided.h"
#include "common/order.h"
#include "words.h"

#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#include <string.h>
#define PROGMEM
#define strcmp_P strcmp
#endif

static order_t order;

/* The build lists the words that have no anagram to show, and the anagrams that would offend. */
static bool is_avoided(const char *text)
{
#ifdef AVOIDED
    static const char avoided[][WORDS_MAX_BYTES + 1] PROGMEM = {AVOIDED};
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

void puzzle_next(char *word, char *anagram)
{
    if (!order.increment)
        order_choose(&order);
    while (!words_get(order_next(&order) & ORDER_MASK(WORDS_COUNT), word) || is_avoided(word))
        continue;
    do
        shuffle(word, anagram);
    while (words_contains(anagram) || is_avoided(anagram));
}
