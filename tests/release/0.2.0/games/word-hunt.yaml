name: Word Hunt
sizes: [4x4, 5x5]
holes: true
shortest_word: 3
length_score: {3: 100, 4: 400, 5: 800, 6: 1400, 7: 1800, 8: 2200}
further_letter: 400
unconfirmed:
  - The length score, which is from other solvers. They disagree from seven letters on.
  - Boards other than a full 4x4.
