/* Completes the words of a pass phrase from their first letters, and gives their numbers.
   ../README.md says how to make words.c. */
#include <stdio.h>

#include "words.h"

enum { MOST_SHOWN = 8 };

/* Prints what a prefix may stand for. Returns whether that is one word. */
static bool complete(const char *prefix)
{
    char word[WORDS_MAX_BYTES + 1], other[WORDS_MAX_BYTES + 1];
    words_index_t number;
    words_cursor_t cursor;

    /* A whole word stands for itself, though "act" also starts "action". */
    if (words_find(prefix, &number)) {
        printf("%s is word %lu\n", prefix, (unsigned long)number);
        return true;
    }
    words_start(&cursor, prefix);
    if (!words_next(&cursor, word)) {
        printf("%s starts no word\n", prefix);
        return false;
    }
    if (!words_next(&cursor, other))
        return complete(word);

    printf("%s may be %s, %s", prefix, word, other);
    for (int shown = 2; shown < MOST_SHOWN && words_next(&cursor, word); shown++)
        printf(", %s", word);
    puts(words_next(&cursor, word) ? ", ..." : "");
    return false;
}

int main(void)
{
    bool is_whole = true;
    for (char prefix[256]; scanf("%255s", prefix) == 1;)
        is_whole &= complete(prefix);
    return !is_whole;
}
