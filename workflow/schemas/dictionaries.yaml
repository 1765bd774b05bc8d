description: Dictionaries by name. Null removes a built-in one.
type: object
default:
  standard:
    language: en
    scowl: !include resources/standard-scowl.yaml
  conundrum:
    language: en
    scowl: {size: 50, spellings: [british]}
    min_length: 9
    max_length: 9
    blocklist: children
  enable:
    language: en
    files:
      - url: https://raw.githubusercontent.com/dolph/dictionary/c65f04b0b5b27a981f437b940cf62fe71320d5ec/enable1.txt
        sha256: 3f16130220645692ed49c7134e24a18504c2ca55b3c012f7290e3e77c63b1a89
    blocklist: false
    on_demand: true
properties: {}
additionalProperties:
  type: [object, "null"]
  additionalProperties: false
  properties:
    language:
      description: >-
        A code such as `es`, which gives the alphabet, casing, blocklist, commonness and base forms.
      type: [string, "null"]
      default: null
    lexicon:
      description: Add the language's general word list. For English that is SCOWL.
      type: boolean
      default: false
    scowl:
      description: Which words to take from [SCOWL](dictionaries.md#scowl)'s English lists, or null for none.
      type: [object, "null"]
      default: null
      additionalProperties: false
      properties:
        size:
          description: Take the lists up to this size. 35 is small, 50 medium, 70 large and 80 huge.
          type: integer
          minimum: 10
          maximum: 95
          default: 70
        spellings:
          description: The spellings to add to the words that all of them share.
          type: array
          items: {type: string, enum: [american, british, british_z, canadian, australian]}
          default: [american]
        variants:
          description: >-
            Other ways to spell the same words. 1 adds those that are about as common, 2 the accepted
            ones too, and 3 the rare ones too.
          type: integer
          minimum: 0
          maximum: 3
          default: 0
    files:
      description: >-
        Word lists to join with SCOWL's words, each a path or a `url` with its `sha256`.
        To name a list's column or encoding, write `{path: list.csv, column: Word, encoding: cp1250}`.
      type: array
      default: []
      items: &word_file
        type: [string, object]
        minLength: 1
        additionalProperties: false
        properties:
          path: {type: string, minLength: 1}
          url: {type: string, pattern: "^https?://", description: Give a web address.}
          sha256:
            type: string
            pattern: "^[0-9a-fA-F]{64}$"
            description: Give the 64 hex digits that `sha256sum` prints.
          encoding: {type: [string, "null"]}
          column: {type: [string, "null"]}
        dependentRequired: {url: [sha256], sha256: [url]}
        description: &one_source Give a `path`, or a `url` with the `sha256` that `sha256sum` prints.
        if: {type: object}
        then: {oneOf: [{required: [path]}, {required: [url]}], description: *one_source}
    exclude:
      description: Word lists to leave out, written like `files`. This is how to extend the blocklist.
      type: array
      default: []
      items: *word_file
    min_length:
      description: The fewest letters that a word may have.
      type: integer
      minimum: 1
      maximum: 64
      default: 2
    max_length:
      description: The most letters that a word may have, or null for the limit of 64.
      type: [integer, "null"]
      minimum: 1
      maximum: 64
      default: null
    alphabet:
      description: >-
        Every letter that a word may use, as text or a list. Null gives the language's, or a to z.
      type: [string, array, "null"]
      items: {type: string}
      default: null
    accents:
      description: >-
        For letters outside the alphabet, `drop` the word, `fold` é to e and ß to ss, or fold
        only SCOWL's words. Null [chooses by the language](dictionaries.md#letters).
      type: [string, "null"]
      enum: [drop, fold, fold_scowl, null]
      default: null
    blocklist:
      description: >-
        Leave out the language's slurs and obscenities. `children` also leaves out sexual, violent,
        drug and lavatory words.
      type: [boolean, string]
      enum: [true, false, children]
      default: true
    base_forms:
      description: Leave out plurals and other inflections. It needs a `language`.
      type: boolean
      default: false
    min_zipf:
      description: >-
        Leave out words that are rarer than this. 3 is once in a million words of text, and 4 is ten
        times as often. It needs a `language`.
      type: [number, "null"]
      minimum: 0
      maximum: 8
      default: null
    fair:
      description: Keep only words that are [fit to be answers](dictionaries.md#fair-answers). It needs a `language`.
      type: boolean
      default: false
    phrases:
      description: Keep entries with spaces, hyphens and apostrophes, such as "sea lion" and "x-ray".
      type: boolean
      default: false
    on_demand:
      description: Build it only when a stage uses it, or you ask for one of its files.
      type: boolean
      default: false
