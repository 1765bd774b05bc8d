/* A machine for the game's logic on the host, where time moves only when a test says so. */
#include <stdio.h>

#include "common/buttons.h"
#include "common/game.h"
#include "hardware.h"
#include "signs.h"
#include "texts.h"

const char START_PROMPT[] = TEXT_PRESS_RED;
const bool SLEEP_IS_DARK = true;
const uint8_t shapes[128 * 8] = {SIGN_GLYPHS};

char rows[2][DISPLAY_COLUMNS + 1];
uint8_t cursor, eeprom[256];
uint32_t eeprom_writes[256], sleeps, crowded_screens;
static uint16_t ticks;

uint16_t clock_ticks(void) { return ticks; }
void clock_restart(void) { ticks = 0; }
void sleep_until_press(void) { sleeps++; }
uint8_t storage_read(uint8_t address) { return eeprom[address]; }

void storage_write(uint8_t address, uint8_t value)
{
    eeprom[address] = value;
    eeprom_writes[address]++;
}

static int count_signs(void)
{
    uint8_t seen[256] = {0};
    int count = 0;
    for (int row = 0; row < 2; row++)
        for (const char *cell = rows[row]; *cell; cell++)
            count += IS_SIGN(*cell) && !seen[(uint8_t)*cell]++;
    return count;
}

void display_show(const char *top, const char *bottom, uint8_t column)
{
    snprintf(rows[0], sizeof rows[0], "%-16s", top);
    snprintf(rows[1], sizeof rows[1], "%-16s", bottom);
    cursor = column;
    crowded_screens += count_signs() > DISPLAY_GLYPHS;
}

/* While `busy`, only the interrupt runs, as during a look-up. */
void run_ticks(int count, uint8_t down, int busy)
{
    while (count--) {
        ticks++;
        buttons_sample(down);
        if (!busy)
            game_step(0);
    }
}
