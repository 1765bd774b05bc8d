/* The rules of one round. Text is in the display's cells. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "signs.h"
#include "words.h"

typedef struct {
    char word[WORDS_MAX_BYTES + 1];
    char shown[WORD_MAX_CELLS + 1]; /* the word, with a blank for each hidden letter */
    uint8_t misses_left;
} round_t;

/* Call once `word` is set. */
void round_start(round_t *round);
void round_guess(round_t *round, char letter);
bool round_is_won(const round_t *round);
