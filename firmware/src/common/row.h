/* Writes into a row of the display. */
#pragma once

#include <stdint.h>

/* Its last digit goes in the cell before `end`. */
void write_number_before(char *end, uint8_t number);
