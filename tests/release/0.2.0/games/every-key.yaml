name: Example
sizes: [4x4, 5x5]
holes: true
shortest_word: 3
long_tiles: [qu]
never_dealt: [q]
values:
  en: {1: aeilnorstu, 3: bcdgmp, 5: fhkvwy, 10: j q qu x z}
bonuses: [2L, 3W]
length_score: {3: 1, 5: 2}
further_letter: 1
dice:
  en: [aaeegn, himnu qu]
unconfirmed: [The dice.]
