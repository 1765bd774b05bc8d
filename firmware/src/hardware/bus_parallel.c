/* The display on the chip's own pins: RS on D8, E on D9, data on D4 to D7. */
#include <avr/io.h>
#include <util/delay.h>

#include "hardware.h"
#include "kit.h"

#define RS _BV(PB0)
#define ENABLE _BV(PB1)
#define BACKLIGHT _BV(PB2)
#define DATA 0xF0 /* of port D */

#define ENABLE_US 0.5 /* at least 450 ns high, and 1,000 ns from one pulse to the next */

void bus_start(void)
{
    DDRB = RS | ENABLE;
    DDRD = DATA;
}

void bus_send_nibble(uint8_t bits, bool is_data)
{
    PORTB = is_data ? RS : 0;
    PORTD = (PORTD & ~DATA) | (bits & DATA);
    PORTB |= ENABLE;
    _delay_us(ENABLE_US);
    PORTB &= ~ENABLE;
}

#ifdef BACKLIGHT_ON_D10
const bool SLEEP_IS_DARK = true;
#else
const bool SLEEP_IS_DARK = false;
#endif

/* Many keypad shields short D10 if it is driven high, so it is either left open or pulled low. */
void bus_set_backlight(bool on)
{
    if (!SLEEP_IS_DARK)
        return;
    if (on)
        DDRB &= ~BACKLIGHT;
    else
        DDRB |= BACKLIGHT;
}
