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
    description: The words to find, or null for `standard`. `enable` is closest to the game's own list.
    type: [string, "null"]
    default: null
  rare_words:
    description: >-
      Also find the [rarer words of SCOWL](ruzzle.md#what-is-a-word) that the game is likely to take,
      if the dictionary has all the words of the built-in `standard`. Null is true unless you name a dictionary.
    type: [boolean, "null"]
    default: null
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
  boards:
    description: >-
      Boards to make, in this game and from this dictionary. Each entry is a name and
      [the conditions to meet](boards.md).
    type: object
    default: {}
    propertyNames:
      pattern: "^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$"
      description: An order's name has letters, digits, hyphens and underscores.
    additionalProperties:
      type: [object, "null"]
      additionalProperties: false
      properties:
        size:
          description: Rows and columns, from `2x2` to `6x6`, or null for the game's own.
          type: [string, "null"]
          default: null
        holes:
          description: The missing tiles, each as row and column in quotes, such as `"1,5"`.
          type: array
          items: {type: string}
          default: []
        count: {description: How many boards., type: integer, minimum: 1, maximum: 10000, default: 1}
        best: {description: Search for the highest score., type: boolean, default: false}
        min_words: {description: The fewest words on a board., type: integer, minimum: 0, default: 0}
        max_words: {description: The most., type: [integer, "null"], minimum: 0, default: null}
        with:
          description: Words that must be there.
          type: array
          items: {type: string}
          default: []
        min_zipf:
          description: Count and score only words that are at least so common.
          type: [number, "null"]
          default: null
        max_rare:
          description: The most words on a board that are less common than that.
          type: [integer, "null"]
          minimum: 0
          default: null
        allow_rude:
          description: Let a board spell words unfit for children.
          type: boolean
          default: false
        seed: {description: Another seed gives other boards., type: integer, default: 0}
        budget:
          description: The work allowed, in units of about a second.
          type: integer
          minimum: 1
          maximum: 99999
          default: 60
