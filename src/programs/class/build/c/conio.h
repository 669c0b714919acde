/* Stands in for Windows' header. Nobody is at the keyboard, so every key is ENTER. */
#pragma once

static inline int getch(void) { return '\r'; }
static inline int getche(void) { return '\r'; }
static inline int kbhit(void) { return 0; }
#define _getch getch
#define _getche getche
#define _kbhit kbhit
