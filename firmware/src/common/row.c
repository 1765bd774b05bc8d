#include "row.h"

void write_number_before(char *end, uint8_t number)
{
    do {
        uint8_t digit = number;
        for (number = 0; digit >= 10; digit -= 10) /* smaller than the library's division */
            number++;
        *--end = '0' + digit;
    } while (number);
}
