$schema: https://json-schema.org/draft/2020-12/schema
description: A game that is played on a grid of letters. docs/ruzzle.md explains each key.
type: object
additionalProperties: false
properties:
  name: {type: string}
  sizes: &texts
    type: array
    items: {type: string}
  holes: {type: boolean}
  shortest_word:
    type: [integer, object]
    minimum: 1
    maximum: 36
    additionalProperties: {type: integer, minimum: 1, maximum: 36}
  long_tiles: {<<: *texts, maxItems: 20}
  never_dealt: *texts
  values:
    description: "Write 'values: language', or lines such as '1: aeio' under 'values:'."
    oneOf:
      - {type: string, enum: [language]}
      - type: object
        additionalProperties:
          type: object
          propertyNames:
            pattern: "^(0?[0-9]{1,3}|1000)$"
            description: "A value is from 0 to 1000. Write lines such as '1: aeio'."
          additionalProperties:
            type: array
            items: {type: [string, "null"]}
  bonuses:
    type: array
    maxItems: 16
    items: {type: string, enum: [2L, 3L, 2W, 3W]}
  length_score:
    type: object
    propertyNames:
      pattern: "^[1-9][0-9]?$"
      description: "Write a length and its points on each line, such as '5: 2'."
    additionalProperties: &points {type: integer, minimum: 0, maximum: 1000000}
  further_letter: *points
  dice:
    type: object
    additionalProperties: *texts
  unconfirmed: *texts
