#ifndef DISPLAY_H
#define DISPLAY_H

#include <stdint.h>

#define GLYPH_ROWS 8

void display_start(void);

/* Copies rows of pixels from flash to the display, into glyph `first` and on into the next. */
void display_define_glyphs(uint8_t first, const uint8_t *rows, uint8_t row_count);

#endif
