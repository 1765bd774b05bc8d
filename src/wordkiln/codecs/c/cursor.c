/* A cursor keeps the codec's reader_t as plain bytes, so that words.h need not define it. */
#define READER_OF(cursor) ((reader_t *)(void *)&(cursor)->reader)
#define FITS_A_CURSOR(type) \
    typedef char type##_fits[sizeof(type) <= sizeof(((words_cursor_t *)0)->reader) ? 1 : -1]

/* In place of the length of a prefix that no word, or no further word, starts with. */
#define NO_WORDS 0xff

/* For a static variable that needs no first value. In .bss it would bring in the start-up code
   that clears that, even where the linker drops the variable. */
#ifdef __AVR__
#define UNINITIALISED __attribute__((section(".noinit.wordkiln")))
#else
#define UNINITIALISED
#endif
