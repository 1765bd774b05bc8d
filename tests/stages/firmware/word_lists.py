import random
from string import ascii_lowercase


def random_words(count, length=16):
    letters = random.Random(count)
    return ["".join(letters.choices(ascii_lowercase, k=length)) for _ in range(count)]
