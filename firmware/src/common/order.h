/* Random numbers, and an order of the words in which none repeats until all are used. */
#pragma once

#include <stdint.h>

#include "words.h"

typedef struct {
    words_index_t position;
    uint8_t increment; /* 0 until the order has been chosen */
} order_t;

/* The least run of low bits that holds every number below `count`. */
#define ORDER_MASK(count) SMEAR(SMEAR(SMEAR(SMEAR(SMEAR((count) - 1UL, 1), 2), 4), 8), 16)
#define SMEAR(bits, by) ((bits) | (bits) >> (by))

/* Mixes into the random numbers, and returns a random byte. */
uint8_t order_stir(uint8_t noise);
uint8_t order_random_below(uint8_t limit);

/* Chooses by what has been mixed in so far. It counts a power-on, so call it only once. */
void order_choose(order_t *order);

/* Under any ORDER_MASK, the results visit every number once before they come round again. The
   caller passes over those that are beyond its words. */
words_index_t order_next(order_t *order);
