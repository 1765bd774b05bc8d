name: Spanish
alphabet: abcdefghijklmnñopqrstuvwxyz
vowels: aeiou
encodings: [cp1252]
same_letter: {a: á, e: é, i: í, o: ó, u: úü}
lexicon:
  package: hunspell-es
  hunspell: es_ES
  licence: MPL-1.1 or LGPL-3.0-or-later or GPL-3.0-or-later
  plus: {package: wspanish, file: spanish, licence: public domain} # it has rarer base forms
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: pulsa el rojo
  press_right: pulsa RIGHT
  best: máx
  "yes": sí
  "no": "no"
  late: tarde
  easy: fácil
  medium: medio
  hard: difícil
  all: todas
