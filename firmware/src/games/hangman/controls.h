/* What the player means by the two buttons. The chip sleeps here when they are left alone. */
#pragma once

typedef enum {
    NOTHING,
    FORWARD,  /* red is pressed, and then again and again while it is held */
    BACKWARD, /* green is held, again and again */
    CHOOSE,   /* green is let go before it has repeated */
} command_t;

/* Call after every tick. */
command_t controls_next(void);

/* The button that is down gives no more commands until it is pressed again. */
void controls_end_press(void);

/* Green does not count again until a moment has passed, or red has been pressed. */
void controls_ignore_double_tap(void);

/* No press counts for the next second. */
void controls_pause(void);
