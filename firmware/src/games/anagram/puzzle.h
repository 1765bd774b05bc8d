/* Deals the words in a random order, each with an anagram that is not a word. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include <stdbool.h>

bool puzzle_is_word(const char *cells);

/* Writes both as cells. `word` must hold WORDS_MAX_BYTES + 1, as it starts out in UTF-8. */
void puzzle_next(char *word, char *anagram);

#endif
