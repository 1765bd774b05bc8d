/* The list has more letters than a codec takes, so each is stored as the number of a page, and then
   its place in that page as 0 to 3 digits. An item of PAGES is 4 * first code point + digits. */

#define FIRST_SYMBOL '0'
#define DIGIT_BITS 6 /* as in a byte of UTF-8 after the first */
#define DIGIT_MASK 0x3f
#define PAGE_COUNT ((uint8_t)(sizeof PAGES / sizeof *PAGES))
#define FIRST_POINT(page) ((page) >> 2)
#define DIGITS_IN(page) ((uint8_t)(page) & 3)
#define NO_LETTER 0

static NOINLINE uint32_t page_at(uint8_t number)
{
    return FLASH_ITEM(PAGES, number);
}

static NOINLINE uint8_t utf8_size(uint32_t point)
{
    return point < 0x80 ? 1 : point < 0x800 ? 2 : point < 0x10000 ? 3 : 4;
}

/* Writes the low `count` digits of a number, each added to `base`. Returns what is above them. */
static NOINLINE uint32_t write_digits(char *out, uint32_t number, uint8_t count, uint8_t base)
{
    for (out += count; count; count--, number >>= DIGIT_BITS)
        *--out = (char)(base + ((uint8_t)number & DIGIT_MASK));
    return number;
}

/* Puts `count` digits, each less `base`, below those of a number. Anything else gives NO_LETTER. */
static NOINLINE uint32_t read_digits(const char *text, uint32_t number, uint8_t count, uint8_t base)
{
    for (; count; count--) {
        uint8_t digit = (uint8_t)((uint8_t)*text++ - base);
        if (digit > DIGIT_MASK)
            return NO_LETTER;
        number = number << DIGIT_BITS | digit;
    }
    return number;
}

static INLINE void symbols_to_text(const char *symbol, char *out)
{
    while (*symbol) {
        uint32_t page = page_at((uint8_t)(*symbol++ - FIRST_SYMBOL));
        uint32_t point = FIRST_POINT(page) + read_digits(symbol, 0, DIGITS_IN(page), FIRST_SYMBOL);
        symbol += DIGITS_IN(page);
        uint8_t size = utf8_size(point);
        uint8_t lead = (uint8_t)write_digits(out + 1, point, size - 1, 0x80);
        *out = (char)(size == 1 ? lead : (uint8_t)(0xf00 >> size) | lead);
        out += size;
    }
    *out = '\0';
}

/* The last page that does not start after a code point, or else the first. */
static INLINE uint8_t page_of(uint32_t point)
{
    uint32_t limit = point << 2 | 3;
    uint8_t number = 0;
    for (uint8_t left = PAGE_COUNT, half; (half = left / 2) != 0; left -= half)
        if (page_at(number + half) <= limit)
            number += half;
    return number;
}

/* False for a text that is too long, or has a letter that no page has. */
static INLINE bool text_to_symbols(const char *word, char *symbols)
{
    uint8_t length = 0, letters = 0;
    for (uint8_t lead; (lead = (uint8_t)*word) != 0; letters++) {
        uint8_t size = lead < 0xc0 ? 1 : lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4;
        if (size > 1)
            lead &= 0xff >> size;
        uint32_t point = read_digits(word + 1, lead, size - 1, 0x80);
        /* Bad UTF-8 gives a number of another size. */
        if (utf8_size(point) != size || letters == MAX_LETTERS)
            return false;
        word += size;

        uint8_t number = page_of(point);
        uint32_t page = page_at(number);
        if (DIGITS_IN(page) >= MAX_LENGTH - length)
            return false;
        symbols[length++] = (char)(FIRST_SYMBOL + number);
        if (write_digits(symbols + length, point - FIRST_POINT(page), DIGITS_IN(page), FIRST_SYMBOL))
            return false;
        length += DIGITS_IN(page);
    }
    symbols[length] = '\0';
    return true;
}

bool words_get(words_index_t index, char *out)
{
    char symbols[MAX_LENGTH + 1];
    if (!get_symbols(index, symbols))
        return false;
    symbols_to_text(symbols, out);
    return true;
}

bool words_contains(const char *word)
{
    char symbols[MAX_LENGTH + 1];
    return text_to_symbols(word, symbols) && contains_symbols(symbols);
}
