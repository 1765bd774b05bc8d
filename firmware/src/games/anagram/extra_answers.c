/* An extra answer is stored as the way to deal it from the letters of its puzzle.

   The table is a row of yes-or-no replies. It has these for each word, in the order of their
   numbers:

     ANOTHER   Has this word another answer? After a no comes the next word.
     LONGER    From EXTRA_SHORTEST up: is it longer than this? Not asked at EXTRA_LONGEST.

   The word's letters then make a deck, its last letter on top, and the answer is dealt from its
   last letter to its first. Anagrams tend to share endings and runs of letters, which are cheap so.

     TOP       Is the letter on top the one to deal? If not, it goes under the deck.
     DEEPER    The same, once a letter has gone under. Neither is asked of the last one untried.

   The replies are packed at the odds ODDS_ANOTHER and so on, which are out of 256. A 16-bit state
   starts as the first byte, and takes in the next as its low byte whenever it is under 256. The
   reply is yes if the low byte is under the odds. The reply thus has a share of the 256 values, and
   the state becomes its high byte times that share, plus the low byte's place within the share.

   A long table starts afresh, at EXTRA_BLOCK_STARTS, after each 2 ** EXTRA_BLOCK_BITS words. */
#include "extra_answers.h"

#include <string.h>

#include "accepted.h"
#include "common/flash.h"

#ifdef EXTRA_BYTES

/* While n letters are left, at most n - 1 go under before one is dealt. */
#define DECK_ROOM (EXTRA_LONGEST * (EXTRA_LONGEST + 1) / 2)

static const uint8_t *next_byte;
static uint16_t state;

static bool read_reply(uint8_t odds)
{
    uint8_t high = state >> 8, low = state, share = odds;
    if (!high) {
        high = low;
        low = pgm_read_byte(next_byte++);
    }
    bool yes = true;
    if (low >= odds) {
        yes = false;
        low -= odds;
        share = 256 - odds;
    }
    state = high * (unsigned)share + low;
    return yes;
}

static uint8_t read_length(void)
{
    uint8_t length = EXTRA_SHORTEST;
    while (length < EXTRA_LONGEST && read_reply(ODDS_LONGER))
        length++;
    return length;
}

/* Reads one answer. For another word's answer the result means nothing. */
static bool deals_text(const char *word, const char *text)
{
    static char deck[DECK_ROOM];
    uint8_t left = read_length(), differences = 0;
    char *top = deck + DECK_ROOM;
    memcpy(top - left, word, left);
    text += left;
    do {
        char letter;
        for (uint8_t odds = ODDS_TOP, untried = left;; odds = ODDS_DEEPER) {
            letter = *--top;
            if (!--untried || read_reply(odds))
                break;
            top[-left] = letter; /* under the deck */
        }
        differences |= letter ^ *--text;
    } while (--left);
    return !differences;
}

bool is_extra_answer(words_index_t number, const char *word, const char *text)
{
    static const uint8_t bytes[] PROGMEM = {EXTRA_BYTES};
    next_byte = bytes;
#ifdef EXTRA_BLOCK_STARTS
    static const uint16_t starts[] PROGMEM = {EXTRA_BLOCK_STARTS};
    next_byte += pgm_read_word(starts + (number >> EXTRA_BLOCK_BITS));
    number &= (1UL << EXTRA_BLOCK_BITS) - 1;
#endif
    state = pgm_read_byte(next_byte++);
    for (;;) {
        if (read_reply(ODDS_ANOTHER)) {
            if (deals_text(word, text) && !number)
                return true;
        } else if (!number--) {
            return false;
        }
    }
}

#else

bool is_extra_answer(words_index_t number, const char *word, const char *text)
{
    (void)number, (void)word, (void)text;
    return false;
}

#endif
