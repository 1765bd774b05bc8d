/* What differs between kits: a bus_*.c reaches the display, and a keys_*.c reads the buttons. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void bus_start(void);
/* Clocks the high four bits into the display. `is_data` is the level of RS. */
void bus_send_nibble(uint8_t bits, bool is_data);
void bus_set_backlight(bool on);

void keys_start(void);
/* Arranges an interrupt that ends the next sleep in time to see any press. */
void keys_arm_wake_up(void);
/* RED and GREEN, for those that are down. */
uint8_t keys_read(void);
