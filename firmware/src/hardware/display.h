#ifndef DISPLAY_H
#define DISPLAY_H

void display_start(void);

#endif
