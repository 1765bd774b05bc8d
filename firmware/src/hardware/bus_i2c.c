/* The display behind a PCF8574 backpack: SDA on A4, SCL on A5. */
#include <avr/io.h>
#include <util/delay.h>

#include "hardware.h"
#include "kit.h"

/* The expander's pins. */
enum { RS = 0x01, READ = 0x02, ENABLE = 0x04, BACKLIGHT = 0x08, DATA = 0xF0 };

#define SDA _BV(PC4)
#define SCL _BV(PC5)

#define BUS_HZ 100000 /* the PCF8574's limit */
#define HALF_CLOCK_US (1e6 / BUS_HZ / 2)
#define ACKNOWLEDGED 0x08 /* in TWSR, after an address */

/* Jumpers put a PCF8574 at 0x20 to 0x27, and a PCF8574A at 0x38 to 0x3F. */
#define FIRST_ADDRESS 0x20
#define ADDRESS_COUNT 0x20

static uint8_t address;

static void transmit(uint8_t byte)
{
    TWDR = byte;
    TWCR = _BV(TWINT) | _BV(TWEN);
    loop_until_bit_is_set(TWCR, TWINT);
}

/* Sets the expander's pins. False if nothing answers at the address. */
static bool set_pins(uint8_t levels)
{
    TWCR = _BV(TWINT) | _BV(TWSTA) | _BV(TWEN);
    loop_until_bit_is_set(TWCR, TWINT);
    transmit(address << 1);
    bool answered = TWSR & ACKNOWLEDGED;
    if (answered)
        transmit(levels);
    TWCR = _BV(TWINT) | _BV(TWSTO) | _BV(TWEN);
    loop_until_bit_is_clear(TWCR, TWSTO);
    return answered;
}

/* After a reset during its acknowledgement, the expander holds SDA low until the next clock. */
static void free_bus(void)
{
    if (PINC & SDA)
        return;
    DDRC |= SCL;
    _delay_us(HALF_CLOCK_US);
    DDRC &= ~SCL;
    _delay_us(HALF_CLOCK_US);
}

void bus_start(void)
{
    free_bus();
    TWBR = (F_CPU / BUS_HZ - 16) / 2;
    /* The expander starts with every pin high. Lowering E alone ends that as a harmless read. */
    do
        address = FIRST_ADDRESS + (uint8_t)(address - 1) % ADDRESS_COUNT;
    while (!set_pins((uint8_t)~ENABLE));
}

void bus_send_nibble(uint8_t bits, bool is_data)
{
    uint8_t levels = (bits & DATA) | BACKLIGHT | (is_data ? RS : 0);
    set_pins(levels); /* RS must settle before E rises */
    set_pins(levels | ENABLE);
    set_pins(levels);
}

const bool SLEEP_IS_DARK = true;

void bus_set_backlight(bool on)
{
    set_pins(on ? BACKLIGHT : 0);
}
