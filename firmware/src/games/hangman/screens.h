/* What the display shows.

     PRESS RED           CA_Ó_               CAÑÓN               CAÑÓN
     EASY     BEST 12    XYZ>B<DEFGH  5##    YES    3 BEST 12    NO    ## BEST 12

   ## is the gallows, 5 the misses left and 3 the streak. */
#pragma once

#include "round.h"

void show_level(const char *top);
void show_round(const round_t *round);
void show_win(const round_t *round);
void show_loss(const round_t *round);
