#include "levels.h"

#include "common/order.h"
#include "rules.h"
#include "texts.h"
#include "words.h"

#define NUMBER(name, NAME) NAME,
enum { EACH_LEVEL(NUMBER) LEVEL_COUNT };

static uint8_t level;
static order_t orders[LEVEL_COUNT];

const char *level_name(void)
{
#define TEXT(name, NAME) TEXT_##NAME,
    static const char *const names[] = {EACH_LEVEL(TEXT)};
    return names[level];
}

void level_change(void)
{
    if (++level == LEVEL_COUNT)
        level = 0;
}

/* A table of functions would hide these calls from the stack check. */
static bool get_word(words_index_t number, char *word)
{
#define GET(name, NAME) \
    if (level == NAME)  \
        return words_##name##_get(number & ORDER_MASK(WORDS_##NAME##_COUNT), word);
    EACH_LEVEL(GET)
    return false;
}

static void choose_orders(void)
{
    order_choose(&orders[0]);
    for (uint8_t other = 1; other < LEVEL_COUNT; other++)
        orders[other] = orders[0];
}

void level_deal(char *word)
{
    if (!orders[0].increment)
        choose_orders();
    while (!get_word(order_next(&orders[level]), word))
        continue;
}
