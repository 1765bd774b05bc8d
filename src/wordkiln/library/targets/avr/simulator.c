/* An AVR in simavr. bench/glue.py says what the functions do. */
#include <stdlib.h>
#include <string.h>

#include <sim_avr.h>

enum { OUT_MASK = 0xFE0F, OUT_SPL = 0xBE0D, OUT_SPH = 0xBE0E };

typedef struct {
    avr_t *avr;
    uint16_t lowest_stack_pointer;
    int stack_pointer_half_written;
} chip_t;

static uint16_t stack_pointer(const avr_t *avr) { return avr->data[R_SPL] | avr->data[R_SPH] << 8; }

static void track_stack(chip_t *chip, uint16_t instruction) {
    /* Between the writes of its two bytes, the stack pointer can be 255 too low. */
    if ((instruction & OUT_MASK) == OUT_SPH) chip->stack_pointer_half_written = 1;
    if ((instruction & OUT_MASK) == OUT_SPL) chip->stack_pointer_half_written = 0;
    uint16_t pointer = stack_pointer(chip->avr);
    if (!chip->stack_pointer_half_written && pointer < chip->lowest_stack_pointer)
        chip->lowest_stack_pointer = pointer;
}

static void stay_quiet(avr_t *avr, const int level, const char *format, va_list arguments) {
    (void)avr, (void)level, (void)format, (void)arguments;
}

chip_t *chip_new(const char *mcu, uint32_t clock_hz, const uint8_t *flash, uint32_t size) {
    chip_t *chip = calloc(1, sizeof *chip);
    avr_global_logger_set(stay_quiet);
    avr_t *avr = chip->avr = avr_make_mcu_by_name(mcu);
    avr_init(avr);
    avr->frequency = clock_hz;
    avr->codeend = avr->flashend;
    memcpy(avr->flash, flash, size);
    return chip;
}

void chip_free(chip_t *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
    free(chip);
}

uint8_t *chip_memory(const chip_t *chip, uint32_t address) { return chip->avr->data + address; }

static int64_t run_until(chip_t *chip, uint64_t max_cycles, uint32_t stop_address) {
    avr_t *avr = chip->avr;
    uint64_t start = avr->cycle;
    while (avr->cycle - start < max_cycles && avr->pc < avr->flashend &&
           (avr->state == cpu_Running || avr->state == cpu_Sleeping)) {
        uint16_t instruction = avr->flash[avr->pc] | avr->flash[avr->pc + 1] << 8;
        avr_run(avr);
        track_stack(chip, instruction);
        if (avr->pc == stop_address) return avr->cycle - start;
    }
    return -1;
}

int64_t chip_run(chip_t *chip, uint64_t max_cycles, uint32_t stop_address) {
    chip->lowest_stack_pointer = stack_pointer(chip->avr);
    return run_until(chip, max_cycles, stop_address);
}

/* The stack holds it in words, with its high byte first. */
uint32_t chip_return_address(const chip_t *chip) {
    uint32_t words = 0;
    for (int byte = 1; byte <= chip->avr->address_size; byte++)
        words = words << 8 | chip->avr->data[stack_pointer(chip->avr) + byte];
    return 2 * words;
}

uint32_t chip_stack_depth(const chip_t *chip) {
    return stack_pointer(chip->avr) - chip->lowest_stack_pointer;
}
