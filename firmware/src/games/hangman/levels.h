/* Deals the words of the chosen level. Each level keeps its own place in its own order. */
#pragma once

const char *level_name(void);

/* Goes to the next level that has words, or from the last back to the first. */
void level_change(void);

/* `word` holds WORDS_MAX_BYTES + 1. */
void level_deal(char *word);
