/* Pac-Man's records and batches when memory runs out. */
#include "small_heap.h"

static char json[1 << 20];

static void records(const flp_pacman_config *config) {
    flp_pacman *game, *copy;
    flp_controller *controller;
    uint64_t steps;
    size_t actions;
    OK(flp_pacman_new_recorded(config, 7, &game));
    OK(flp_controller_new_unattended(&controller));
    OK(flp_pacman_step(game, FLP_DIRECTION_LEFT, NULL));

    room = 0;
    while (flp_pacman_step(game, FLP_DIRECTION_NONE, NULL) == FLP_OK) continue;
    CHECK(last_error_has("memory"));
    FAILS(FLP_TOO_LARGE, flp_pacman_reseed(game, 9));
    FAILS(FLP_TOO_LARGE, flp_controller_step(controller, game, NULL));
    FAILS(FLP_TOO_LARGE, flp_pacman_clone(game, &copy));
    OK(flp_pacman_steps(game, &steps));
    OK(flp_pacman_action_count(game, &actions));
    CHECK(steps == actions);

    NEEDS_MEMORY(0, flp_pacman_save(game, json, sizeof json, NULL));
    NEEDS_MEMORY(0, flp_pacman_load(json, strlen(json), &copy));
    OK(flp_pacman_step(copy, FLP_DIRECTION_NONE, NULL));
    flp_controller_free(controller);
    flp_pacman_free(copy);
    flp_pacman_free(game);
}

static void batches(const flp_pacman_config *config) {
    flp_batch *batch, *copy;
    NEEDS_MEMORY(0, flp_batch_new(config, 20, 0, &batch));
    NEEDS_MEMORY(0, flp_batch_clone(batch, &copy));
    flp_batch_free(copy);
    flp_batch_free(batch);
}

int main(void) {
    flp_pacman_config *config;
    flp_pacman *game;
    flp_setup *setup;
    OK(flp_pacman_config_new(&config));
    batches(config);

    /* The largest game has a short record, and from a set-up it has a long one. */
    OK(flp_pacman_config_set_size(config, 256, 256));
    records(config);
    OK(flp_pacman_new(config, 0, &game));
    OK(flp_pacman_get_setup(game, &setup));
    OK(flp_pacman_config_set_setup(config, setup));
    records(config);
    batches(config);
    puts("done");
    return 0;
}
