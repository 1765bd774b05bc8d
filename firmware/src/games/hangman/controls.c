/* The clock counts from the latest press or repeat. */
#include "controls.h"

#include "common/buttons.h"
#include "hardware.h"

#define MILLISECONDS(count) ((count) * 1L * TICKS_PER_SECOND / 1000)

/* The gap before each repeat. A child's press can last over half a second, and liquid crystal blurs
   beyond about ten letters a second. */
#define FIRST_GAP MILLISECONDS(700)
#define SECOND_GAP MILLISECONDS(176)
#define GAP_SHRINKS_BY MILLISECONDS(16)
#define LEAST_GAP MILLISECONDS(96)

#define DOUBLE_TAP_TICKS MILLISECONDS(400)
#define PAUSE_TICKS MILLISECONDS(1000)
#define WAKING_TICKS MILLISECONDS(120)
#define WAITING_TICKS MILLISECONDS(60000)

static uint8_t pressed; /* the button of the latest press, or 0 once that has been ended */
static uint8_t gap;
static uint8_t ignored, ignored_ticks;

static void ignore(uint8_t buttons, uint8_t ticks)
{
    controls_end_press();
    ignored = buttons;
    ignored_ticks = ticks;
    clock_restart();
}

static command_t begin_press(uint8_t button)
{
    if ((button & ignored) && clock_ticks() < ignored_ticks)
        return NOTHING;
    ignored = 0;
    pressed = button;
    gap = FIRST_GAP;
    clock_restart();
    return button == RED ? FORWARD : NOTHING;
}

static command_t repeat(void)
{
    if (gap == FIRST_GAP)
        gap = SECOND_GAP;
    else if (gap > LEAST_GAP)
        gap -= GAP_SHRINKS_BY;
    clock_restart();
    return pressed == RED ? FORWARD : BACKWARD;
}

/* The press that lights a dark display must not cost a guess. On one that stayed lit, it counts. */
static void fall_asleep(void)
{
    sleep_until_press();
    ignore(GREEN, SLEEP_IS_DARK ? WAKING_TICKS : 0);
}

command_t controls_next(void)
{
    uint8_t event = buttons_next_event();
    if (event & PRESSED)
        return begin_press(event & (RED | GREEN));
    if (event == (GREEN | RELEASED) && pressed == GREEN && gap == FIRST_GAP)
        return CHOOSE;
    if (pressed && buttons_is_down(pressed) && clock_ticks() >= gap)
        return repeat();
    if (clock_ticks() >= WAITING_TICKS)
        fall_asleep();
    return NOTHING;
}

void controls_end_press(void)
{
    pressed = 0;
}

void controls_ignore_double_tap(void)
{
    ignore(GREEN, DOUBLE_TAP_TICKS);
}

void controls_pause(void)
{
    ignore(RED | GREEN, PAUSE_TICKS);
}
