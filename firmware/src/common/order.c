#include "order.h"

#include "record.h"

/* x -> MULTIPLIER * x + c visits every number below a power of two once, for any odd c. */
#define MULTIPLIER 0x6255U

static uint16_t chance;

void order_stir(uint8_t noise)
{
    chance = (uint16_t)((chance + noise) * MULTIPLIER + 1);
}

uint8_t order_random_below(uint8_t limit)
{
    order_stir(0);
    return (uint16_t)((chance >> 8) * limit) >> 8;
}

void order_choose(order_t *order)
{
    order_stir(record_power_on());
    order->position = chance;
    order->increment = (chance >> 8) | 1;
}

words_index_t order_next(order_t *order)
{
    return order->position = order->position * MULTIPLIER + order->increment;
}
