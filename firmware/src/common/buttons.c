#include "buttons.h"

#include "hardware.h"

#define DEBOUNCE_TICKS 3
#define HOLD_TICKS (TICKS_PER_SECOND * 6 / 10)
#define QUEUE_SIZE 32

typedef struct {
    uint8_t down_ticks;     /* 0 while it is up; stops at HOLD_TICKS */
    uint8_t contrary_ticks; /* samples in a row that say otherwise */
} button_t;

static button_t buttons[2];
static volatile uint8_t queue[QUEUE_SIZE], added;
static uint8_t taken;

static uint8_t debounce(button_t *button, uint8_t is_down)
{
    uint8_t ticks = button->down_ticks;
    if (is_down ? ticks : !ticks) {
        button->contrary_ticks = 0;
        if (is_down && ticks < HOLD_TICKS && ++button->down_ticks == HOLD_TICKS)
            return HELD;
    } else if (++button->contrary_ticks == DEBOUNCE_TICKS) {
        button->contrary_ticks = 0;
        button->down_ticks = is_down;
        return is_down ? PRESSED : RELEASED;
    }
    return 0;
}

void buttons_sample(uint8_t down)
{
    button_t *button = buttons;
    for (uint8_t colour = RED; colour <= GREEN; colour++, button++, down >>= 1) {
        uint8_t action = debounce(button, down & 1);
        if (action)
            queue[added++ % QUEUE_SIZE] = colour | action;
    }
}

uint8_t buttons_next_event(void)
{
    return taken == added ? 0 : queue[taken++ % QUEUE_SIZE];
}

bool buttons_is_down(uint8_t colour)
{
    return buttons[colour - RED].down_ticks;
}
