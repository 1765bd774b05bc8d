/* The C half of peripherals.py: what is wired to a simulated AVR. It follows simulator.c. */
#include <stdlib.h>

#include <avr_adc.h>
#include <avr_eeprom.h>
#include <avr_ioport.h>
#include <avr_twi.h>
#include <avr_uart.h>
#include <sim_avr.h>

enum { PORT_COUNT = 3, SUPPLY_MILLIVOLTS = 5000 };

/* These mirror `State` and `Signal` in peripherals.py. */
enum { RUNNING, ASLEEP, HALTED, CRASHED };
enum { PORT_B, PORT_C, PORT_D, I2C_ADDRESS, I2C_DATA, I2C_STOP, SERIAL };

typedef struct {
    uint64_t cycle;
    uint8_t signal, value;
} event_t;

typedef struct {
    avr_t *avr;
    chip_t *chip;
    avr_run_t run;
    uint8_t outputs[PORT_COUNT], driven[PORT_COUNT], levels[PORT_COUNT];
    int i2c_address, i2c_selected;
    event_t *events;
    size_t event_count, event_capacity;
} wiring_t;

static void record(wiring_t *wiring, uint8_t signal, uint8_t value) {
    if (wiring->event_count == wiring->event_capacity) {
        wiring->event_capacity = 2 * wiring->event_capacity + 1024;
        wiring->events = realloc(wiring->events, wiring->event_capacity * sizeof(event_t));
        if (!wiring->events) abort();
    }
    wiring->events[wiring->event_count++] = (event_t){wiring->avr->cycle, signal, value};
}

/* From PINB on, each port has three registers: PIN, DDR and PORT. */
static uint8_t direction_register(const wiring_t *wiring, int port) {
    return wiring->avr->data[0x24 + 3 * port];
}

static uint8_t port_register(const wiring_t *wiring, int port) {
    return wiring->avr->data[0x25 + 3 * port];
}

static void record_outputs(wiring_t *wiring) {
    for (int port = PORT_B; port <= PORT_D; port++) {
        uint8_t high = direction_register(wiring, port) & port_register(wiring, port);
        if (high != wiring->outputs[port]) record(wiring, port, wiring->outputs[port] = high);
    }
}

static void on_i2c(avr_irq_t *irq, uint32_t value, void *context) {
    wiring_t *wiring = context;
    avr_twi_msg_t message = ((avr_twi_msg_irq_t){.u.v = value}).u.twi;
    (void)irq;
    if (message.msg & TWI_COND_STOP) {
        if (wiring->i2c_selected) record(wiring, I2C_STOP, 0);
        wiring->i2c_selected = 0;
    }
    if (message.msg & TWI_COND_START) wiring->i2c_selected = message.addr >> 1 == wiring->i2c_address;
    if (!wiring->i2c_selected) return;
    if (message.msg & TWI_COND_START) record(wiring, I2C_ADDRESS, message.addr);
    if (message.msg & TWI_COND_WRITE) record(wiring, I2C_DATA, message.data);
    avr_raise_irq(avr_io_getirq(wiring->avr, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_INPUT),
                  avr_twi_irq_msg(TWI_COND_ACK, message.addr, 1));
}

static void on_serial(avr_irq_t *irq, uint32_t value, void *context) {
    (void)irq;
    record(context, SERIAL, value);
}

static void skip_real_sleep(avr_t *avr, avr_cycle_count_t cycles) { (void)avr, (void)cycles; }

/* A sleeping chip jumps to its next timer. This one lands it on the end of a run, and comes round
   once more so that it is not thrown past that end. */
static avr_cycle_count_t end_of_run(avr_t *avr, avr_cycle_count_t when, void *context) {
    (void)when, (void)context;
    return avr->cycle + 1;
}

static void run_and_record_outputs(avr_t *avr) {
    wiring_t *wiring = avr->custom.data;
    wiring->run(avr);
    record_outputs(wiring);
}

static void free_wiring(avr_t *avr, void *context) {
    wiring_t *wiring = context;
    (void)avr;
    free(wiring->events);
    free(wiring);
}

/* The wiring is freed with the AVR. */
wiring_t *wiring_new(chip_t *chip, int record_pins) {
    avr_t *avr = chip->avr;
    wiring_t *wiring = calloc(1, sizeof *wiring);
    *wiring = (wiring_t){.avr = avr, .chip = chip, .run = avr->run, .i2c_address = -1};
    chip->lowest_stack_pointer = avr->ramend;
    avr->custom.data = wiring;
    avr->custom.deinit = free_wiring;
    avr->vcc = avr->avcc = avr->aref = SUPPLY_MILLIVOLTS;
    avr->sleep = skip_real_sleep;
    if (record_pins) avr->run = run_and_record_outputs;
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_OUTPUT), on_i2c,
                            wiring);
    return wiring;
}

int wiring_run(wiring_t *wiring, uint64_t cycles) {
    avr_t *avr = wiring->avr;
    avr_cycle_timer_register(avr, cycles, end_of_run, wiring);
    run_until(wiring->chip, cycles, UINT32_MAX);
    if (avr->pc >= avr->flashend) return CRASHED;
    switch (avr->state) {
    case cpu_Running: return RUNNING;
    case cpu_Sleeping: return ASLEEP;
    case cpu_Done: return HALTED;
    default: return CRASHED;
    }
}

uint64_t wiring_cycles(const wiring_t *wiring) { return wiring->avr->cycle; }
int wiring_peak_stack_bytes(const wiring_t *wiring) {
    return wiring->avr->ramend - wiring->chip->lowest_stack_pointer;
}

int wiring_eeprom_bytes(const wiring_t *wiring) { return wiring->avr->e2end + 1; }
void wiring_attach_i2c(wiring_t *wiring, int address) { wiring->i2c_address = address; }

void wiring_attach_serial(wiring_t *wiring) {
    uint32_t no_printing_or_sleeping = 0;
    avr_ioctl(wiring->avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_printing_or_sleeping);
    avr_irq_register_notify(avr_io_getirq(wiring->avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                            on_serial, wiring);
}

void wiring_send_serial(wiring_t *wiring, int byte) {
    avr_raise_irq(avr_io_getirq(wiring->avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
}

uint8_t *wiring_eeprom(const wiring_t *wiring) {
    avr_eeprom_desc_t request = {.size = wiring->avr->e2end + 1};
    avr_ioctl(wiring->avr, AVR_IOCTL_EEPROM_GET, &request);
    return request.ee;
}

/* A negative level lets go of the pin, which then follows the chip's own pull-up. */
void wiring_set_pin(wiring_t *wiring, int port, int bit, int level) {
    uint8_t mask = 1 << bit;
    wiring->driven[port] = (wiring->driven[port] & ~mask) | (level >= 0 ? mask : 0);
    wiring->levels[port] = (wiring->levels[port] & ~mask) | (level > 0 ? mask : 0);
    avr_ioport_external_t outside = {'B' + port, wiring->driven[port], wiring->levels[port]};
    avr_ioctl(wiring->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('B' + port), &outside);
    avr_raise_irq(avr_io_getirq(wiring->avr, AVR_IOCTL_IOPORT_GETIRQ('B' + port), bit),
                  level >= 0 ? level : port_register(wiring, port) >> bit & 1);
}

void wiring_set_analog(wiring_t *wiring, int channel, int millivolts) {
    avr_raise_irq(avr_io_getirq(wiring->avr, AVR_IOCTL_ADC_GETIRQ, channel), millivolts);
}

size_t wiring_take_events(wiring_t *wiring, event_t **events) {
    size_t count = wiring->event_count;
    *events = wiring->events;
    wiring->event_count = 0;
    return count;
}
