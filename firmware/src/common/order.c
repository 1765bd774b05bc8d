#include "order.h"

#include "record.h"

/* x -> MULTIPLIER * x + c visits every number below a power of two once, for any odd c. */
#define MULTIPLIER 0x6255U

static uint16_t chance;

uint8_t order_stir(uint8_t noise)
{
    chance = (uint16_t)((chance + noise) * MULTIPLIER + 1);
    return chance >> 8;
}

uint8_t order_random_below(uint8_t limit)
{
    return order_stir(0) * (unsigned)limit >> 8;
}

void order_choose(order_t *order)
{
    order->increment = order_stir(record_power_on()) | 1;
    order->position = chance;
}

words_index_t order_next(order_t *order)
{
    return order->position = order->position * MULTIPLIER + order->increment;
}
