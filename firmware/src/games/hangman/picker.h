/* The letters that have not been guessed, in a ring, with one of them on offer. */
#pragma once

#include <stdint.h>

/* Brings back the whole alphabet, and offers its first letter. */
void picker_start(void);

uint8_t picker_count(void);

/* The letter so many places after the one on offer, or before it. */
char picker_peek(int8_t places);
void picker_move(int8_t places);

/* Removes the letter on offer, and offers the next. */
char picker_take(void);
