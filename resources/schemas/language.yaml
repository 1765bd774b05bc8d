$schema: https://json-schema.org/draft/2020-12/schema
description: A language. docs/languages.md explains each key.
type: object
additionalProperties: false
properties:
  name: {type: string}
  alphabet: &text {type: array, items: {type: string}}
  vowels: *text
  same_letter: &spellings
    type: object
    additionalProperties: *text
  on_board: *spellings
  capital_nouns: {type: boolean}
  encodings: *text
  blocklist: *text
  blocklist_children: *text
  display: *spellings
  page: *spellings
  lexicon:
    type: object
    additionalProperties: false
    required: [package, file]
    properties:
      package:
        type: string
        pattern: "^[a-z0-9][a-z0-9.-]*[a-z0-9]$"
        description: Give the name of a Debian package, such as wpolish.
      file:
        type: string
        pattern: '^\w[\w.-]*$'
        description: Give the name of its file in /usr/share/dict, such as polish.
  values: &letters_by_value
    type: object
    propertyNames:
      pattern: "^(0?[0-9]{1,3}|1000)$"
      description: "A value is from 0 to 1000. Write lines such as '1: aeio'."
    additionalProperties:
      type: array
      items: {type: [string, "null"]}
  unconfirmed: *letters_by_value
