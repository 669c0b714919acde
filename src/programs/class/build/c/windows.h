/* Stands in for Windows' header, with the console's functions. None of them does anything. */
#pragma once

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
#define CP_UTF8 65001
#define STD_INPUT_HANDLE 10
#define STD_OUTPUT_HANDLE 11
#define FOREGROUND_BLUE 1
#define FOREGROUND_GREEN 2
#define FOREGROUND_RED 4
#define FOREGROUND_INTENSITY 8

static inline void Sleep(DWORD time) {}
static inline BOOL Beep(DWORD pitch, DWORD time) { return 1; }
static inline HANDLE GetStdHandle(DWORD which) { return NULL; }
static inline UINT GetConsoleOutputCP(void) { return CP_UTF8; }
static inline BOOL SetConsoleCP(UINT page) { return 1; }
static inline BOOL SetConsoleOutputCP(UINT page) { return 1; }
static inline BOOL SetConsoleTitle(const char *title) { return 1; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colors) { return 1; }
static inline BOOL SetConsoleCursorPosition(HANDLE console, COORD place) { return 1; }
