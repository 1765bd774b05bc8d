/* All that a game needs of a machine. hardware/ has it for the ATmega328P. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define TICKS_PER_SECOND 125

uint16_t clock_ticks(void);
void clock_restart(void);

/* Uses next to no power until a button is down. The display keeps its text. */
void sleep_until_press(void);
/* Whether this kit turns its backlight off meanwhile. */
extern const bool SLEEP_IS_DARK;

/* Names the button that starts a round, as this kit labels it. */
extern const char START_PROMPT[];

#define DISPLAY_COLUMNS 16
#define DISPLAY_GLYPHS 8
#define CELL_WIDTH 5 /* in pixels */
#define NO_CURSOR 0xFF

/* Text has one byte a cell. A cell is ASCII, or a sign of the generated signs.h: a picture, or a
   letter beyond A to Z. */
#define FIRST_SIGN 0x80
#define IS_SIGN(cell) ((uint8_t)(cell) >= FIRST_SIGN)

/* Shows two rows, in capitals, with a cursor under that column of the top one. Together they may
   have DISPLAY_GLYPHS different signs. */
void display_show(const char *top, const char *bottom, uint8_t cursor);

/* Bytes that outlast the power. Each game defines the number of its own page of 256, and can reach
   no other. */
extern const uint8_t STORAGE_PAGE;
uint8_t storage_read(uint8_t address);
void storage_write(uint8_t address, uint8_t value);
