name: Italian
alphabet: abcdefghijklmnopqrstuvwxyz
vowels: aeiou
encodings: [cp1252]
same_letter: {a: à, e: èé, i: ìíî, o: òó, u: ùú}
lexicon:
  package: hunspell-it
  hunspell: it_IT
  licence: GPL-3.0
  longest_rare: 9
  plus: {package: witalian, file: italian, licence: GPL-3.0-or-later} # it has forms such as siede
values:
  1: aeio
  2: crst
  3: nu
  5: p
  8: z
# From other solvers; not seen on a real tile.
unconfirmed:
  3: lm
  4: y
  5: bdfkv
  8: gh
  10: jqwx
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: premi il rosso
  press_right: premi RIGHT
  best: max
  "yes": sì
  "no": "no"
  late: tardi
  easy: facile
  medium: medio
  hard: arduo
  all: tutte
