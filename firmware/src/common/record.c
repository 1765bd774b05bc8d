#include "record.h"

#include "hardware.h"

#define REACHED 0xC5
#define LONGEST_STREAK 255
#define POWER_ONS_ADDRESS 255

static uint8_t streak;

uint8_t record_streak(void)
{
    return streak;
}

uint8_t record_best_streak(void)
{
    uint8_t best = 0;
    while (best < LONGEST_STREAK && storage_read(best) == REACHED)
        best++;
    return best;
}

void record_win(void)
{
    if (streak == LONGEST_STREAK)
        return;
    if (storage_read(streak) != REACHED)
        storage_write(streak, REACHED);
    streak++;
}

void record_loss(void)
{
    streak = 0;
}

uint8_t record_power_on(void)
{
    uint8_t count = storage_read(POWER_ONS_ADDRESS) + 1;
    storage_write(POWER_ONS_ADDRESS, count);
    return count;
}
