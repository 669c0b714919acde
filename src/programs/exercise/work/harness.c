/* The kit's driver, with the commands and the answers on streams of its own. What a student's functions
 * print goes to standard error, and what they read is empty. */
#include <ctype.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#ifdef _WIN32
#define NOTHING "NUL"
#else
#define NOTHING "/dev/null"
#endif

static FILE *commands, *answers;

__attribute__((constructor(101))) static void take_streams(void)
{
    commands = fdopen(dup(0), "r");
    answers = fdopen(dup(1), "w");
    if (commands == NULL || answers == NULL || freopen(NOTHING, "r", stdin) == NULL || dup2(2, 1) < 0)
        abort();
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
}

#ifdef __GLIBC__
/* Students clear the screen and pause, and use these functions of Windows. Their own definitions win. */
#define WEAK __attribute__((weak))
WEAK int system(const char *command) { return 0; }
WEAK unsigned sleep(unsigned seconds) { return 0; }
WEAK int strcpy_s(char *to, size_t size, const char *from) { return strcpy(to, from) == NULL; }
WEAK int strcat_s(char *to, size_t size, const char *from) { return strcat(to, from) == NULL; }

/* A student's own srand changes nothing, so that his other mistakes still show. If it would have given
 * the last maze again, the answer says so. glibc's rand draws from the generator of random. */
static bool has_seed, had_seed;
static unsigned seed, last_seed;

WEAK void srand(unsigned value)
{
    if (!has_seed && had_seed && value == last_seed)
        fputs("srand\n", answers);
    if (!has_seed)
        seed = value;
    has_seed = true;
}

#define srand(value) (had_seed = has_seed, last_seed = seed, has_seed = false, srandom(value))
#endif

#undef stdin
#undef stdout
#define stdin commands
#define stdout answers
#define scanf(...) fscanf(commands, __VA_ARGS__)
#define printf(...) fprintf(answers, __VA_ARGS__)
#define puts(text) fprintf(answers, "%s\n", text)

#include "main.c"
