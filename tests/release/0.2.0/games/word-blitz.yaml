name: Word Blitz
sizes: [4x4]
shortest_word: 2
values:
  en: {1: aeilnorstu, 2: dg, 3: bcmp, 4: fhvwy, 5: k, 8: jx, 10: qz}
  fr: {1: aeinrst, 2: clmou, 3: dp, 4: bfghvz, 6: y, 8: jqx, 10: kw}
bonuses: [2L, 3L, 2W, 3W]
length_score: {2: 3, 3: 4, 4: 6, 5: 9, 6: 11, 7: 14, 8: 16}
further_letter: 2
unconfirmed:
  - The length score, but for five and six letters. It is from William Yang's WordBlitzBot.
  - English B, G, U and V, and French H, J, Q, V and W, which have Scrabble's values here.
  - How many of each bonus a board has.
