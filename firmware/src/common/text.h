/* The library spells its words in UTF-8, and a game holds them as cells, one byte a letter. */
#pragma once

#include "signs.h"

/* In place, since no letter grows. */
void text_to_cells(char *text);

/* Returns the cells as UTF-8, written to `buffer` if that changes them. WORDS_MAX_BYTES + 1 bytes
   hold the letters of any word, in any order. */
const char *text_to_utf8(const char *cells, char *buffer);
