/* Assertions for the C tests. Unlike assert(), they stay on under NDEBUG. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "fliperama.h"

static inline void check_at(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        char detail[1024] = "";
        flp_last_error(detail, sizeof detail, NULL);
        fprintf(stderr, "%s:%d: failed: %s\n  last error: %s\n", file, line, what, detail);
        exit(EXIT_FAILURE);
    }
}

static inline bool last_error_has(const char *part) {
    char detail[1024];
    return flp_last_error(detail, sizeof detail, NULL) == FLP_OK && strstr(detail, part) != NULL;
}

#define CHECK(condition) check_at((condition), #condition, __FILE__, __LINE__)
#define OK(call) check_at((call) == FLP_OK, #call, __FILE__, __LINE__)
#define FAILS(status, call) check_at((call) == (status), #call " gives " #status, __FILE__, __LINE__)

#endif
