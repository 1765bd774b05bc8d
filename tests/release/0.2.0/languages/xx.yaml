# Every key that this release added.
name: Example
alphabet: abcdeilnorstuß
vowels: aeiou
same_letter: {a: áà, c: ç}
on_board: {ß: ss}
capital_nouns: true
lexicon: {package: wportuguese, file: portuguese}
blocklist: tolo* bobo
display: {press_red: carrega, press_right: direita, best: rec, yes: sim, no: não, late: tarde, easy: fácil, medium: médio, hard: difícil}
page: {red: "Vermelho", say_offer: "Tentar {letter}?"}
values:
  1: aeinrst
  4: bcdlou
