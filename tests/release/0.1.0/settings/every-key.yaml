# Every key, away from its default, in each form that it takes. It is loaded but never run.
scowl_path: lists/scowl
pathvars: {results: out/, logs: out/logs}
dictionaries:
  conundrum: null
  standard: {scowl: null, files: [standard.txt]}
  my words:
    scowl: {size: 35, spellings: [british_z, canadian], variants: 2}
    files:
      - my words.csv
      - url: http://127.0.0.1/words.txt
        sha256: 0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef
    exclude:
      - rude.txt
      - url: http://127.0.0.1/rude.txt
        sha256: fedcba9876543210fedcba9876543210fedcba9876543210fedcba9876543210
    min_length: 3
    max_length: 12
    alphabet: A, B, C, åäö
    accents: fold
    blocklist: false
    on_demand: true
compression:
  dictionaries: [standard, my words]
  max_lookup_ms: 2.5
hangman:
  dictionaries: [my words]
  opening: etaoin
  frequencies: dictionary
  lives: 9
  games: 20
  seed: 7
  search_steps: 1000000
pacman:
  mazes:
    - arcade
    - mazes/ring.txt
    - {file: mazes/ring.txt, name: walled, tunnels: false}
  budget: 0.5
ruzzle:
  captures: photos
  dictionary: enable
  language: sv
  bonus_after: true
  top: 3
  reference_words: accepted.txt
firmware:
  dictionary: my words
  board: pro_mini
  kit: i2c_backpack
  codec: front_coded
  fit: trim
