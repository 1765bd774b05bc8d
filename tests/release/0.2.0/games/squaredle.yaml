name: Squaredle
sizes: [4x4, 3x3, 5x5, 6x6]
holes: true
shortest_word: 4
length_score: {4: 4}
further_letter: 1
unconfirmed:
  - The score. The game's aim is to find every word, and a point a letter only ranks them.
  - Boards of 3x3 and 6x6.
