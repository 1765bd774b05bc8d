/* Writes into a row of the display. */
#ifndef ROW_H
#define ROW_H

#include <stdint.h>

/* Its last digit goes in the cell before `end`. */
void write_number_before(char *end, uint8_t number);

#endif
