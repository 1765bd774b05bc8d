name: Polish
alphabet: aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż
vowels: aąeęioóuy
encodings: [cp1250, iso8859_2]
lexicon:
  package: wpolish
  file: polish
  licence: Apache-2.0 or CC-BY-4.0 or MPL-1.1 or LGPL-2.1 or GPL-2.0
  longest_rare: 9
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: wciśnij czerwony
  press_right: wciśnij RIGHT
  best: maks
  "yes": tak
  "no": nie
  late: późno
  easy: łatwy
  medium: średni
  hard: trudny
  all: wszystko
