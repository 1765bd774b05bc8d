/* What outlasts the power. Every release reads this layout of a game's page of storage:

     0 to 254   byte N is REACHED once a streak of N + 1 has been won
     255        counts the power-ons on which a round was played, and wraps

   The best streak is the run of marks from byte 0. So each byte of it is written once in the
   chip's life, a power cut can cost only the mark being written, and erased or foreign contents
   read as no record. */
#pragma once

#include <stdint.h>

uint8_t record_streak(void);
uint8_t record_best_streak(void);
void record_win(void);
void record_loss(void);

/* Adds one to the count of power-ons, and returns it. */
uint8_t record_power_on(void);
