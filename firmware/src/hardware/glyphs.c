#include "glyphs.h"

#include "common/flash.h"
#include "controller.h"
#include "hardware.h"
#include "signs.h"

static const uint8_t shapes[SIGN_COUNT * GLYPH_ROWS] PROGMEM = {SIGN_GLYPHS};

#if SIGN_COUNT <= DISPLAY_GLYPHS

/* Every sign has a glyph for good. */

void glyphs_start(void)
{
    controller_define_glyphs(0, shapes, sizeof shapes);
}

bool glyphs_prepare(const char *top, const char *bottom)
{
    (void)top, (void)bottom;
    return true;
}

uint8_t glyphs_code(char sign)
{
    return (uint8_t)sign - FIRST_SIGN;
}

#else

/* A set of glyphs has a bit for each. */
static char loaded[DISPLAY_GLYPHS];
static uint8_t on_display, wanted;
static uint8_t last_loaded;

void glyphs_start(void)
{
}

uint8_t glyphs_code(char sign)
{
    for (uint8_t glyph = 0; glyph < DISPLAY_GLYPHS; glyph++)
        if (loaded[glyph] == sign)
            return glyph;
    return ' ';
}

/* The glyphs take turns, so that a sign that comes back is often still there. */
static void load(char sign)
{
    do
        last_loaded = (last_loaded + 1) % DISPLAY_GLYPHS;
    while ((on_display | wanted) & 1 << last_loaded);
    loaded[last_loaded] = sign;
    const uint8_t *shape = shapes + ((uint8_t)sign - FIRST_SIGN) * GLYPH_ROWS;
    controller_define_glyphs(last_loaded, shape, GLYPH_ROWS);
}

/* Adds the row's glyphs to `wanted`. False if a sign is not loaded. */
static bool want(const char *row, bool may_load)
{
    bool has_all = true;
    for (; *row; row++) {
        if (!IS_SIGN(*row))
            continue;
        if (may_load && glyphs_code(*row) == ' ' && (on_display | wanted) != UINT8_MAX)
            load(*row);
        uint8_t code = glyphs_code(*row);
        if (code == ' ')
            has_all = false;
        else
            wanted |= 1 << code;
    }
    return has_all;
}

bool glyphs_prepare(const char *top, const char *bottom)
{
    wanted = 0;
    want(top, false);
    want(bottom, false);
    bool has_all = want(top, true) & want(bottom, true);
    on_display = wanted;
    return has_all || wanted == UINT8_MAX; /* for a ninth sign, waiting would not help */
}

#endif
