/* Deals the words in a random order, each with a scramble, and knows their answers. Every text here
   is one byte a cell. */
#pragma once

#include <stdbool.h>

/* The scramble is an order of the word's letters that is neither right nor offensive. */
extern char puzzle_word[], puzzle_scramble[];

void puzzle_next(void);

/* `text` is an order of the word's letters, in a buffer that would hold the longest word. */
bool puzzle_is_solved_by(const char *text);
