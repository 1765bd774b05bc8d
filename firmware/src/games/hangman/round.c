#include "round.h"

#include <string.h>

#include "rules.h"

#define BLANK '_'

/* The letter that reveals a cell. SAME_LETTERS has pairs such as ó, o. */
static char in_play(char cell)
{
    for (const char *pair = SAME_LETTERS; *pair; pair += 2)
        if (pair[0] == cell)
            return pair[1];
    return cell;
}

void round_start(round_t *round)
{
    strcpy(round->shown, round->word);
    for (char *cell = round->shown; *cell; cell++)
        if (strchr(ALPHABET, in_play(*cell)))
            *cell = BLANK;
    round->misses_left = LIVES;
}

void round_guess(round_t *round, char letter)
{
    bool is_hit = false;
    for (uint8_t column = 0; round->word[column]; column++) {
        if (in_play(round->word[column]) == letter) {
            round->shown[column] = round->word[column];
            is_hit = true;
        }
    }
    if (!is_hit)
        round->misses_left--;
}

bool round_is_won(const round_t *round)
{
    return !strchr(round->shown, BLANK);
}
