name: Ruzzle
sizes: [4x4]
shortest_word: 2
values: language
bonuses: [2L, 3L, 3L, 2W, 2W, 3W] # as seen in the third round of a game
length_score: {5: 5}
further_letter: 5
unconfirmed:
  - The length bonus past nine letters. Some solvers stop it at 25.
  - The letter values that the language's file lists as unconfirmed.
