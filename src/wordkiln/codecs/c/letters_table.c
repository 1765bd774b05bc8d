/* An item of LETTERS is a letter's UTF-8, with its first byte highest. */

#if LETTER_BYTES == 1
typedef uint8_t letter_t;
#elif LETTER_BYTES == 2
typedef uint16_t letter_t;
#else
typedef uint32_t letter_t;
#endif
#define TOP_BYTE(letter) ((uint8_t)((letter) >> 8 * (LETTER_BYTES - 1)))
#define CONTINUES_LETTER(byte) (((byte) & 0xc0) == 0x80)

bool words_get(words_index_t index, char *out)
{
    if (index >= WORDS_COUNT)
        return false;
    uint8_t symbols[MAX_LENGTH + 1];
    const uint8_t *symbol = symbols;
    uint8_t length = decode_word(index, symbols);
    do {
        letter_t letter = (letter_t)FLASH_ITEM(LETTERS, *symbol);
        symbol++;
        for (uint8_t left = LETTER_BYTES; left; left--, letter = (letter_t)(letter << 8))
            if (LETTER_BYTES == 1 || TOP_BYTE(letter))
                *out++ = (char)TOP_BYTE(letter);
    } while (--length);
    *out = '\0';
    return true;
}

bool words_contains(const char *word)
{
    uint8_t symbols[MAX_LENGTH + 1];
    uint8_t length = 0;
    for (letter_t letter; (letter = (uint8_t)*word++) != 0;) {
        /* Bad UTF-8 needs no check of its own, since it makes a number that is no letter. */
        while (LETTER_BYTES > 1 && CONTINUES_LETTER(*word) && !TOP_BYTE(letter))
            letter = (letter_t)(letter << 8 | (uint8_t)*word++);
        uint8_t symbol = 0;
        flash_t known = START_OF(LETTERS);
        for (; (letter_t)FLASH_NUMBER(known, LETTER_BYTES) != letter; known += LETTER_BYTES)
            if (++symbol == ALPHABET_SIZE)
                return false;
        if (length == MAX_LENGTH)
            return false;
        symbols[length++] = symbol;
    }
    return length >= MIN_LENGTH && find_word(symbols, LENGTH_OF_WORD(length));
}
