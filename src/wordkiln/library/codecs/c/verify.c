/* Answers requests about a library, for verify.py. A request or a reply ends with a zero byte.

   "g0 12"    gets word 12 of the list, or an empty reply past the end. "g1 12" is of a subset.
   "c0 word"  gets 1 or 0, likewise.
   "f0 word"  gets the word's number, or an empty reply.
   "p0 wo"    gets 1 or 0 for whether a word starts so.
   "w0 wo"    gets each such word, with a line end. "w3 wo" makes other calls after the first three.

   Buffers are on the heap and of the least size allowed, so that a sanitizer sees any step outside
   them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "words.h"

#define GET(number, get, contains) get,
#define CONTAINS(number, get, contains) contains,
static bool (*const getters[])(words_index_t, char *) = {words_get, EACH_SUBSET(GET)};
static bool (*const testers[])(const char *) = {words_contains, EACH_SUBSET(CONTAINS)};

static char request[1 << 17];

static bool read_request(void)
{
    int byte;
    for (size_t length = 0; length < sizeof request && (byte = getchar()) != EOF; length++)
        if (!(request[length] = (char)byte))
            return true;
    return false;
}

static void walk_through(char *prefix, long interruptions, char *out)
{
    words_cursor_t *cursor = (words_cursor_t *)malloc(sizeof *cursor), other;
    words_start(cursor, prefix);
    memset(prefix, '?', strlen(prefix)); /* the cursor must not need it again */
    words_start(&other, "");
    while (words_next(cursor, out)) {
        puts(out);
        if (interruptions-- > 0 && (interruptions % 2 || words_contains(out)))
            words_next(&other, out);
    }
    if (words_next(cursor, out))
        puts("a word after the end");
    free(cursor);
}

int main(void)
{
    while (read_request()) {
        char *space;
        long number = strtol(request + 1, &space, 10);
        char *text = strcpy((char *)malloc(strlen(space)), space + 1);
        char *out = (char *)malloc(WORDS_MAX_BYTES + 1);
        words_index_t index;
        if (request[0] == 'g' && getters[number]((words_index_t)atol(text), out))
            fputs(out, stdout);
        else if (request[0] == 'c')
            putchar('0' + testers[number](text));
        else if (request[0] == 'f' && words_find(text, &index))
            printf("%lu", (unsigned long)index);
        else if (request[0] == 'p')
            putchar('0' + words_has_prefix(text));
        else if (request[0] == 'w')
            walk_through(text, number, out);
        putchar('\0');
        free(text);
        free(out);
    }
    return 0;
}
