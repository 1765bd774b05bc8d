#include "score.h"

#include <string.h>

#include "common/record.h"
#include "common/row.h"
#include "hardware.h"
#include "texts.h"

#define PERCENT_COLUMN 7

static char row[DISPLAY_COLUMNS + 1];
static uint16_t wins, losses;

void score_win(void)
{
    wins++;
    record_win();
}

void score_loss(void)
{
    losses++;
    record_loss();
}

/* Rounded to the nearest, by Bresenham's method: no product to overflow, no division to link. */
static uint8_t percent_won(void)
{
    uint16_t remainder = (uint16_t)(wins + losses) / 2;
    uint8_t percent = 0;
    for (uint8_t step = 100; step; step--) {
        if (remainder >= losses) {
            remainder -= losses;
            percent++;
        } else {
            remainder += wins;
        }
    }
    return percent;
}

static void write_best_streak(void)
{
    memcpy(row, "wordkiln " TEXT_BEST "      ", DISPLAY_COLUMNS);
    write_number_before(row + DISPLAY_COLUMNS, record_best_streak());
}

void score_show_title(void)
{
    write_best_streak();
    display_show(START_PROMPT, row, NO_CURSOR);
}

void score_show_verdict(const char *word, const char *verdict)
{
    write_best_streak();
    for (char *cell = row; cell != row + PERCENT_COLUMN; cell++)
        *cell = *verdict ? *verdict++ : ' ';
    write_number_before(row + PERCENT_COLUMN, percent_won());
    row[PERCENT_COLUMN] = '%';
    display_show(word, row, NO_CURSOR);
}
