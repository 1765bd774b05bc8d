#include "row.h"

void write_number_before(char *end, uint8_t number)
{
    do
        *--end = '0' + number % 10;
    while (number /= 10);
}
