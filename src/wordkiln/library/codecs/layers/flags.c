/* A table of flags splits a run of words into the marked and the unmarked. It is a string of codes,
   highest bit first. A 0 passes `skip` unmarked words. A 1 starts a number that is at least `skip`,
   which is a power of two. It passes the excess in unmarked words, and then one marked word.

   Where there is no time to read them all, the codes are cut into segments of SEGMENT_BYTES. Each
   starts with how many marked words lie before it, and how many unmarked, highest byte first. */

#define MARKED 1
#define UNMARKED 2
#define EITHER (MARKED | UNMARKED)
#define NO_NUMBER ((words_index_t)-1)
/* A constant where no subset is made of unmarked words, so that the compiler can drop the test. */
#define HAS_MARKED(kinds) (!USES_UNMARKED || ((kinds) & MARKED))

#if SEGMENT_BYTES
static NOINLINE words_index_t words_before(flash_t segment, uint8_t kinds)
{
    words_index_t marked = 0, unmarked = 0;
    for (uint8_t left = sizeof(words_index_t); left; left--, segment++) {
        marked = (words_index_t)(marked << 8 | FLASH_U8(segment));
        unmarked = (words_index_t)(unmarked << 8 | FLASH_U8(segment + sizeof(words_index_t)));
    }
    if (!(kinds & UNMARKED))
        return marked;
    return HAS_MARKED(kinds) ? marked + unmarked : unmarked;
}
#endif

/* Takes a word's number among the words of the kinds `from`, and gives that among the kinds `to`,
   or NO_NUMBER if it is not one of them. */
static NOINLINE words_index_t renumber(words_index_t number, uint8_t from, uint8_t to,
                                       flash_t segment, uint16_t segments, uint8_t skip)
{
#if SEGMENT_BYTES
    for (uint16_t half; (half = segments / 2) != 0; segments -= half) {
        flash_t probe = segment + (flash_offset_t)half * SEGMENT_BYTES;
        if (words_before(probe, from) <= number)
            segment = probe;
    }
    number -= words_before(segment, from);
    words_index_t result = words_before(segment, to);
    segment += 2 * sizeof(words_index_t);
#else
    (void)segments;
    words_index_t result = 0;
#endif

    for (uint8_t bits = 0x80;;) { /* those not yet read, then a 1 that marks their end */
        uint8_t code = 0;
        do {
            uint8_t unread = bits;
            bits <<= 1;
            if (!bits) {
                unread = FLASH_U8(segment);
                segment++;
                bits = (uint8_t)(unread << 1 | 1);
            }
            code <<= 1;
            if (unread & 0x80)
                code++;
        } while (code && code < skip);

        uint8_t passed = code ^ skip;
        if (from & UNMARKED) {
            if (number < passed)
                return USES_UNMARKED && (to & UNMARKED) ? result + number : NO_NUMBER;
            number -= passed;
        }
        if (to & UNMARKED)
            result += passed;
        if (code) {
            if (HAS_MARKED(from) && !number--)
                return HAS_MARKED(to) ? result : NO_NUMBER;
            if (HAS_MARKED(to))
                result++;
        }
    }
}
