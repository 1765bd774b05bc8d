#include "spelling.h"

#include <stddef.h>

#include "common/buttons.h"
#include "common/row.h"
#include "hardware.h"
#include "puzzle.h"
#include "signs.h"

#define TAKEN '.'

_Static_assert(WORD_MAX_CELLS <= DISPLAY_COLUMNS, "every word must fit a row");

static char row[DISPLAY_COLUMNS + 1]; /* it starts with the answer so far */
static uint8_t cursor, length, taken_from[WORD_MAX_CELLS];
static uint8_t undecided; /* the buttons whose press has yet to do anything */

static void move_to_free_letter(void)
{
    char cell;
    do
        if (!(cell = puzzle_scramble[++cursor]))
            cursor = UINT8_MAX; /* so that the next is the first */
    while (!cell || cell == TAKEN);
}

static void take_letter(void)
{
    row[length] = puzzle_scramble[cursor];
    puzzle_scramble[cursor] = TAKEN;
    taken_from[length++] = cursor;
}

static void put_letter_back(void)
{
    cursor = taken_from[--length];
    puzzle_scramble[cursor] = row[length];
}

void spelling_start(void)
{
    cursor = length = undecided = 0;
}

const char *spelling_step(uint8_t event)
{
    uint8_t button = event & (RED | GREEN);
    if (event & PRESSED) {
        undecided |= button;
        return NULL;
    }
    if (!(undecided & button)) /* the end of a long press, or of the one that stopped the clock */
        return NULL;
    undecided ^= button;
    if (event & HELD) {
        if (length)
            put_letter_back();
        return NULL;
    }
    if (event & GREEN)
        take_letter();
    if (!puzzle_word[length]) {
        row[length] = '\0';
        return row;
    }
    move_to_free_letter();
    return NULL;
}

/* The last letter is never shown here, so even a word that fills the row leaves one cell. */
static bool has_room_for(uint8_t seconds)
{
    return WORD_MAX_CELLS < DISPLAY_COLUMNS || length < DISPLAY_COLUMNS - 1 || seconds < 10;
}

void spelling_show(uint8_t seconds_left)
{
    for (char *cell = row + length; cell != row + DISPLAY_COLUMNS; cell++)
        *cell = ' ';
    if (has_room_for(seconds_left))
        write_number_before(row + DISPLAY_COLUMNS, seconds_left);
    display_show(puzzle_scramble, row, cursor);
}
