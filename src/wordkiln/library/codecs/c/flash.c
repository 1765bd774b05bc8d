#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* A flash_t is the address of a byte in a table, and START_OF gives a table's first. */
#if defined(__AVR_HAVE_ELPM__)
/* A pointer reaches only the first 64 KB of this chip's flash. The tables go among the code, which
   leaves that part to the PROGMEM of the program and of the Arduino core. */
#include <avr/pgmspace.h>
#define FAR_FLASH
#ifdef __UINT24_MAX__
__extension__ typedef __uint24 flash_t;
#else
typedef uint32_t flash_t;
#endif
typedef flash_t flash_offset_t;
#define IN_FLASH(table) __attribute__((section(".text.wordkiln." #table), aligned(2)))
#define START_OF(table) ((flash_t)__extension__ pgm_get_far_address(table))
#define FLASH_U8(address) ((uint8_t)pgm_read_byte_far(address))
#define FLASH_U16(address) ((uint16_t)pgm_read_word_far(address))
#define FLASH_U32(address) ((uint32_t)pgm_read_dword_far(address))
#else
typedef const uint8_t *flash_t;
typedef size_t flash_offset_t;
#define START_OF(table) ((flash_t)(table))
#if defined(__AVR__) || defined(ESP8266)
/* These copy constants into RAM unless told to read them from flash. */
#ifdef __AVR__
#include <avr/pgmspace.h>
#else
#include <pgmspace.h>
#endif
#define IN_FLASH(table) PROGMEM
#define FLASH_U8(address) ((uint8_t)pgm_read_byte(address))
#define FLASH_U16(address) ((uint16_t)pgm_read_word(address))
#define FLASH_U32(address) ((uint32_t)pgm_read_dword(address))
#else
#define IN_FLASH(table)
#define FLASH_U8(address) (*(address))
#define FLASH_U16(address) (*(const uint16_t *)(const void *)(address))
#define FLASH_U32(address) (*(const uint32_t *)(const void *)(address))
#endif
#endif

/* A number of 1, 2 or 4 bytes, and an item of a table of any of those widths. */
#define FLASH_NUMBER(address, size) \
    ((size) == 1 ? FLASH_U8(address) : (size) == 2 ? FLASH_U16(address) : FLASH_U32(address))
#define FLASH_ITEM(table, place) \
    FLASH_NUMBER(START_OF(table) + (flash_offset_t)(place) * sizeof *(table), sizeof *(table))

/* A constant where all words have one length, so that the compiler can drop the variable. */
#define LENGTH_OF_WORD(length) (MIN_LENGTH == MAX_LENGTH ? MAX_LENGTH : (length))

/* INLINE is for what words_get or words_contains shares with the other functions. A second caller
   would otherwise make it a subroutine, at a cost to a program that calls only those two. */
#ifdef __GNUC__
#define NOINLINE __attribute__((noinline))
#define INLINE inline __attribute__((always_inline))
#else
#define NOINLINE
#define INLINE
#endif

/* For a static variable that needs no first value. In .bss it would bring in the start-up code
   that clears that, even where the linker drops the variable. */
#ifdef __AVR__
#define UNINITIALISED __attribute__((section(".noinit.wordkiln")))
#else
#define UNINITIALISED
#endif
