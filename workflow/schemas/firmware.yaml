description: The game for the handheld. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  game:
    description: Which game to build. Hangman takes its levels and its lives from the `hangman` settings.
    type: string
    enum: [anagram, hangman]
    default: anagram
  dictionary:
    description: The game's words, of up to 16 letters of a Latin alphabet. An anagram needs at least 3.
    type: string
    default: conundrum
  accept:
    description: >-
      Dictionaries whose words are right answers to an anagram, but are never puzzles. `auto` is a
      large list of the game's language, and `[]` is none.
    type: array
    items: {type: string}
    default: [auto]
  board:
    description: The ATmega328P board, which sets the flash limit. A Pro Mini must be the 16 MHz one.
    type: string
    enum: [uno, nano, pro_mini, bare]
    default: uno
  kit:
    description: >-
      The display and buttons: wired to the pins, an LCD keypad shield, or a display with a
      PCF8574 I2C backpack.
    type: string
    enum: [breadboard, keypad_shield, i2c_backpack]
    default: breadboard
  codec:
    description: How the words are stored. `auto` is the smallest within compression.max_lookup_ms.
    type: string
    enum: [auto, raw, delta_reversed, front_coded, fast, neural]
    default: auto
  fit:
    description: When the words do not fit, `fail`, or `trim` away the rarest until they do.
    type: string
    enum: [fail, trim]
    default: fail
