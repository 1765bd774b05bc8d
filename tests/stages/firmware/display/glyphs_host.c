/* Stands in for the display under hardware/glyphs.c. */
#include <string.h>

#include "hardware/display.h"

uint8_t glyphs[8][GLYPH_ROWS];

void display_define_glyphs(uint8_t first, const uint8_t *rows, uint8_t row_count)
{
    memcpy(glyphs[first], rows, row_count);
}
