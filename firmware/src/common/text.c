#include "text.h"

#include <stddef.h>
#include <stdint.h>

#include "flash.h"

#if SPELLING_COUNT

/* Each letter that is not its own cell, the longest first. */
typedef struct {
    char utf8[SPELLING_MAX_BYTES + 1];
    uint8_t cell;
} spelling_t;

static const spelling_t spellings[] PROGMEM = {SPELLINGS};

/* The rest of the text, if it starts with this letter. */
static const char *after(const spelling_t *spelling, const char *text)
{
    char byte;
    for (const char *utf8 = spelling->utf8; (byte = pgm_read_byte(utf8)); utf8++)
        if (byte != *text++)
            return NULL;
    return text;
}

static const char *read_letter(const char *text, char *cell)
{
    for (const spelling_t *each = spellings; each != spellings + SPELLING_COUNT; each++) {
        const char *rest = after(each, text);
        if (rest) {
            *cell = pgm_read_byte(&each->cell);
            return rest;
        }
    }
    *cell = *text;
    return text + 1;
}

static char *write_letter(char cell, char *out)
{
    for (const spelling_t *each = spellings; each != spellings + SPELLING_COUNT; each++) {
        if (pgm_read_byte(&each->cell) == (uint8_t)cell) {
            for (const char *utf8 = each->utf8; (*out = pgm_read_byte(utf8)); utf8++)
                out++;
            return out;
        }
    }
    *out = cell;
    return out + 1;
}

void text_to_cells(char *text)
{
    const char *rest = text;
    do
        rest = read_letter(rest, text);
    while (*text++);
}

const char *text_to_utf8(const char *cells, char *buffer)
{
    char *out = buffer;
    do
        out = write_letter(*cells, out);
    while (*cells++);
    return buffer;
}

#else

void text_to_cells(char *text)
{
    (void)text;
}

const char *text_to_utf8(const char *cells, char *buffer)
{
    (void)buffer;
    return cells;
}

#endif
