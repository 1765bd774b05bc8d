/* The answers that are right but never set. */
#pragma once

#include <stdbool.h>

#include "words.h"

/* `word` has that number, and `text` is an order of its letters. Both are one byte a cell, and
   hold WORDS_MAX_BYTES + 1. */
bool is_extra_answer(words_index_t number, const char *word, const char *text);
