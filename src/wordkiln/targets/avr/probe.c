/* The program that measure.py times. It fills in a request, and reads the answer. */
#include "words.h"

/* Left out of .bss, so that a library which needs the start-up code for .bss is charged for it. */
#define UNINITIALISED __attribute__((section(".noinit")))

volatile bool by_number UNINITIALISED;
volatile words_index_t word_index UNINITIALISED;
char text[261] UNINITIALISED; /* for 65 letters of four bytes, which is one too many */
volatile bool answer UNINITIALISED;

__attribute__((noinline)) void await_request(void)
{
    __asm__ volatile("" ::: "memory");
}

int main(void)
{
    for (;;) {
        await_request();
        answer = by_number ? words_get(word_index, text) : words_contains(text);
    }
}
