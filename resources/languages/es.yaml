name: Spanish
alphabet: abcdefghijklmnñopqrstuvwxyz
vowels: aeiou
same_letter: {a: á, e: é, i: í, o: ó, u: úü}
lexicon: {package: wspanish, file: spanish}
