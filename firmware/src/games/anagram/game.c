/* The anagram game, after David Johnson-Davies's Conundrometer: a round's phases and their clocks. */
#include "common/game.h"

#include "common/buttons.h"
#include "common/order.h"
#include "hardware.h"
#include "puzzle.h"
#include "score.h"
#include "signs.h"
#include "spelling.h"
#include "texts.h"

#define THINKING_TICKS (30 * TICKS_PER_SECOND)
#define SPELLING_SECONDS 90
#define WAITING_TICKS (60 * TICKS_PER_SECOND)

/* A new screen ignores the buttons for a while, as a press so soon was meant for the one before.
   The clock starts after the look-ups, so presses that were queued during them are ignored too. */
#define DOUBLE_CLICK_TICKS (TICKS_PER_SECOND / 2)
#define TOO_LATE_TICKS TICKS_PER_SECOND

#define BAR_PIXELS (DISPLAY_COLUMNS * CELL_WIDTH)
#define TICKS_PER_PIXEL ((THINKING_TICKS + BAR_PIXELS - 1) / BAR_PIXELS)

/* GCC takes these functions for small ones, and would copy them to each caller. */
#define ONE_COPY __attribute__((noinline))

const uint8_t STORAGE_PAGE = 0;

static enum { WAITING, THINKING, SPELLING } phase;
static uint8_t ignored_ticks;

/* Pixels of the bar, or seconds. The first step, which draws the screen, comes at once. */
static uint8_t steps_left;
static int16_t next_step_at;

ONE_COPY static void begin(uint8_t next_phase, uint8_t ticks_to_ignore)
{
    phase = next_phase;
    ignored_ticks = ticks_to_ignore;
    next_step_at = 0;
    clock_restart();
}

static void start_round(void)
{
    puzzle_next();
    steps_left = BAR_PIXELS + 1;
    begin(THINKING, DOUBLE_CLICK_TICKS);
    next_step_at = THINKING_TICKS - BAR_PIXELS * TICKS_PER_PIXEL; /* the first pixel is short */
}

ONE_COPY static void lose(const char *verdict)
{
    score_loss();
    score_show_verdict(puzzle_word, verdict);
}

static void judge(const char *answer)
{
    if (puzzle_is_solved_by(answer)) {
        score_win();
        score_show_verdict(answer, TEXT_YES);
    } else {
        lose(TEXT_NO);
    }
    begin(WAITING, DOUBLE_CLICK_TICKS);
}

static void show_bar(uint8_t pixels)
{
    static char row[DISPLAY_COLUMNS + 1];
    char *cell = row;
    for (; pixels > CELL_WIDTH; pixels -= CELL_WIDTH)
        *cell++ = PICTURE_BAR_5;
    *cell++ = PICTURE_BAR_1 - 1 + pixels;
    *cell = '\0';
    display_show(puzzle_scramble, row, NO_CURSOR);
}

static void count_down(void)
{
    if (!--steps_left) {
        lose(TEXT_LATE);
        begin(WAITING, TOO_LATE_TICKS);
    } else if (phase == THINKING) {
        next_step_at += TICKS_PER_PIXEL;
        show_bar(steps_left);
    } else {
        next_step_at += TICKS_PER_SECOND;
        spelling_show(steps_left);
    }
}

static void stop_the_clock(void)
{
    spelling_start();
    steps_left = SPELLING_SECONDS + 1;
    begin(SPELLING, DOUBLE_CLICK_TICKS);
    count_down();
}

static void step_waiting(uint8_t event, int16_t elapsed)
{
    if (event == (RED | PRESSED)) {
        start_round();
    } else if (event || elapsed >= WAITING_TICKS) {
        if (!event)
            sleep_until_press();
        begin(WAITING, 0);
    }
}

static void step_spelling(uint8_t event)
{
    const char *answer = spelling_step(event);
    if (answer)
        judge(answer);
    else if (!(event & PRESSED)) /* which changes nothing, and a screen is slow over I2C */
        spelling_show(steps_left);
}

void game_start(void)
{
    score_show_title();
}

/* The buttons come before the clock, so a press in time counts though it had to wait for a redraw. */
void game_step(uint8_t noise)
{
    uint8_t event = buttons_next_event();
    int16_t elapsed = clock_ticks();
    order_stir(noise);
    if (phase == SPELLING && (event & GREEN))
        ignored_ticks = 0; /* it was red that stopped the clock, so this is no double click */
    if (elapsed < ignored_ticks)
        event = 0;
    if (phase == WAITING)
        step_waiting(event, elapsed);
    else if (phase == SPELLING && event)
        step_spelling(event);
    else if (event == (RED | PRESSED))
        stop_the_clock();
    else if (elapsed >= next_step_at)
        count_down();
}
