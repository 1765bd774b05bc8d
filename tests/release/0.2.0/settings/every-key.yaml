# Every key that this release added, away from its default. It is loaded but never run.
dictionaries:
  common: {language: es, lexicon: true, base_forms: true, min_zipf: 3.5, blocklist: children}
  class:
    language: es
    accents: fold_scowl
    files:
      - {path: class.csv, column: Word, encoding: cp1250}
    exclude:
      - {path: names.xlsx, column: Name}
compression:
  target: cortex-m0
  clock_mhz: 48
  subsets: {answers: common}
firmware:
  game: hangman
  dictionary: class
  accept: [common]
hangman:
  dictionaries: [class]
  vocabulary: common
pacman:
  mazes:
    - file: mazes/grid.csv
      symbols: {wall: X, pellet: "0", energizer: E, floor: _, start: S, ghost: B, door: D}
    - {file: mazes/no-start.txt, start: [2, 3]}
  ghost_budget: 5
ruzzle:
  game: squaredle
  boards:
    plain: {}
    strongest: {size: 3x3, best: true, seed: 2, budget: 5}
    party:
      size: 5x5
      holes: ["1,1"]
      count: 3
      min_words: 40
      max_words: 90
      with: [cake]
      min_zipf: 3
      max_rare: 10
