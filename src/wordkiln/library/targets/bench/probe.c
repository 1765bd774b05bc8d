/* The program that a library is measured in. probe.py fills in a request, and reads the answer.
   CALLS is one of its `Calls`, and says which functions the program brings in. */
#include "words.h"

#ifdef __GNUC__
/* Left out of .bss, so that a library which needs the start-up code for .bss is charged for it. */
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
volatile words_index_t word_index UNINITIALISED;
char text[TEXT_BYTES] UNINITIALISED;
volatile bool answer UNINITIALISED;
#if CALLS >= 2
words_index_t found_index UNINITIALISED;
#endif
#if CALLS >= 3
words_cursor_t cursor UNINITIALISED;
volatile uint16_t cursor_bytes UNINITIALISED;
#endif

NOINLINE void await_request(void)
{
    while (!requested)
        continue;
    requested = false;
}

/* For a simulator to watch for, where it cannot stop at a return address. */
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
#if CALLS >= 3
    cursor_bytes = sizeof cursor;
#endif
    for (;;) {
        await_request();
        SERVE(GET, words_get(word_index, text))
        SERVE(CONTAINS, words_contains(text))
#if CALLS >= 1
        EACH_SUBSET(SERVE_SUBSET)
#endif
#if CALLS >= 2
        SERVE(FIND, words_find(text, &found_index))
#endif
#if CALLS >= 3
        SERVE(HAS_PREFIX, words_has_prefix(text))
        SERVE(NEXT, words_next(&cursor, text))
        if (function == START)
            words_start(&cursor, text);
#endif
        served();
    }
}
