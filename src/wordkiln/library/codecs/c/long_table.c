/* avr-gcc takes no array over 32,767 bytes, so there the assembler lays out a longer table. It
   stays in one piece, and is read like any other. `symbol` is its name to the linker. It is
   written in parts, since avr-gcc 14 takes no longer string either. */
#ifdef __AVR__
#define ADD_TO_TABLE(symbol, lines) \
    __asm__(".pushsection .text.wordkiln." symbol ", \"ax\", @progbits\n" lines "\n.popsection");
#define LONG_TABLE(type, table, symbol)                                \
    ADD_TO_TABLE(symbol, ".balign 2\n.global " symbol "\n" symbol ":") \
    extern const type table[] __asm__(symbol);
#define TABLE_PART(symbol, directive, ...) ADD_TO_TABLE(symbol, directive " " #__VA_ARGS__)
#define TABLE_END(symbol) ADD_TO_TABLE(symbol, ".balign 2")
#else
#define LONG_TABLE(type, table, symbol) static const type table[] IN_FLASH(table) = {
#define TABLE_PART(symbol, directive, ...) __VA_ARGS__,
#define TABLE_END(symbol) };
#endif
