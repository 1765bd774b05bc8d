name: German
alphabet: abcdefghijklmnopqrstuvwxyzäöüß
vowels: aeiouäöü
same_letter: {a: àâ, c: ç, e: éèê, n: ñ} # in loans such as Café
on_board: {ß: ss}
capital_nouns: true
lexicon: {package: wngerman, file: ngerman}
# Slurs and obscenities, model-labelled. A star stands for any ending.
blocklist: >-
  arsch* beschissen* bumse bumsen* bumst bumste bumsten fick* fotze* gefickt* hure huren hurend*
  hurensohn* hurensöhne* hurerei kacke kacken kanake* neger* nigger* nutte* pimmel* pisse*
  pisst* polacke* scheiß* scheiss* schlampe schlampen schlitzaug* schwuchtel* spasti spastis
  titte titten verarsch* wichser* zigeuner*
values:
  1: adeinprstu
  2: ghko
  3: blmz
  4: cf
  6: v
# German Scrabble's values; not seen on a real tile.
unconfirmed:
  3: w
  6: jäü
  8: xö
  10: qy
# The handheld's words, model-written. RIGHT is printed on the keypad shield.
display:
  press_red: drück rot
  press_right: drück RIGHT
  best: best
  "yes": ja
  "no": nein
  late: spät
  easy: leicht
  medium: mittel
  hard: schwer
