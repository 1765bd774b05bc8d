/* Deals the words in a random order, each with an anagram that is not a word. */
#ifndef PUZZLE_H
#define PUZZLE_H

#include <stdint.h>

/* Mixes into the random numbers. What has been mixed in before the first puzzle sets the order. */
void puzzle_stir(uint8_t noise);

/* Both hold WORDS_MAX_BYTES + 1. */
void puzzle_next(char *word, char *anagram);

#endif
