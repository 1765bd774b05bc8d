name: Swedish
alphabet: abcdefghijklmnopqrstuvwxyzåäö
vowels: aeiouyåäö
encodings: [cp1252]
same_letter: {a: à, e: éè, u: ü}
lexicon:
  package: hunspell-sv
  hunspell: sv_SE
  licence: LGPL-3.0
values:
  1: adeinrst
  2: glo
  3: bfhkmv
  4: puåäö
  7: j
  8: c
# Swedish Scrabble's values; not seen on a real tile. That game has no Q or W, so they
# take its highest value.
unconfirmed:
  7: y
  8: x
  10: qwz
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: tryck på röd
  press_right: tryck på RIGHT
  best: bäst
  "yes": ja
  "no": nej
  late: sent
  easy: lätt
  medium: medel
  hard: svår
  all: alla
