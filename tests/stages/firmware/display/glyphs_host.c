/* Stands in for the display under hardware/glyphs.c. */
#include <string.h>

#include "hardware/controller.h"

uint8_t glyphs[8][GLYPH_ROWS];

void controller_define_glyphs(uint8_t first, const uint8_t *rows, uint8_t row_count)
{
    memcpy(glyphs[first], rows, row_count);
}
