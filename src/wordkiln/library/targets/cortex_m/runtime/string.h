/* Debian's compiler comes with no C library, and a decoder needs too little of one to fetch it. */
#include <stddef.h>

void *memset(void *to, int byte, size_t size);
void *memcpy(void *to, const void *from, size_t size);
