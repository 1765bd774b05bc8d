/* A 16x2 HD44780 in 4-bit mode. It is never read, so each wait covers the datasheet's slowest
   clock, 125 kHz, where its tables assume 270 kHz. */
#include "display.h"

#include <util/delay.h>

#include "common/flash.h"
#include "glyphs.h"
#include "hardware.h"
#include "kit.h"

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

#define INSTRUCTION_US 92 /* 37 us, and 1.5 clocks for the address counter */
#define POWER_ON_MS 50    /* 40 ms from when the supply passes 2.7 V */
#define SLOW_STEP_MS 5    /* 4.1 ms in the reset sequence; CLEAR takes 1.52 ms */

static void send(uint8_t byte, bool is_data)
{
    bus_send_nibble(byte, is_data);
    bus_send_nibble(byte << 4, is_data);
    _delay_us(INSTRUCTION_US);
}

static void command(uint8_t instruction)
{
    send(instruction, false);
}

void display_define_glyphs(uint8_t first, const uint8_t *rows, uint8_t row_count)
{
    command(GLYPH_ADDRESS | first * GLYPH_ROWS);
    for (const uint8_t *end = rows + row_count; rows != end; rows++)
        send(pgm_read_byte(rows), true);
}

/* "Initializing by instruction", which works from any state, half a byte included. */
void display_start(void)
{
    static const uint8_t nibbles[] = {
        EIGHT_BITS, EIGHT_BITS, EIGHT_BITS, FOUR_BITS,
        FOUR_BITS, TWO_LINES << 4,
        0, DISPLAY_OFF << 4,
        0, CLEAR << 4,
        0, ENTRY_LEFT_TO_RIGHT << 4,
    };
    bus_start();
    _delay_ms(POWER_ON_MS);
    for (const uint8_t *nibble = nibbles; nibble != nibbles + sizeof nibbles; nibble++) {
        bus_send_nibble(*nibble, false);
        _delay_ms(SLOW_STEP_MS);
    }
    glyphs_start();
}

static void show_row(uint8_t row, const char *text)
{
    command(row);
    for (uint8_t column = 0; column < DISPLAY_COLUMNS; column++) {
        char cell = *text ? *text++ : ' ';
        send(IS_SIGN(cell) ? glyphs_code(cell) : cell >= 'a' ? cell - ('a' - 'A') : cell, true);
    }
}

void display_show(const char *top, const char *bottom, uint8_t cursor)
{
    command(DISPLAY_ON); /* without the cursor, which would follow every address */
    bool is_whole;
    do {
        is_whole = glyphs_prepare(top, bottom);
        show_row(TOP_ROW, top);
        show_row(BOTTOM_ROW, bottom);
    } while (!is_whole);
    if (cursor != NO_CURSOR) {
        command(TOP_ROW | cursor);
        command(DISPLAY_ON | WITH_CURSOR);
    }
}
