/* Counts the rounds, and shows the screens between them. */
#pragma once

void score_win(void);
void score_loss(void);

void score_show_title(void);

/* The word, over a row such as "YES 100% BEST 12". */
void score_show_verdict(const char *word, const char *verdict);
