/* All that a game needs of a machine. hardware/ has it for the ATmega328P. */
#ifndef HARDWARE_H
#define HARDWARE_H

#include <stdint.h>

#define TICKS_PER_SECOND 125

uint16_t clock_ticks(void);
void clock_restart(void);

/* Uses next to no power until a button is down. The display keeps its text. */
void sleep_until_press(void);

/* Names the button that starts a round, as this kit labels it. */
extern const char START_PROMPT[];

#define DISPLAY_COLUMNS 16
#define CELL_WIDTH 5 /* in pixels; the characters 1 to 5 are bars of that many */
#define NO_CURSOR 0xFF

/* Shows two rows, in capitals, with a cursor under that column of the top one. */
void display_show(const char *top, const char *bottom, uint8_t cursor);

/* Bytes that outlast the power. Each game defines the number of its own page of 256, and can reach
   no other. */
extern const uint8_t STORAGE_PAGE;
uint8_t storage_read(uint8_t address);
void storage_write(uint8_t address, uint8_t value);

#endif
