/* The program that a library is measured in. probe.py fills in a request, and reads the answer. */
#include "words.h"

#ifdef __GNUC__
/* Left out of .bss, so that a library which needs the start-up code for .bss is charged for it. */
#define UNINITIALISED __attribute__((section(".noinit")))
#define NOINLINE __attribute__((noinline))
#else
#define UNINITIALISED
#define NOINLINE
#endif

volatile bool requested UNINITIALISED;
volatile bool by_number UNINITIALISED;
volatile words_index_t word_index UNINITIALISED;
char text[TEXT_BYTES] UNINITIALISED;
volatile bool answer UNINITIALISED;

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

int main(void)
{
    for (;;) {
        await_request();
        answer = by_number ? words_get(word_index, text) : words_contains(text);
        served();
    }
}
