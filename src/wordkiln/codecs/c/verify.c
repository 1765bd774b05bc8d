/* Answers requests about a library, for verify.py. A request or a reply ends with a zero byte.
   "g12" gets word 12, or an empty reply past the end. "cword" gets 1 or 0. Buffers are on the
   heap and of the least size allowed, so that a sanitizer sees any step outside them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "words.h"

static char request[1 << 17];

static bool read_request(void)
{
    int byte;
    for (size_t length = 0; length < sizeof request && (byte = getchar()) != EOF; length++)
        if (!(request[length] = (char)byte))
            return true;
    return false;
}

int main(void)
{
    while (read_request()) {
        bool by_number = request[0] == 'g';
        char *text = (char *)malloc(by_number ? WORDS_MAX_BYTES + 1 : strlen(request));
        if (!by_number)
            putchar(words_contains(strcpy(text, request + 1)) ? '1' : '0');
        else if (words_get((words_index_t)atol(request + 1), text))
            fputs(text, stdout);
        putchar('\0');
        free(text);
    }
    return 0;
}
