/* A round-robin scheduler on the circular list. */
#include <stdio.h>
#include <stdlib.h>

#include "fliperama.h"

typedef struct {
    const char *name;
    int slices_left;
} task;

static void check(flp_status status) {
    if (status != FLP_OK) {
        fprintf(stderr, "error: %s\n", flp_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static flp_list_handle add_task(flp_list *tasks, const char *name, int slices) {
    flp_list_handle handle;
    task *added = malloc(sizeof *added);
    if (added == NULL) exit(EXIT_FAILURE);
    *added = (task){name, slices};
    check(flp_list_push_back(tasks, added, &handle));
    return handle;
}

int main(void) {
    flp_list *tasks;
    flp_list_handle deploy;
    size_t waiting;

    check(flp_list_new(free, &tasks));
    add_task(tasks, "compile", 3);
    deploy = add_task(tasks, "deploy", 1);
    add_task(tasks, "test", 2);

    /* A handle cancels its task wherever that is. The list passes the task to free(). */
    check(flp_list_discard(tasks, deploy));

    /* Each task gets one slice in each round, and leaves the list when it is done. */
    while (flp_list_len(tasks, &waiting) == FLP_OK && waiting > 0) {
        FLP_LIST_FOR_EACH(task, running, tasks) {
            printf("%s: %d to go\n", running->name, --running->slices_left);
            if (running->slices_left == 0) check(flp_list_discard(tasks, FLP_LIST_HANDLE(running)));
        }
    }
    flp_list_free(tasks);
    return 0;
}
