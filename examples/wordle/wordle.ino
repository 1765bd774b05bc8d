// Wordle with a daily word, in the serial monitor. ../README.md says how to make words.c.
#include "words.h"

const uint8_t TRIES = 6;
// A prime step takes every answer once before any comes again, and not in the list's order.
const uint32_t STEP = 7919;

char line[16];

void ask(const __FlashStringHelper *question) {
  Serial.println(question);
  uint8_t length = 0;
  for (int typed; (typed = Serial.read()) != '\n' || !length;)
    if (typed > ' ' && length < sizeof line - 1)
      line[length++] = tolower(typed);
  line[length] = '\0';
}

// An Uno has no calendar, so the player gives the date.
uint32_t ask_for_day_number() {
  unsigned year, month, day;
  do
    ask(F("What is the date? Type it like 2031-12-26."));
  while (sscanf(line, "%4u-%2u-%2u", &year, &month, &day) != 3 || month - 1 > 11 || day - 1 > 30);
  if (month < 3) {  // With March as the first month, a leap day ends its year.
    month += 12;
    year--;
  }
  return 365UL * year + year / 4 - year / 100 + year / 400 + (153 * month + 3) / 5 + day;
}

// A capital is in the right place, a small letter belongs elsewhere, and a dot is a miss.
void print_clues(const char *guess, const char *answer) {
  char unmatched[WORDS_MAX_BYTES + 1] = "";
  for (uint8_t place = 0; answer[place]; place++)
    unmatched[place] = guess[place] == answer[place] ? ' ' : answer[place];
  for (uint8_t place = 0; guess[place]; place++) {
    char clue = '.';
    if (guess[place] == answer[place]) {
      clue = toupper(guess[place]);
    } else if (char *elsewhere = strchr(unmatched, guess[place])) {
      clue = guess[place];
      *elsewhere = ' ';
    }
    Serial.print(clue);
  }
  Serial.println();
}

void setup() {
  Serial.begin(9600);
}

void loop() {
  char answer[WORDS_MAX_BYTES + 1];
  uint32_t day = ask_for_day_number() % WORDS_ANSWERS_COUNT;
  words_answers_get(day * STEP % WORDS_ANSWERS_COUNT, answer);
  for (uint8_t turn = 0; turn < TRIES; turn++) {
    ask(F("Your guess?"));
    while (!words_contains(line))
      ask(F("That is not in the list. Your guess?"));
    print_clues(line, answer);
    if (!strcmp(line, answer)) {
      Serial.println(F("You have it!"));
      return;
    }
  }
  Serial.print(F("The word was "));
  Serial.println(answer);
}
