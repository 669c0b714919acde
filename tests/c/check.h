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

static char failed_function[64];
static char failed_detail[1024];
static flp_status failed_status;

static inline void note_failure(const char *function, flp_status status, const char *detail, void *context) {
    check_at(*detail != '\0' && context == NULL, "a failure has a detail", function, 0);
    strcpy(failed_function, function);
    snprintf(failed_detail, sizeof failed_detail, "%s", detail);
    failed_status = status;
}

static inline void await_failure(void) {
    failed_status = FLP_OK;
    flp_set_error_callback(note_failure, NULL);
}

/* Whether a call gave this status, and told the error callback so under its own name. */
static inline bool failed_with(flp_status expected, flp_status status, const char *call) {
    size_t length = strlen(failed_function);
    return status == expected && failed_status == expected
        && strncmp(call, failed_function, length) == 0 && call[length] == '(';
}

#define CHECK(condition) check_at((condition), #condition, __FILE__, __LINE__)
#define OK(call) check_at((call) == FLP_OK, #call, __FILE__, __LINE__)
#define FAILS(status, call) \
    check_at((await_failure(), failed_with(status, call, #call)), #call " gives " #status, __FILE__, __LINE__)
#define NO_NULL(call) FAILS(FLP_NULL_POINTER, call)

/* A getter gives this value, and refuses NULL on either side. */
#define GIVES(getter, handle, type, expected) \
    do {                                      \
        type got;                             \
        OK(getter(handle, &got));             \
        CHECK(got == (expected));             \
        NO_NULL(getter(NULL, &got));          \
        NO_NULL(getter(handle, NULL));        \
    } while (0)

/* The same for a getter that takes one more argument, such as an index. */
#define GIVES_FOR(getter, handle, argument, type, expected) \
    do {                                                    \
        type got;                                           \
        OK(getter(handle, argument, &got));                 \
        CHECK(got == (expected));                           \
        NO_NULL(getter(NULL, argument, &got));              \
        NO_NULL(getter(handle, argument, NULL));            \
    } while (0)

#endif
