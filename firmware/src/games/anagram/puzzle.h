/* Deals the words in a random order, each with an anagram that is not a word. */
#ifndef PUZZLE_H
#define PUZZLE_H

/* Both hold WORDS_MAX_BYTES + 1. */
void puzzle_next(char *word, char *anagram);

#endif
