/* Spells an answer with two buttons, by taking letters out of the puzzle's scramble. */
#pragma once

#include <stdint.h>

void spelling_start(void);

/* Takes an event of the buttons. Gives the answer once it has every letter, and NULL before. */
const char *spelling_step(uint8_t event);

/* The letters that are left, over a row such as "PLA           87". */
void spelling_show(uint8_t seconds_left);
