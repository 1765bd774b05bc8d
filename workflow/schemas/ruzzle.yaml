description: Ruzzle solutions. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  captures:
    description: The folder of pictures, videos and typed boards.
    type: string
    minLength: 1
    default: captures
  game:
    description: >-
      The rules, as `ruzzle`, `word-blitz`, `word-hunt`, `word-streak`, `squaredle`, `boggle`, or
      the name of a file in `games/`.
    type: string
    default: ruzzle
  dictionary:
    description: The words to find. `enable` is closer to the game's own list.
    type: string
    default: standard
  language:
    description: The letters and their values, as a code such as `de`, or a file in `languages/`.
    type: string
    default: en
  bonus_after:
    description: Whether the bonuses of typed boards follow their letter.
    type: boolean
    default: false
  top:
    description: How many of the best words get a swipe diagram.
    type: integer
    minimum: 1
    maximum: 300
    default: 12
  reference_words:
    description: A file of the words that the game accepts, to rate each SCOWL size against.
    type: [string, "null"]
    default: null
# Its part of config.yaml, which docs/generate.py writes.
starter: |
  ruzzle:
    captures: captures # the folder of pictures, videos and typed boards
    game: ruzzle # word-blitz, word-hunt, word-streak, squaredle, boggle, or a file in games/
    dictionary: standard # enable is closer to the game's own list
    language: en # de, fr, it, nl, sv, or a file of your own in languages/
    bonus_after: false # true if your typed boards put a bonus after its letter
    top: 12 # how many words get a swipe diagram
    reference_words: null # a list of the game's words, to rate SCOWL's sizes against
