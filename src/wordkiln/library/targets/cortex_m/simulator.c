/* A Cortex-M0 in Unicorn, which knows nothing of time. The cycles are those of the instruction set
   summary in Arm's Cortex-M0 Technical Reference Manual (DDI 0432C), for memory with no wait states
   and the one-cycle multiplier. The Cortex-M0+ takes no more for any instruction.
   bench/glue.py says what the functions do. */
#include <stdlib.h>
#include <string.h>

#include <unicorn.h>

#define RAM_START 0x20000000u
#define PAGE_BYTES 4096
#define THUMB 1

typedef struct {
    uc_engine *engine;
    uint8_t *flash, *ram;
    uint32_t flash_bytes, stop_address, lowest_stack_pointer;
    uint64_t cycles, end;
    uint32_t after_branch; /* where a conditional branch goes if it is not taken, or else 0 */
    bool stack_moved;
} chip_t;

static bool is_conditional_branch(uint16_t code) { return code >= 0xd000 && code < 0xde00; }

static bool lowers_stack(uint16_t code) {
    bool adds_or_moves_to_sp = (code & 0xfd87) == 0x4485;
    return (code & 0xfe00) == 0xb400 || (code & 0xff80) == 0xb080 || adds_or_moves_to_sp;
}

/* `code` is an instruction's first half-word. A conditional branch takes two more if it is taken. */
static unsigned cycles_of(uint16_t code) {
    if (code >= 0xe800) return 4;                                          /* BL, and system ones */
    if (code >= 0xe000) return 3;                                          /* B */
    if ((code & 0xf000) == 0xc000) return 1 + __builtin_popcount(code & 0xff);  /* LDM, STM */
    if ((code & 0xff00) == 0xbd00) return 4 + __builtin_popcount(code & 0x1ff); /* POP with PC */
    if ((code & 0xf600) == 0xb400) return 1 + __builtin_popcount(code & 0x1ff); /* PUSH, POP */
    if (code >= 0x4800 && code < 0xa000) return 2;                         /* a load or a store */
    if ((code & 0xff00) == 0x4700) return 3;                               /* BX, BLX */
    if ((code & 0xfd87) == 0x4487) return 3;                               /* ADD or MOV to PC */
    return 1;
}

static uint32_t chip_register(const chip_t *chip, int number) {
    uint32_t value;
    uc_reg_read(chip->engine, number, &value);
    return value;
}

static void before_instruction(uc_engine *engine, uint64_t address, uint32_t size, void *context) {
    chip_t *chip = context;
    if (chip->after_branch && address != chip->after_branch) chip->cycles += 2;
    chip->after_branch = 0;
    if (chip->stack_moved) {
        uint32_t pointer = chip_register(chip, UC_ARM_REG_SP);
        if (pointer < chip->lowest_stack_pointer) chip->lowest_stack_pointer = pointer;
    }
    if (address == chip->stop_address || address >= chip->flash_bytes || chip->cycles > chip->end) {
        uc_emu_stop(engine);
        return;
    }
    uint16_t code = chip->flash[address] | chip->flash[address + 1] << 8;
    chip->cycles += cycles_of(code);
    chip->stack_moved = lowers_stack(code);
    if (is_conditional_branch(code)) chip->after_branch = address + size;
}

chip_t *chip_new(const uint8_t *image, uint32_t size, uint32_t ram_bytes, uint32_t entry) {
    chip_t *chip = calloc(1, sizeof *chip);
    uint32_t stack_pointer = RAM_START + ram_bytes;
    uc_hook hook;
    uint32_t flash_bytes = chip->flash_bytes = size + -size % PAGE_BYTES;
    uint8_t *flash = chip->flash = calloc(flash_bytes, 1), *ram = chip->ram = calloc(ram_bytes, 1);
    memcpy(flash, image, size);
    entry |= THUMB;
    if (uc_open(UC_ARCH_ARM, UC_MODE_THUMB, &chip->engine) ||
        uc_ctl_set_cpu_model(chip->engine, UC_CPU_ARM_CORTEX_M0) ||
        uc_mem_map_ptr(chip->engine, 0, flash_bytes, UC_PROT_READ | UC_PROT_EXEC, flash) ||
        uc_mem_map_ptr(chip->engine, RAM_START, ram_bytes, UC_PROT_READ | UC_PROT_WRITE, ram) ||
        uc_reg_write(chip->engine, UC_ARM_REG_SP, &stack_pointer) ||
        uc_reg_write(chip->engine, UC_ARM_REG_PC, &entry) ||
        uc_hook_add(chip->engine, &hook, UC_HOOK_CODE, before_instruction, chip, 1, 0))
        return NULL;
    return chip;
}

void chip_free(chip_t *chip) {
    uc_close(chip->engine);
    free(chip->flash);
    free(chip->ram);
    free(chip);
}

uint8_t *chip_memory(chip_t *chip, uint32_t address) { return chip->ram + (address - RAM_START); }

int64_t chip_run(chip_t *chip, uint64_t max_cycles, uint32_t stop_address) {
    chip->cycles = 0;
    chip->end = max_cycles;
    chip->stop_address = stop_address;
    chip->lowest_stack_pointer = chip_register(chip, UC_ARM_REG_SP);
    uint32_t start = chip_register(chip, UC_ARM_REG_PC) | THUMB;
    if (uc_emu_start(chip->engine, start, UINT32_MAX, 0, 0)) return -1;
    return chip_register(chip, UC_ARM_REG_PC) == stop_address ? (int64_t)chip->cycles : -1;
}

uint32_t chip_return_address(const chip_t *chip) {
    return chip_register(chip, UC_ARM_REG_LR) & ~THUMB;
}

uint32_t chip_stack_depth(const chip_t *chip) {
    return chip_register(chip, UC_ARM_REG_SP) - chip->lowest_stack_pointer;
}
