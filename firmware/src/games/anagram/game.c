/* The anagram game, after David Johnson-Davies's Conundrometer. */
#include "common/game.h"

#include <stdbool.h>
#include <string.h>

#include "common/buttons.h"
#include "common/order.h"
#include "common/record.h"
#include "common/row.h"
#include "hardware.h"
#include "puzzle.h"
#include "signs.h"
#include "texts.h"
#include "words.h"

#define THINKING_TICKS (30 * TICKS_PER_SECOND)
#define ANSWERING_TICKS (90 * TICKS_PER_SECOND)
#define WAITING_TICKS (60 * TICKS_PER_SECOND)
#define BAR_PIXELS (DISPLAY_COLUMNS * CELL_WIDTH)
#define TICKS_PER_PIXEL ((THINKING_TICKS + BAR_PIXELS - 1) / BAR_PIXELS)
#define TAKEN '.'

/* The bottom row between rounds: "YES 100% BEST 12". */
enum { PERCENT_COLUMN = 7 };

_Static_assert(WORD_MAX_CELLS <= DISPLAY_COLUMNS, "every word must fit a row");

const uint8_t STORAGE_PAGE = 0;

static enum { WAITING, THINKING, ANSWERING } phase;
static char word[WORDS_MAX_BYTES + 1], anagram[WORD_MAX_CELLS + 1];
static char bottom[DISPLAY_COLUMNS + 1];
static uint16_t wins, losses;

static uint8_t bar_pixels;
static uint16_t bar_shrinks_at;

static uint8_t cursor, answer_length, taken_from[WORD_MAX_CELLS];
static uint8_t pressed_while_answering;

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
    memcpy(bottom, "wordkiln " TEXT_BEST "      ", DISPLAY_COLUMNS);
    write_number_before(bottom + DISPLAY_COLUMNS, record_best_streak());
}

static void end_round(const char *verdict)
{
    write_best_streak();
    for (char *cell = bottom; cell != bottom + PERCENT_COLUMN; cell++)
        *cell = *verdict ? *verdict++ : ' ';
    write_number_before(bottom + PERCENT_COLUMN, percent_won());
    bottom[PERCENT_COLUMN] = '%';
    display_show(word, bottom, NO_CURSOR);
    clock_restart();
    phase = WAITING;
}

static void lose(const char *verdict)
{
    losses++;
    record_loss();
    end_round(verdict);
}

static void judge_answer(void)
{
    if (!puzzle_is_word(bottom)) {
        lose(TEXT_NO);
        return;
    }
    strcpy(word, bottom);
    wins++;
    record_win();
    end_round(TEXT_YES);
}

static void move_to_free_letter(void)
{
    do
        if (!anagram[++cursor])
            cursor = 0;
    while (anagram[cursor] == TAKEN);
}

static void take_letter(void)
{
    bottom[answer_length] = anagram[cursor];
    anagram[cursor] = TAKEN;
    taken_from[answer_length++] = cursor;
}

static void put_letter_back(void)
{
    cursor = taken_from[--answer_length];
    anagram[cursor] = bottom[answer_length];
}

static void show_answer(void)
{
    bottom[answer_length] = '\0';
    display_show(anagram, bottom, cursor);
}

static void step_answering(uint8_t event)
{
    /* The press that stopped the clock ends here, and must not also move the cursor. */
    if (event & PRESSED)
        pressed_while_answering |= event & (RED | GREEN);
    if ((event & PRESSED) || !(event & pressed_while_answering))
        return;
    if (event & HELD) {
        if (answer_length)
            put_letter_back();
    } else {
        if (event & GREEN)
            take_letter();
        if (!word[answer_length]) {
            bottom[answer_length] = '\0';
            judge_answer();
            return;
        }
        move_to_free_letter();
    }
    show_answer();
}

static void shrink_bar(void)
{
    uint8_t pixels = bar_pixels--;
    char *cell = bottom;
    for (; pixels > CELL_WIDTH; pixels -= CELL_WIDTH)
        *cell++ = PICTURE_BAR_5;
    *cell++ = PICTURE_BAR_1 - 1 + pixels;
    *cell = '\0';
    bar_shrinks_at += TICKS_PER_PIXEL;
    display_show(anagram, bottom, NO_CURSOR);
}

static void start_round(void)
{
    puzzle_next(word, anagram);
    bar_pixels = BAR_PIXELS;
    bar_shrinks_at = 0;
    clock_restart();
    phase = THINKING;
}

static void start_answer(void)
{
    cursor = answer_length = pressed_while_answering = 0;
    show_answer();
    clock_restart();
    phase = ANSWERING;
}

void game_start(void)
{
    write_best_streak();
    display_show(START_PROMPT, bottom, NO_CURSOR);
}

void game_step(uint8_t noise)
{
    uint8_t event = buttons_next_event();
    uint16_t elapsed = clock_ticks();
    order_stir(noise);
    if (phase == WAITING) {
        if (event == (RED | PRESSED)) {
            start_round();
        } else if (event || elapsed >= WAITING_TICKS) {
            if (!event)
                sleep_until_press();
            clock_restart();
        }
    } else if (elapsed >= (phase == THINKING ? THINKING_TICKS : ANSWERING_TICKS)) {
        lose(TEXT_LATE);
    } else if (phase == ANSWERING) {
        step_answering(event);
    } else if (event == (RED | PRESSED)) {
        start_answer();
    } else if (elapsed >= bar_shrinks_at) {
        shrink_bar();
    }
}
