description: Size reports and libraries. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  dictionaries:
    description: The dictionaries to compress.
    type: array
    items: {type: string}
    default: [conundrum]
  target:
    description: What the libraries will run on, as for `embed --target`.
    type: string
    default: avr
  clock_mhz:
    description: The chip's clock in megahertz, or null for the target's usual one.
    type: [number, "null"]
    default: null
  subsets:
    description: >-
      Parts of each library that a program can ask for by name, as in `{answers: common}`, where
      `common` is a dictionary. A subset holds the words that both have.
    type: object
    additionalProperties: {type: string}
    default: {}
  max_lookup_ms:
    description: >-
      The most milliseconds that one call may take on the target. More time gives a smaller library.
      The handheld game keeps to it too, if the target is `avr` at 16 MHz.
    type: number
    exclusiveMinimum: 0
    default: 100
