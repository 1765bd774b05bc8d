name: Polish
alphabet: aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż
vowels: aąeęioóuy
encodings: [cp1250, iso8859_2]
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
