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
    required: [package]
    oneOf: [{required: [file]}, {required: [hunspell]}]
    description: Give one of `file` and `hunspell`.
    properties:
      package: &package
        type: string
        pattern: "^[a-z0-9][a-z0-9.-]*[a-z0-9]$"
        description: Give the name of a Debian package, such as wpolish.
      file: &file
        type: string
        pattern: '^\w[\w.-]*$'
        description: Give the name of its file in /usr/share/dict, such as polish.
      hunspell:
        type: string
        pattern: '^\w[\w-]*$'
        description: Give the name of its files in /usr/share/hunspell with no ending, such as gl_ES.
      licence: &licence
        type: string
        pattern: '^[A-Za-z0-9 .,+()-]{1,80}\Z'
        description: Give its short name, such as GPL-2.0-or-later, or MIT or MPL-2.0 for a choice.
      longest_rare: {type: integer, minimum: 1}
      also_written:
        type: object
        propertyNames: {minLength: 1}
        additionalProperties: {type: string, pattern: '^\w+\Z', description: Give only letters.}
      plus:
        type: object
        additionalProperties: false
        required: [package, file]
        properties: {package: *package, file: *file, licence: *licence}
  values: &letters_by_value
    type: object
    propertyNames:
      pattern: "^(0?[0-9]{1,3}|1000)$"
      description: "A value is from 0 to 1000. Write lines such as '1: aeio'."
    additionalProperties:
      type: array
      items: {type: [string, "null"]}
  unconfirmed: *letters_by_value
