# Also sold as Scramble With Friends and Boggle With Friends.
name: Word Streak
sizes: [4x4]
shortest_word: 2
long_tiles: [qu]
never_dealt: [q]
values:
  en: {1: aeiorst, 2: dlnu, 3: ghy, 4: bcfmpw, 5: kv, 8: x, 10: j q qu z}
bonuses: [3L, 3L, 3W]
length_score: {5: 3, 6: 6, 7: 10, 8: 15}
further_letter: 5
unconfirmed:
  - The length score, which is from other solvers. They disagree from nine letters on.
  - The values of B, F, J, K, M, Qu, V, W, X and Z.
  - How many of each bonus a board has, and the shortest word.
