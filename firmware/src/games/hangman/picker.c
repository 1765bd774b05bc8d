#include "picker.h"

#include <string.h>

#include "rules.h"

static char letters[sizeof ALPHABET];
static uint8_t count, offered;

/* `places` is at most once round the ring. */
static uint8_t place_at(int8_t places)
{
    int16_t place = offered + places;
    if (place < 0)
        return place + count;
    return place < count ? place : place - count;
}

void picker_start(void)
{
    strcpy(letters, ALPHABET);
    count = sizeof ALPHABET - 1;
    offered = 0;
}

uint8_t picker_count(void)
{
    return count;
}

char picker_peek(int8_t places)
{
    return letters[place_at(places)];
}

void picker_move(int8_t places)
{
    offered = place_at(places);
}

char picker_take(void)
{
    char letter = letters[offered];
    for (char *rest = letters + offered; *rest; rest++)
        rest[0] = rest[1];
    if (offered == --count)
        offered = 0;
    return letter;
}
