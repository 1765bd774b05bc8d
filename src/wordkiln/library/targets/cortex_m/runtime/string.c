/* A byte at a time, as in the smallest C libraries, so that a real one is no slower. */
#include <string.h>

void *memset(void *to, int byte, size_t size)
{
    for (unsigned char *next = to; size; size--)
        *next++ = (unsigned char)byte;
    return to;
}

void *memcpy(void *to, const void *from, size_t size)
{
    for (size_t at = 0; at < size; at++)
        ((char *)to)[at] = ((const char *)from)[at];
    return to;
}
