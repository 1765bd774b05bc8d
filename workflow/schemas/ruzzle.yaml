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
  dictionary:
    description: The words to find. `enable` is closer to the game's own list.
    type: string
    default: standard
  language:
    description: The letter values, as `en`, `de`, `sv`, or the name of a file in `languages/`.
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
    dictionary: standard # enable is closer to the game's own list
    language: en # de, sv, or a file of your own in languages/
    bonus_after: false # true if your typed boards put a bonus after its letter
    top: 12 # how many words get a swipe diagram
    reference_words: null # a list of the game's words, to rate SCOWL's sizes against
