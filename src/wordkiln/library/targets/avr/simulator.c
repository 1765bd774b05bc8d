/* What simulator.py cannot do through ctypes: reach into simavr's structures, and loop fast. */
#include <stdlib.h>
#include <string.h>

#include <avr_adc.h>
#include <avr_eeprom.h>
#include <avr_ioport.h>
#include <avr_twi.h>
#include <avr_uart.h>
#include <sim_avr.h>

enum { PORT_COUNT = 3, SUPPLY_MILLIVOLTS = 5000 };
enum { OUT_MASK = 0xFE0F, OUT_SPL = 0xBE0D, OUT_SPH = 0xBE0E };

/* These two mirror `State` and `Signal` in simulator.py. */
enum { RUNNING, ASLEEP, HALTED, CRASHED };
enum { PORT_B, PORT_C, PORT_D, I2C_ADDRESS, I2C_DATA, I2C_STOP, SERIAL };

typedef struct {
    uint64_t cycle;
    uint8_t signal, value;
} event_t;

typedef struct {
    avr_t *avr;
    uint16_t lowest_stack_pointer;
    int stack_pointer_half_written;
    uint8_t outputs[PORT_COUNT], driven[PORT_COUNT], levels[PORT_COUNT];
    int i2c_address, i2c_selected;
    event_t *events;
    size_t event_count, event_capacity;
} chip_t;

static void record(chip_t *chip, uint8_t signal, uint8_t value) {
    if (chip->event_count == chip->event_capacity) {
        chip->event_capacity = 2 * chip->event_capacity + 1024;
        chip->events = realloc(chip->events, chip->event_capacity * sizeof(event_t));
        if (!chip->events) abort();
    }
    chip->events[chip->event_count++] = (event_t){chip->avr->cycle, signal, value};
}

/* From PINB on, each port has three registers: PIN, DDR and PORT. */
static uint8_t direction_register(const chip_t *chip, int port) {
    return chip->avr->data[0x24 + 3 * port];
}

static uint8_t port_register(const chip_t *chip, int port) {
    return chip->avr->data[0x25 + 3 * port];
}

static void record_outputs(chip_t *chip) {
    for (int port = PORT_B; port <= PORT_D; port++) {
        uint8_t high = direction_register(chip, port) & port_register(chip, port);
        if (high != chip->outputs[port]) record(chip, port, chip->outputs[port] = high);
    }
}

static void on_i2c(avr_irq_t *irq, uint32_t value, void *context) {
    chip_t *chip = context;
    avr_twi_msg_t message = ((avr_twi_msg_irq_t){.u.v = value}).u.twi;
    (void)irq;
    if (message.msg & TWI_COND_STOP) {
        if (chip->i2c_selected) record(chip, I2C_STOP, 0);
        chip->i2c_selected = 0;
    }
    if (message.msg & TWI_COND_START) chip->i2c_selected = message.addr >> 1 == chip->i2c_address;
    if (!chip->i2c_selected) return;
    if (message.msg & TWI_COND_START) record(chip, I2C_ADDRESS, message.addr);
    if (message.msg & TWI_COND_WRITE) record(chip, I2C_DATA, message.data);
    avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_INPUT),
                  avr_twi_irq_msg(TWI_COND_ACK, message.addr, 1));
}

static void on_serial(avr_irq_t *irq, uint32_t value, void *context) {
    (void)irq;
    record(context, SERIAL, value);
}

static void track_stack(chip_t *chip, uint16_t instruction) {
    /* Between the writes of its two bytes, the stack pointer can be 255 too low. */
    if ((instruction & OUT_MASK) == OUT_SPH) chip->stack_pointer_half_written = 1;
    if ((instruction & OUT_MASK) == OUT_SPL) chip->stack_pointer_half_written = 0;
    uint16_t pointer = chip->avr->data[R_SPL] | chip->avr->data[R_SPH] << 8;
    if (!chip->stack_pointer_half_written && pointer < chip->lowest_stack_pointer)
        chip->lowest_stack_pointer = pointer;
}

static void skip_real_sleep(avr_t *avr, avr_cycle_count_t cycles) { (void)avr, (void)cycles; }

static void stay_quiet(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)avr, (void)level, (void)format, (void)arguments;
}

/* A sleeping chip jumps to its next timer. This one lands it on the end of a run, and comes round
   once more so that it is not thrown past that end. */
static avr_cycle_count_t end_of_run(avr_t *avr, avr_cycle_count_t when, void *context) {
    (void)when, (void)context;
    return avr->cycle + 1;
}

chip_t *chip_new(const char *mcu, uint32_t clock_hz, const uint8_t *flash, uint32_t size) {
    chip_t *chip = calloc(1, sizeof *chip);
    avr_global_logger_set(stay_quiet);
    avr_t *avr = chip->avr = avr_make_mcu_by_name(mcu);
    avr_init(avr);
    avr->frequency = clock_hz;
    avr->vcc = avr->avcc = avr->aref = SUPPLY_MILLIVOLTS;
    avr->sleep = skip_real_sleep;
    avr->codeend = avr->flashend;
    memcpy(avr->flash, flash, size);
    avr_irq_register_notify(avr_io_getirq(avr, AVR_IOCTL_TWI_GETIRQ(0), TWI_IRQ_OUTPUT), on_i2c,
                            chip);
    chip->lowest_stack_pointer = avr->ramend;
    chip->i2c_address = -1;
    return chip;
}

void chip_free(chip_t *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
    free(chip->events);
    free(chip);
}

int chip_run(chip_t *chip, uint64_t cycles, uint32_t stop_address, int record_pins) {
    avr_t *avr = chip->avr;
    uint64_t end = avr->cycle + cycles;
    avr_cycle_timer_register(avr, cycles, end_of_run, chip);
    while (avr->cycle < end && (avr->state == cpu_Running || avr->state == cpu_Sleeping)) {
        if (avr->pc >= avr->flashend) return CRASHED;
        uint16_t instruction = avr->flash[avr->pc] | avr->flash[avr->pc + 1] << 8;
        avr_run(avr);
        track_stack(chip, instruction);
        if (record_pins) record_outputs(chip);
        if (avr->pc == stop_address) break;
    }
    switch (avr->state) {
    case cpu_Running: return RUNNING;
    case cpu_Sleeping: return ASLEEP;
    case cpu_Done: return HALTED;
    default: return CRASHED;
    }
}

uint64_t chip_cycles(const chip_t *chip) { return chip->avr->cycle; }
uint32_t chip_program_counter(const chip_t *chip) { return chip->avr->pc; }
uint8_t *chip_memory(const chip_t *chip) { return chip->avr->data; }
uint16_t *chip_lowest_stack_pointer(chip_t *chip) { return &chip->lowest_stack_pointer; }
void chip_attach_i2c(chip_t *chip, int address) { chip->i2c_address = address; }

void chip_attach_serial(chip_t *chip) {
    uint32_t no_printing_or_sleeping = 0;
    avr_ioctl(chip->avr, AVR_IOCTL_UART_SET_FLAGS('0'), &no_printing_or_sleeping);
    avr_irq_register_notify(avr_io_getirq(chip->avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_OUTPUT),
                            on_serial, chip);
}

void chip_send_serial(chip_t *chip, int byte) {
    avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_UART_GETIRQ('0'), UART_IRQ_INPUT), byte);
}

uint8_t *chip_eeprom(const chip_t *chip) {
    avr_eeprom_desc_t request = {.size = chip->avr->e2end + 1};
    avr_ioctl(chip->avr, AVR_IOCTL_EEPROM_GET, &request);
    return request.ee;
}

/* A negative level lets go of the pin, which then follows the chip's own pull-up. */
void chip_set_pin(chip_t *chip, int port, int bit, int level) {
    uint8_t mask = 1 << bit;
    chip->driven[port] = (chip->driven[port] & ~mask) | (level >= 0 ? mask : 0);
    chip->levels[port] = (chip->levels[port] & ~mask) | (level > 0 ? mask : 0);
    avr_ioport_external_t outside = {'B' + port, chip->driven[port], chip->levels[port]};
    avr_ioctl(chip->avr, AVR_IOCTL_IOPORT_SET_EXTERNAL('B' + port), &outside);
    avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_IOPORT_GETIRQ('B' + port), bit),
                  level >= 0 ? level : port_register(chip, port) >> bit & 1);
}

void chip_set_analog(chip_t *chip, int channel, int millivolts) {
    avr_raise_irq(avr_io_getirq(chip->avr, AVR_IOCTL_ADC_GETIRQ, channel), millivolts);
}

size_t chip_take_events(chip_t *chip, event_t **events) {
    size_t count = chip->event_count;
    *events = chip->events;
    chip->event_count = 0;
    return count;
}
