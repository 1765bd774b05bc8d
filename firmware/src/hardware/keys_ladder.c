/* The keypad shield's five keys, on a resistor ladder at A0. RIGHT grounds it and stands for red.
   Makers disagree on the other keys' voltages, so they all stand for green. */
#include <avr/io.h>

#include "common/buttons.h"
#include "hardware.h"
#include "kit.h"
#include "texts.h"

/* Of 256. UP gives 24 or more, and SELECT 210 or less. */
#define RIGHT_BELOW 12
#define ANY_KEY_BELOW 232

const char START_PROMPT[] = TEXT_PRESS_RIGHT;

void keys_start(void)
{
    ADMUX = _BV(REFS0) | _BV(ADLAR); /* A0 against the supply, eight bits */
    DIDR0 = _BV(ADC0D);
}

/* SELECT stays above a logic low, so no pin change shows it. The watchdog wakes the chip to look
   every 16 ms, the period it has from reset. */
void keys_arm_wake_up(void)
{
    WDTCSR = _BV(WDIE);
}

uint8_t keys_read(void)
{
    ADCSRA = _BV(ADEN) | _BV(ADSC) | _BV(ADPS2) | _BV(ADPS0); /* 500 kHz is enough for eight bits */
    loop_until_bit_is_clear(ADCSRA, ADSC);
    uint8_t level = ADCH;
    ADCSRA = 0; /* left on, it would draw current in sleep */
    return level < RIGHT_BELOW ? RED : level < ANY_KEY_BELOW ? GREEN : 0;
}
