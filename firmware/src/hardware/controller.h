/* Instructions to the display's HD44780. It is never read, so each wait covers the datasheet's
   slowest clock, 125 kHz, where its tables assume 270 kHz. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define GLYPH_ROWS 8

enum {
    CLEAR = 0x01,
    ENTRY_LEFT_TO_RIGHT = 0x06,
    DISPLAY_OFF = 0x08,
    DISPLAY_ON = 0x0C,
    WITH_CURSOR = 0x02,
    FOUR_BITS = 0x20,
    TWO_LINES = 0x08,
    EIGHT_BITS = 0x30,
    GLYPH_ADDRESS = 0x40,
    TOP_ROW = 0x80,
    BOTTOM_ROW = 0xC0,
};

void controller_send(uint8_t byte, bool is_data);
void controller_command(uint8_t instruction);

/* Copies rows of pixels from flash to the display, into glyph `first` and on into the next. */
void controller_define_glyphs(uint8_t first, const uint8_t *rows, uint8_t row_count);
