name: Boggle
sizes: [4x4, 5x5]
shortest_word: {4x4: 3, 5x5: 4}
long_tiles: [qu]
never_dealt: [q]
length_score: {3: 1, 5: 2, 6: 3, 7: 5, 8: 11}
dice:
  en: [aaeegn, abbjoo, achops, affkps, aoottw, cimotu, deilrx, delrvy,
       distty, eeghnw, eeinsu, ehrtvw, eiosst, elrtty, himnu qu, hlnnrz]
unconfirmed:
  - The dice, which are those commonly listed for the English 4x4 set of 1987.
