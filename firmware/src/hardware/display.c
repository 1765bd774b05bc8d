/* Text on a 16x2 HD44780 in 4-bit mode. */
#include "display.h"

#include <util/delay.h>

#include "controller.h"
#include "glyphs.h"
#include "hardware.h"
#include "kit.h"

#define POWER_ON_MS 50 /* 40 ms from when the supply passes 2.7 V */
#define SLOW_STEP_MS 5 /* 4.1 ms in the reset sequence; CLEAR takes 1.52 ms */
#define CAPITAL(cell) ((cell) >= 'a' ? (cell) - ('a' - 'A') : (cell))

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
        _delay_loop_2(SLOW_STEP_MS * (F_CPU / 4000)); /* four cycles a turn */
    }
    glyphs_start();
}

static void show_row(uint8_t row, const char *text)
{
    controller_command(row);
    for (uint8_t column = 0; column < DISPLAY_COLUMNS; column++) {
        char cell = *text ? *text++ : ' ';
        controller_send(IS_SIGN(cell) ? glyphs_code(cell) : CAPITAL(cell), true);
    }
}

void display_show(const char *top, const char *bottom, uint8_t cursor)
{
    controller_command(DISPLAY_ON); /* without the cursor, which would follow every address */
    bool is_whole;
    do {
        is_whole = glyphs_prepare(top, bottom);
        show_row(TOP_ROW, top);
        show_row(BOTTOM_ROW, bottom);
    } while (!is_whole);
    if (cursor != NO_CURSOR) {
        controller_command(TOP_ROW | cursor);
        controller_command(DISPLAY_ON | WITH_CURSOR);
    }
}
