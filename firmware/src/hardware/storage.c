/* The EEPROM, by its registers: avr-libc's functions are larger. */
#include <avr/interrupt.h>
#include <avr/io.h>

#include "hardware.h"

uint8_t storage_read(uint8_t address)
{
    loop_until_bit_is_clear(EECR, EEPE);
    EEAR = STORAGE_PAGE << 8 | address;
    EECR = _BV(EERE);
    return EEDR;
}

void storage_write(uint8_t address, uint8_t value)
{
    storage_read(address); /* waits for the last write, and sets the address */
    EEDR = value;
    cli(); /* EEPE must follow EEMPE within four cycles */
    EECR |= _BV(EEMPE);
    EECR |= _BV(EEPE);
    sei();
}
