name: Turkish
alphabet: abcçdefgğhıijklmnoöprsştuüvyz
vowels: aeıioöuü
same_letter: {a: â, i: î, u: û}
