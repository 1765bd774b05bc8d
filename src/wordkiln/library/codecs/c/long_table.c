/* avr-gcc takes no array over 32,767 bytes, so there the assembler lays out a longer table. It
   stays in one piece, and is read like any other. `symbol` is its name to the linker. */
#ifdef __AVR__
#define LONG_TABLE(type, directive, table, symbol, ...)                       \
    __asm__(".pushsection .text.wordkiln." symbol ", \"a\", @progbits\n"      \
            ".balign 2\n"                                                     \
            ".global " symbol "\n" symbol ":\n"                               \
            directive " " #__VA_ARGS__ "\n"                                   \
            ".balign 2\n"                                                     \
            ".popsection");                                                   \
    extern const type table[] __asm__(symbol)
#else
#define LONG_TABLE(type, directive, table, symbol, ...) \
    static const type table[] IN_FLASH(table) = {__VA_ARGS__}
#endif
