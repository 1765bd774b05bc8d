/* Decides which sign each of the display's eight glyphs holds. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

void glyphs_start(void);

/* Loads the signs of the next screen, but never over a glyph that the present one shows. False if
   some had to wait: draw the screen without them, which frees their glyphs, and call again. */
bool glyphs_prepare(const char *top, const char *bottom);

/* The character code that shows a sign, or a space if it is not loaded. */
uint8_t glyphs_code(char sign);
