description: Orders for puzzles, by name. Null turns off an order, or the stage.
type: [object, "null"]
default:
  conundrum: {kind: conundrum, dictionary: conundrum, count: 30, seed: 0}
properties: {}
propertyNames:
  pattern: "^(?!(dictionary|dictionaries|subsets)$)[A-Za-z0-9][A-Za-z0-9_-]{0,63}$"
  description: >-
    Each order needs a name of its own, of letters, digits, hyphens and underscores, as in
    `puzzles: {week1: {kind: word-search, dictionary: mine}}`.
additionalProperties:
  type: [object, "null"]
  additionalProperties: false
  properties:
    kind:
      description: See [Puzzles](puzzles.md), which also says what null does below.
      type: string
      enum: [conundrum, pangram, word-search]
      default: conundrum
    dictionary: {description: The words., type: string, default: standard}
    count: {description: How many puzzles., type: [integer, "null"], default: null}
    seed: {description: Another gives other puzzles., type: integer, default: 0}
    length: {description: The letters of an answer., type: [integer, "null"], default: null}
    min_answers: {description: A pangram's fewest., type: [integer, "null"], default: null}
    max_answers: {description: Its most., type: [integer, "null"], default: null}
    size: {description: "A grid's, such as `10x12`.", type: [string, "null"], default: null}
    directions:
      description: Its directions.
      type: [array, "null"]
      items: {type: string}
      default: null
    per_grid: {description: Its most words., type: [integer, "null"], default: null}
