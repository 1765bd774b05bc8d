# Every setting, at its default. Delete what you do not change; docs/configuration.md says more.
# Set a stage to null to turn it off, as in `ruzzle: null`.

# Your own SCOWL folder or tarball. With null, wordkiln finds or fetches version 2020.12.07.
scowl_path: null

dictionaries:
  standard:
    language: en # ca, de, el, es, fr, it, nl, pl, pt, ru, sv, tr, or a file of your own in languages/
    scowl:
      size: 70 # 35 is small, 50 medium, 70 large and 80 huge
      spellings: [american] # british, british_z, canadian, australian
      variants: 0 # 1 to 3 add ever rarer variant spellings
    lexicon: false # true adds another language's general word list
    files: [] # your own word lists, each a path or {url: ..., sha256: ...}
    exclude: [] # lists of words to leave out
    min_length: 2
    max_length: null
    alphabet: null # the language's; or write out every letter
    accents: null # as suits the language; or drop; or fold, which writes é as e
    blocklist: true # leave out slurs and obscenities; children leaves out more
    base_forms: false # true leaves out plurals and other inflections
    min_zipf: null # 3 keeps words that are used once in a million or more
    fair: false # true keeps only words that are fit to be a puzzle's answer
    phrases: false # true keeps entries such as "sea lion", "x-ray" and "don't"
    on_demand: false # true builds it only when something asks for it

  conundrum:
    scowl: {size: 50, spellings: [british]}
    min_length: 9
    max_length: 9
    blocklist: children

  # `enable` is built in too, and downloaded only when a stage names it.
  # A dictionary that you add takes nothing from SCOWL unless it says so:
  # mine:
  #   language: es
  #   files: [my-words.txt]

compression:
  dictionaries: [conundrum]
  target: avr # atmega32u4, atmega2560, attiny85, cortex-m0, gameboy or js
  clock_mhz: null # if it is not the target's usual one
  subsets: {} # names for some of the words, such as {answers: common}, where common is a dictionary
  max_lookup_ms: 100 # the slowest call allowed on the chip; more time buys a smaller list

firmware:
  game: anagram # or hangman
  dictionary: conundrum # 3 to 16 letters a word
  accept: [auto] # more right answers: a large list of the language, or your dictionaries
  board: uno # nano, pro_mini or bare
  kit: breadboard # keypad_shield or i2c_backpack
  codec: auto
  fit: fail # or trim, which drops the rarest words until the rest fit

hangman:
  dictionaries: [standard]
  vocabulary: null # a larger dictionary that the guesser knows, such as standard
  opening: aeiou # the letters that the score takes as guessed first
  frequencies: auto # or english, or dictionary
  lives: 6
  games: 200 # random games a word, for its difficulty
  seed: 0
  search_steps: 600000000 # the work allowed for each length's best strategies

pacman:
  mazes: [arcade, crossroads] # or paths, or {file: ..., name: ..., tunnels: false}
  budget: 60 # the work allowed for each tour, in units of about a second
  ghost_budget: 30 # the same for the route past the ghosts

ruzzle:
  captures: captures # the folder of pictures, videos and typed boards
  game: ruzzle # word-blitz, word-hunt, word-streak, squaredle, boggle, or a file in games/
  dictionary: standard # enable is closest to the game's own list
  rare_words: true # also find SCOWL's rarer words that the game is likely to take
  language: en # de, fr, it, nl, sv, or a file of your own in languages/
  bonus_after: false # true if your typed boards put a bonus after its letter
  top: 12 # how many words get a swipe diagram
  reference_words: null # a list of the game's words, to rate SCOWL's sizes against
  boards: {} # boards to make, such as {easy: {count: 10, min_words: 80, min_zipf: 3.5}}

puzzles: # orders, each under a name of your own
  conundrum:
    kind: conundrum # or pangram, or word-search
    dictionary: conundrum
    count: 30
    seed: 0
    length: null # of the answers; here and below, null suits the words
    min_answers: null # of a pangram
    max_answers: null
    size: null # of a word search, such as 12 or 10x14
    directions: null # easy, forward or all
    per_grid: null # the most words in a grid
