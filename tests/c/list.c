/* Every flp_list_ function, used rightly and wrongly. Values are letters on the heap, so the
 * sanitizers see any that is leaked or freed twice. */
#include "check.h"

static char discarded[32];

static void discard(void *value) {
    strncat(discarded, value, 1);
    free(value);
}

/* Whether exactly these letters were discarded since the last call. */
static bool were_discarded(const char *letters) {
    bool same = strcmp(discarded, letters) == 0;
    discarded[0] = '\0';
    return same;
}

static void *letter(char c) {
    char *value = calloc(2, 1);
    CHECK(value != NULL);
    *value = c;
    return value;
}

/* Frees a value that the list handed back, and gives its letter. */
static char taken(void *value) {
    char c = *(char *)value;
    free(value);
    return c;
}

static flp_list *list_of(const char *letters, flp_list_handle *handles) {
    flp_list *list;
    OK(flp_list_new(discard, &list));
    for (size_t i = 0; letters[i]; i++)
        OK(flp_list_push_back(list, letter(letters[i]), handles ? &handles[i] : NULL));
    return list;
}

/* Whether the list spells `letters`, by every way of reading it. */
static bool spells(const flp_list *list, const char *letters) {
    void *values[16], *value;
    flp_list_handle handles[16], found;
    size_t len, count, index;
    OK(flp_list_len(list, &len));
    OK(flp_list_values(list, values, 16, &count));
    OK(flp_list_handles(list, handles, 16, NULL));
    if (len != strlen(letters) || count != len) return false;
    for (size_t i = 0; i < len; i++) {
        if (*(char *)values[i] != letters[i]) return false;
        CHECK(flp_list_get(list, handles[i], &value) == FLP_OK && value == values[i]);
        CHECK(flp_list_next(list, handles[i], &found) == FLP_OK && found == handles[(i + 1) % len]);
        CHECK(flp_list_prev(list, found, &found) == FLP_OK && found == handles[i]);
        CHECK(flp_list_index_of(list, handles[i], &index) == FLP_OK && index == i);
        CHECK(flp_list_handle_at(list, i, &found) == FLP_OK && found == handles[i]);
        CHECK(flp_list_find(list, values[i], &found) == FLP_OK && found == handles[i]);
        CHECK(flp_list_front(list, &found) == FLP_OK && found == handles[0]);
        CHECK(flp_list_back(list, &found) == FLP_OK && found == handles[len - 1]);
    }
    return true;
}

static bool is_not(void *value, void *context) {
    return strchr(context, *(char *)value) == NULL;
}

static void editing(void) {
    flp_list_handle h[3], x;
    flp_list *list = list_of("abc", h), *other = list_of("uv", NULL);
    void *value;

    OK(flp_list_push_front(list, letter('x'), &x));
    OK(flp_list_insert_before(list, x, letter('y'), NULL));
    OK(flp_list_insert_after(list, h[2], letter('z'), NULL));
    CHECK(spells(list, "yxabcz"));
    CHECK(flp_list_pop_front(list, &value) == FLP_OK && taken(value) == 'y');
    CHECK(flp_list_pop_back(list, &value) == FLP_OK && taken(value) == 'z');
    CHECK(flp_list_replace(list, x, letter('d'), &value) == FLP_OK && taken(value) == 'x');
    OK(flp_list_move_after(list, x, h[2]));
    CHECK(spells(list, "abcd"));
    OK(flp_list_move_before(list, h[2], h[0]));
    CHECK(spells(list, "cabd"));
    OK(flp_list_make_front(list, h[1]));
    CHECK(spells(list, "bdca"));
    OK(flp_list_rotate_left(list, 5));
    CHECK(spells(list, "dcab"));
    OK(flp_list_rotate_right(list, SIZE_MAX));
    CHECK(spells(list, "cabd"));
    CHECK(flp_list_remove(list, h[0], &value) == FLP_OK && taken(value) == 'a');
    OK(flp_list_append(list, other));
    CHECK(spells(list, "cbduv") && spells(other, "") && were_discarded(""));

    OK(flp_list_retain(list, is_not, "ub"));
    CHECK(spells(list, "cdv") && were_discarded("bu"));
    OK(flp_list_clear(list));
    CHECK(spells(list, "") && were_discarded("cdv"));
    OK(flp_list_push_back(list, letter('q'), NULL));
    OK(flp_list_push_front(list, letter('p'), NULL));
    flp_list_free(list);
    flp_list_free(other);
    CHECK(were_discarded("pq"));
}

static void stale_handles(void) {
    flp_list_handle h[2], out = 7;
    flp_list *list = list_of("ab", h);
    void *value, *mine = letter('m');
    size_t index;
    CHECK(flp_list_remove(list, h[0], &value) == FLP_OK && taken(value) == 'a');
    OK(flp_list_push_back(list, letter('c'), NULL));

    const flp_list_handle bad[] = {h[0], 0, 1, UINT64_MAX};
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++) {
        value = NULL;
        FAILS(FLP_STALE_HANDLE, flp_list_get(list, bad[i], &value));
        FAILS(FLP_STALE_HANDLE, flp_list_replace(list, bad[i], mine, &value));
        FAILS(FLP_STALE_HANDLE, flp_list_remove(list, bad[i], &value));
        FAILS(FLP_STALE_HANDLE, flp_list_next(list, bad[i], &out));
        FAILS(FLP_STALE_HANDLE, flp_list_prev(list, bad[i], &out));
        FAILS(FLP_STALE_HANDLE, flp_list_insert_after(list, bad[i], mine, &out));
        FAILS(FLP_STALE_HANDLE, flp_list_insert_before(list, bad[i], mine, &out));
        FAILS(FLP_STALE_HANDLE, flp_list_move_after(list, bad[i], h[1]));
        FAILS(FLP_STALE_HANDLE, flp_list_move_before(list, h[1], bad[i]));
        FAILS(FLP_STALE_HANDLE, flp_list_make_front(list, bad[i]));
        FAILS(FLP_STALE_HANDLE, flp_list_index_of(list, bad[i], &index));
        CHECK(value == NULL && out == 7 && last_error_has("not in the list"));
    }
    CHECK(spells(list, "bc") && taken(mine) == 'm');
    flp_list_free(list);
    CHECK(were_discarded("bc"));
}

static void emptiness_and_limits(void) {
    flp_list *list;
    flp_list_handle handle;
    void *value = &list;
    size_t size;
    OK(flp_list_new(NULL, &list));
    FAILS(FLP_NOT_FOUND, flp_list_front(list, &handle));
    FAILS(FLP_NOT_FOUND, flp_list_back(list, &handle));
    FAILS(FLP_NOT_FOUND, flp_list_pop_front(list, &value));
    FAILS(FLP_NOT_FOUND, flp_list_pop_back(list, &value));
    FAILS(FLP_NOT_FOUND, flp_list_find(list, NULL, &handle));
    FAILS(FLP_INVALID_ARGUMENT, flp_list_handle_at(list, 0, &handle));
    FAILS(FLP_INVALID_ARGUMENT, flp_list_append(list, list));
    FAILS(FLP_TOO_LARGE, flp_list_reserve(list, SIZE_MAX));
    OK(flp_list_rotate_left(list, 3));
    OK(flp_list_reserve(list, 100));
    CHECK(flp_list_capacity(list, &size) == FLP_OK && size >= 100);

    OK(flp_list_push_back(list, NULL, &handle));
    OK(flp_list_push_back(list, &size, NULL));
    CHECK(flp_list_get(list, handle, &value) == FLP_OK && value == NULL);
    CHECK(flp_list_values(list, NULL, 0, &size) == FLP_OK && size == 2);
    FAILS(FLP_BUFFER_TOO_SMALL, flp_list_values(list, &value, 1, NULL));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_list_handles(list, &handle, 1, NULL));
    flp_list_free(list);
}

#define NO_NULL(call) FAILS(FLP_NULL_POINTER, call)

static void null_pointers(void) {
    flp_list_handle a, h;
    flp_list *list = list_of("a", &a);
    void *value;
    size_t size;

    NO_NULL(flp_list_len(NULL, &size));
    NO_NULL(flp_list_capacity(NULL, &size));
    NO_NULL(flp_list_reserve(NULL, 1));
    NO_NULL(flp_list_push_front(NULL, NULL, &h));
    NO_NULL(flp_list_push_back(NULL, NULL, &h));
    NO_NULL(flp_list_pop_front(NULL, &value));
    NO_NULL(flp_list_pop_back(NULL, &value));
    NO_NULL(flp_list_front(NULL, &h));
    NO_NULL(flp_list_back(NULL, &h));
    NO_NULL(flp_list_get(NULL, a, &value));
    NO_NULL(flp_list_replace(NULL, a, NULL, &value));
    NO_NULL(flp_list_next(NULL, a, &h));
    NO_NULL(flp_list_prev(NULL, a, &h));
    NO_NULL(flp_list_insert_after(NULL, a, NULL, &h));
    NO_NULL(flp_list_insert_before(NULL, a, NULL, &h));
    NO_NULL(flp_list_remove(NULL, a, &value));
    NO_NULL(flp_list_move_after(NULL, a, a));
    NO_NULL(flp_list_move_before(NULL, a, a));
    NO_NULL(flp_list_make_front(NULL, a));
    NO_NULL(flp_list_rotate_left(NULL, 1));
    NO_NULL(flp_list_rotate_right(NULL, 1));
    NO_NULL(flp_list_index_of(NULL, a, &size));
    NO_NULL(flp_list_handle_at(NULL, 0, &h));
    NO_NULL(flp_list_find(NULL, NULL, &h));
    NO_NULL(flp_list_values(NULL, &value, 1, &size));
    NO_NULL(flp_list_handles(NULL, &h, 1, &size));
    NO_NULL(flp_list_retain(NULL, is_not, ""));
    NO_NULL(flp_list_append(NULL, list));
    NO_NULL(flp_list_append(NULL, NULL));
    NO_NULL(flp_list_clear(NULL));
    flp_list_free(NULL);

    NO_NULL(flp_list_new(discard, NULL));
    NO_NULL(flp_list_len(list, NULL));
    NO_NULL(flp_list_capacity(list, NULL));
    NO_NULL(flp_list_pop_front(list, NULL));
    NO_NULL(flp_list_pop_back(list, NULL));
    NO_NULL(flp_list_front(list, NULL));
    NO_NULL(flp_list_back(list, NULL));
    NO_NULL(flp_list_get(list, a, NULL));
    NO_NULL(flp_list_replace(list, a, NULL, NULL));
    NO_NULL(flp_list_next(list, a, NULL));
    NO_NULL(flp_list_prev(list, a, NULL));
    NO_NULL(flp_list_remove(list, a, NULL));
    NO_NULL(flp_list_index_of(list, a, NULL));
    NO_NULL(flp_list_handle_at(list, 0, NULL));
    NO_NULL(flp_list_find(list, NULL, NULL));
    NO_NULL(flp_list_values(list, NULL, 1, &size));
    NO_NULL(flp_list_handles(list, NULL, 1, &size));
    NO_NULL(flp_list_retain(list, NULL, NULL));
    NO_NULL(flp_list_append(list, NULL));
    CHECK(spells(list, "a"));
    flp_list_free(list);
    CHECK(were_discarded("a"));
}

int main(void) {
    editing();
    stale_handles();
    emptiness_and_limits();
    null_pointers();
    puts("ok");
    return 0;
}
