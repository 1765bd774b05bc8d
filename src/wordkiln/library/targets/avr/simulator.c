/* What simavr.py cannot do through ctypes: reach into simavr's structures, and loop fast. */
#include <stdlib.h>
#include <string.h>

#include <sim_avr.h>

enum { OUT_MASK = 0xFE0F, OUT_SPL = 0xBE0D, OUT_SPH = 0xBE0E };
enum { RUNNING, ASLEEP, HALTED, CRASHED }; /* `State` in simavr.py */

typedef struct {
    avr_t *avr;
    uint16_t lowest_stack_pointer;
    int stack_pointer_half_written;
} chip_t;

static void track_stack(chip_t *chip, uint16_t instruction) {
    /* Between the writes of its two bytes, the stack pointer can be 255 too low. */
    if ((instruction & OUT_MASK) == OUT_SPH) chip->stack_pointer_half_written = 1;
    if ((instruction & OUT_MASK) == OUT_SPL) chip->stack_pointer_half_written = 0;
    uint16_t pointer = chip->avr->data[R_SPL] | chip->avr->data[R_SPH] << 8;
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
    chip->lowest_stack_pointer = avr->ramend;
    return chip;
}

void chip_free(chip_t *chip) {
    avr_terminate(chip->avr);
    free(chip->avr);
    free(chip);
}

int chip_run(chip_t *chip, uint64_t cycles, uint32_t stop_address) {
    avr_t *avr = chip->avr;
    uint64_t end = avr->cycle + cycles;
    while (avr->cycle < end && (avr->state == cpu_Running || avr->state == cpu_Sleeping)) {
        if (avr->pc >= avr->flashend) return CRASHED;
        uint16_t instruction = avr->flash[avr->pc] | avr->flash[avr->pc + 1] << 8;
        avr_run(avr);
        track_stack(chip, instruction);
        if (avr->pc == stop_address) break;
    }
    switch (avr->state) {
    case cpu_Running: return RUNNING;
    case cpu_Sleeping: return ASLEEP;
    case cpu_Done: return HALTED;
    default: return CRASHED;
    }
}

avr_t *chip_avr(const chip_t *chip) { return chip->avr; }
uint64_t chip_cycles(const chip_t *chip) { return chip->avr->cycle; }
uint32_t chip_program_counter(const chip_t *chip) { return chip->avr->pc; }
uint8_t *chip_memory(const chip_t *chip) { return chip->avr->data; }
uint16_t *chip_lowest_stack_pointer(chip_t *chip) { return &chip->lowest_stack_pointer; }
