$schema: https://json-schema.org/draft/2020-12/schema
description: A Ruzzle language. Its letters are listed under the points that they are worth.
type: object
additionalProperties: false
properties:
  name: {type: string}
  values: &letters_by_value
    type: object
    default: {}
    propertyNames:
      pattern: "^(0?[0-9]{1,3}|1000)$"
      description: "A value is from 0 to 1000. Write lines such as '1: aeio'."
    additionalProperties:
      type: array
      items: {type: [string, "null"]}
  unconfirmed: *letters_by_value
