name: Greek
alphabet: αβγδεζηθικλμνξοπρστυφχψω
vowels: αεηιουω
same_letter: {α: ά, ε: έ, η: ή, ι: ίϊΐ, ο: ό, υ: ύϋΰ, ω: ώ}
