/* A cursor keeps the codec's reader_t as plain bytes, so that words.h need not define it. */
#define READER_OF(cursor) ((reader_t *)(void *)&(cursor)->reader)
#define FITS_A_CURSOR(type) \
    typedef char type##_fits[sizeof(type) <= sizeof(((words_cursor_t *)0)->reader) ? 1 : -1]

/* In place of the length of a prefix that no word, or no further word, starts with. */
#define NO_WORDS 0xff
