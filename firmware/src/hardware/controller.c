#include "controller.h"

#include <util/delay_basic.h>

#include "common/flash.h"
#include "kit.h"

#define INSTRUCTION_US 92 /* 37 us, and 1.5 clocks for the address counter */

void controller_send(uint8_t byte, bool is_data)
{
    bus_send_nibble(byte, is_data);
    bus_send_nibble(byte << 4, is_data);
    _delay_loop_2(INSTRUCTION_US * (F_CPU / 4000000)); /* four cycles a turn */
}

__attribute__((noinline)) void controller_command(uint8_t instruction)
{
    controller_send(instruction, false);
}

void controller_define_glyphs(uint8_t first, const uint8_t *rows, uint8_t row_count)
{
    controller_command(GLYPH_ADDRESS | first * GLYPH_ROWS);
    for (const uint8_t *end = rows + row_count; rows != end; rows++)
        controller_send(pgm_read_byte(rows), true);
}
