name: Spanish
alphabet: abcdefghijklmnñopqrstuvwxyz
vowels: aeiou
same_letter: {a: á, e: é, i: í, o: ó, u: úü}
lexicon: {package: wspanish, file: spanish}
# Slurs and obscenities, model-labelled. A star stands for any ending.
blocklist: >-
  bollera bolleras cabrona cabronada* cabronas cabrones cabrón cagada cagadas cagar carajo
  chingad* chingar cojones cojonud* cojón coño coños follar gilipoll* hideputa* hijueputa* joder
  jodid* marica maricas maricon* maricón mierda* negrata negratas pendej* puta putada* putas
  putear puto putos sudaca sudacas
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
