/* As probe.c, for queries.py. CALLS says how many of the other functions it brings in. */
#include "words.h"

#ifdef __GNUC__
#define UNINITIALISED __attribute__((section(".noinit")))
#define NOINLINE __attribute__((noinline))
#else
#define UNINITIALISED
#define NOINLINE
#endif

/* Each subset's `get` and `contains` follow these. */
enum { GET, CONTAINS, FIND, HAS_PREFIX, START, NEXT };

volatile bool requested UNINITIALISED;
volatile uint16_t function UNINITIALISED;
words_index_t word_index UNINITIALISED;
char text[TEXT_BYTES] UNINITIALISED;
volatile bool answer UNINITIALISED;
#if CALLS >= 2
words_cursor_t cursor UNINITIALISED;
volatile uint16_t cursor_bytes UNINITIALISED;
#endif

NOINLINE void await_request(void)
{
    while (!requested)
        continue;
    requested = false;
}

NOINLINE void served(void)
{
}

#define SERVE(number, call) \
    if (function == (number)) \
        answer = (call);
#define SERVE_SUBSET(number, get, contains) \
    SERVE(NEXT + 2 * number - 1, get(word_index, text)) SERVE(NEXT + 2 * number, contains(text))

int main(void)
{
#if CALLS >= 2
    cursor_bytes = sizeof cursor;
#endif
    for (;;) {
        await_request();
        SERVE(GET, words_get(word_index, text))
        SERVE(CONTAINS, words_contains(text))
        EACH_SUBSET(SERVE_SUBSET)
#if CALLS >= 1
        SERVE(FIND, words_find(text, &word_index))
#endif
#if CALLS >= 2
        SERVE(HAS_PREFIX, words_has_prefix(text))
        SERVE(NEXT, words_next(&cursor, text))
        if (function == START)
            words_start(&cursor, text);
#endif
        served();
    }
}
