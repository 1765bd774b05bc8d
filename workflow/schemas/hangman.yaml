description: Hangman tables. Null turns the stage off.
type: [object, "null"]
default: {}
additionalProperties: false
properties:
  dictionaries:
    description: The dictionaries to play.
    type: array
    items: {type: string}
    default: [standard]
  vocabulary:
    description: >-
      A larger dictionary that the guesser knows, beside the words that are played. With null it
      knows only those.
    type: [string, "null"]
    default: null
  opening:
    description: >-
      The letters that [the score](hangman.md#the-score) takes as guessed first. In a dictionary with a language, `aeiou`
      stands for that language's vowels; for just these five, write them in another order.
    type: string
    default: aeiou
  frequencies:
    description: >-
      The score's letter frequencies: those of `english` text, or the `dictionary`'s own. `auto`
      takes the first for words of a to z, and the second for other alphabets and languages.
    type: string
    enum: [auto, english, dictionary]
    default: auto
  lives:
    description: How many wrong guesses lose a game.
    type: integer
    minimum: 1
    maximum: 1000
    default: 6
  games:
    description: How many times the random guesser plays each word, for its difficulty.
    type: integer
    minimum: 2
    maximum: 100000
    default: 200
  seed:
    description: The random guesser's seed.
    type: integer
    minimum: 0
    default: 0
  search_steps:
    description: >-
      The most work that the search for each [best strategy](hangman.md#the-strategies) may spend on
      one word length. A core does about 50 million steps a second.
    type: integer
    minimum: 0
    maximum: 1000000000000
    default: 600000000
