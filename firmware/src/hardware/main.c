/* The clock, sleep and the main loop. */
#include <avr/interrupt.h>
#include <avr/io.h>
#include <avr/sleep.h>

#include "common/buttons.h"
#include "common/game.h"
#include "display.h"
#include "hardware.h"
#include "kit.h"

#define TIMER_PRESCALER 1024

_Static_assert(F_CPU % (TIMER_PRESCALER * 1UL * TICKS_PER_SECOND) == 0, "ticks must be exact");

/* In two spare registers, which take less code than RAM does. The play page holds the clock there. */
#define TICKS _SFR_MEM16(_SFR_MEM_ADDR(GPIOR1))

ISR(TIMER2_COMPA_vect)
{
    TICKS++;
    buttons_sample(keys_read());
}

static void clock_start(void)
{
    TCCR2A = _BV(WGM21);
    TCCR2B = _BV(CS22) | _BV(CS21) | _BV(CS20);
    OCR2A = F_CPU / TIMER_PRESCALER / TICKS_PER_SECOND - 1;
    TIMSK2 = _BV(OCIE2A);
    sei();
}

uint16_t clock_ticks(void)
{
    cli();
    uint16_t now = TICKS;
    sei();
    return now;
}

void clock_restart(void)
{
    cli();
    TICKS = 0;
    sei();
}

void sleep_until_press(void)
{
    bus_set_backlight(false);
    TIMSK2 = 0;
    SMCR = SLEEP_MODE_PWR_DOWN | _BV(SE);
    cli();
    while (!keys_read()) {
        keys_arm_wake_up();
        sei(); /* the next instruction runs before any interrupt, so no press slips in between */
        sleep_cpu();
        cli();
    }
    TIMSK2 = _BV(OCIE2A);
    sei();
    bus_set_backlight(true);
}

__attribute__((OS_main, used)) int main(void)
{
    keys_start();
    display_start();
    clock_start();
    game_start();
    for (;;) {
        SMCR = SLEEP_MODE_IDLE | _BV(SE);
        sleep_cpu();
        /* A button on a pin ends the sleep early, so the timer tells its moment to 64 us. */
        game_step(TCNT2);
    }
}
