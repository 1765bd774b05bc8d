description: Size reports and C libraries. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  dictionaries:
    description: The dictionaries to compress.
    type: array
    items: {type: string}
    default: [conundrum]
  max_lookup_ms:
    description: The longest that one call may take on a 16 MHz ATmega328P.
    type: number
    exclusiveMinimum: 0
    default: 100
# Its part of config.yaml, which docs/generate.py writes.
starter: |
  compression:
    dictionaries: [conundrum]
    max_lookup_ms: 100 # the slowest call allowed on the chip; more time buys a smaller list
