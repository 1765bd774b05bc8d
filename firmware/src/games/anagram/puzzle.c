#include "puzzle.h"

#include <stdbool.h>

#include "avoided.h"
#include "record.h"
#include "words.h"

#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#include <string.h>
#define PROGMEM
#define strcmp_P strcmp
#endif

/* x -> MULTIPLIER * x + c visits every number below a power of two once, for any odd c. */
#define MULTIPLIER 0x6255U

#define SMEAR(bits, by) ((bits) | (bits) >> (by))
#define INDEX_MASK SMEAR(SMEAR(SMEAR(SMEAR(SMEAR(WORDS_COUNT - 1UL, 1), 2), 4), 8), 16)

static uint16_t chance;
static words_index_t position, increment;

void puzzle_stir(uint8_t noise)
{
    chance = (uint16_t)((chance + noise) * MULTIPLIER + 1);
}

static uint8_t random_below(uint8_t limit)
{
    puzzle_stir(0);
    return (uint16_t)((chance >> 8) * limit) >> 8;
}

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

static void choose_order(void)
{
    puzzle_stir(record_power_on());
    position = chance;
    increment = (chance >> 8) | 1;
}

static void shuffle(const char *word, char *anagram)
{
    uint8_t length = 0;
    while (*word) {
        char *other = anagram + random_below(length + 1);
        anagram[length++] = *other;
        *other = *word++;
    }
    anagram[length] = '\0';
}

void puzzle_next(char *word, char *anagram)
{
    if (!increment)
        choose_order();
    do
        position = position * MULTIPLIER + increment;
    while (!words_get(position & INDEX_MASK, word) || is_avoided(word));
    do
        shuffle(word, anagram);
    while (words_contains(anagram) || is_avoided(anagram));
}
