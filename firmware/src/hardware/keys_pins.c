/* Red on D2 and green on D3, each to ground. */
#include <avr/io.h>

#include "common/buttons.h"
#include "hardware.h"
#include "kit.h"
#include "texts.h"

#define KEYS (_BV(PD2) | _BV(PD3))

_Static_assert((RED | GREEN) << PD2 == KEYS, "the pins are in the order of the colours");

const char START_PROMPT[] = TEXT_PRESS_RED;

void keys_start(void)
{
    PORTD = KEYS; /* pull-ups */
    PCMSK2 = KEYS;
    PCICR = _BV(PCIE2);
}

void keys_arm_wake_up(void)
{
    /* The pin-change interrupt is always on. */
}

uint8_t keys_read(void)
{
    return (uint8_t)(~PIND & KEYS) >> PD2;
}
