#include "screens.h"

#include <string.h>

#include "common/record.h"
#include "common/row.h"
#include "hardware.h"
#include "levels.h"
#include "picker.h"
#include "rules.h"
#include "texts.h"

#define GALLOWS_CELLS 2
#define BODY_PARTS (PICTURE_RIGHT_LEG - PICTURE_ROPE)

enum { OFFER_COLUMN = 4, GALLOWS_COLUMN = DISPLAY_COLUMNS - GALLOWS_CELLS };
enum { STREAK_END = 8, BEST_COLUMN = 9 };

_Static_assert(WORD_MAX_CELLS <= DISPLAY_COLUMNS, "every word must fit a row");

static char bottom[DISPLAY_COLUMNS + 1];

static void clear_row(void)
{
    memset(bottom, ' ', DISPLAY_COLUMNS);
}

static void write_text(char *cell, const char *text)
{
    while (*text)
        *cell++ = *text++;
}

static void write_best_streak_after(const char *text)
{
    clear_row();
    write_text(bottom, text);
    write_text(bottom + BEST_COLUMN, TEXT_BEST);
    write_number_before(bottom + DISPLAY_COLUMNS, record_best_streak());
}

/* However many lives there are, the figure is whole only when the last has gone. */
static void draw_gallows_before(char *end, uint8_t misses_left)
{
    end[-2] = PICTURE_POST;
    end[-1] = PICTURE_ROPE + (LIVES - misses_left) * BODY_PARTS / LIVES;
}

static uint8_t glyphs_in(const char *text)
{
    uint8_t count = 0;
    for (const char *cell = text; *cell; cell++)
        count += IS_SIGN(*cell) && strchr(text, *cell) == cell;
    return count;
}

/* The nearest letters come first, so it is the far ones that are left blank when the ring is short
   or the glyphs run out. The build keeps a glyph for the letter on offer. */
static void write_letters(uint8_t spare_glyphs)
{
    static const int8_t nearest_first[] = {0, 1, -1, 2, -2, 3, -3, 4, 5};
    for (uint8_t rank = 0; rank < sizeof nearest_first && rank < picker_count(); rank++) {
        int8_t places = nearest_first[rank];
        int8_t pointer = (places > 0) - (places < 0);
        char letter = picker_peek(places);
        if (IS_SIGN(letter)) {
            if (!spare_glyphs)
                continue;
            spare_glyphs--;
        }
        bottom[OFFER_COLUMN + pointer + places] = letter;
    }
    bottom[OFFER_COLUMN - 1] = '>'; /* brackets would read as C and J */
    bottom[OFFER_COLUMN + 1] = '<';
}

void show_level(const char *top)
{
    write_best_streak_after(level_name());
    display_show(top, bottom, NO_CURSOR);
}

void show_round(const round_t *round)
{
    clear_row();
    write_letters(DISPLAY_GLYPHS - GALLOWS_CELLS - glyphs_in(round->shown));
    write_number_before(bottom + GALLOWS_COLUMN, round->misses_left);
    draw_gallows_before(bottom + DISPLAY_COLUMNS, round->misses_left);
    display_show(round->shown, bottom, NO_CURSOR);
}

void show_win(const round_t *round)
{
    write_best_streak_after(TEXT_YES);
    write_number_before(bottom + STREAK_END, record_streak());
    display_show(round->word, bottom, NO_CURSOR);
}

void show_loss(const round_t *round)
{
    write_best_streak_after(TEXT_NO);
    draw_gallows_before(bottom + STREAK_END, round->misses_left);
    display_show(round->word, bottom, NO_CURSOR);
}
