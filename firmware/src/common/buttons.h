/* Turns raw samples of the two buttons into a queue of clean events. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* An event is a button and what it did, or 0 for none. */
enum { RED = 0x01, GREEN = 0x02 };
enum {
    PRESSED = 0x10,
    RELEASED = 0x20,
    HELD = 0x40, /* once in a long press, before its release */
};

/* Call on every tick, from the interrupt, so that no press is lost to a slow look-up. */
void buttons_sample(uint8_t down);
uint8_t buttons_next_event(void);

/* Whether RED or GREEN is down now, however many events are still waiting. */
bool buttons_is_down(uint8_t colour);
