/*
 * A heap that a test can fill: malloc() gives only as many bytes as `room` says. Run a program that
 * includes this file with run_on_small_heap() of tests/common/c.rs, which links the wrappers in.
 */
#ifndef SMALL_HEAP_H
#define SMALL_HEAP_H

#include <malloc.h>

#include "check.h"

#define PLENTY ((size_t)1 << 30)

static size_t room = PLENTY;

void *__real_malloc(size_t size);
void __real_free(void *block);

void *__wrap_malloc(size_t size) {
    void *block = size + 4096 <= room ? __real_malloc(size) : NULL;
    room -= malloc_usable_size(block);
    return block;
}

void __wrap_free(void *block) {
    room += malloc_usable_size(block);
    __real_free(block);
}

void *__wrap_calloc(size_t count, size_t size) {
    void *block = __wrap_malloc(count * size);
    return block ? memset(block, 0, count * size) : NULL;
}

void *__wrap_realloc(void *old, size_t size) {
    size_t old_size = malloc_usable_size(old);
    void *block = __wrap_malloc(size);
    if (block && old) {
        memcpy(block, old, old_size < size ? old_size : size);
        __wrap_free(old);
    }
    return block;
}

/* Repeats a call with more and more memory. It must report the lack until it succeeds. */
#define NEEDS_MEMORY(least, call)                                    \
    do {                                                             \
        size_t given = (least);                                      \
        flp_status status;                                           \
        while (room = given, (status = (call)) == FLP_TOO_LARGE) {   \
            given += given / 8 + 1000;                               \
        }                                                            \
        room = PLENTY;                                               \
        CHECK(status == FLP_OK && given > (least));                  \
    } while (0)

#endif
