/* What the main loop calls. Each folder of games/ defines both, and a build has one of them. */
#pragma once

#include <stdint.h>

void game_start(void);

/* Call after every tick. `noise` should depend on the exact time. */
void game_step(uint8_t noise);
