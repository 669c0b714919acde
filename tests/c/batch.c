/* Batches, planes and windows, rightly and wrongly. */
#include "check.h"

enum { GAMES = 3, TILES = 40 * 40, WINDOW = 5 * 5, LIMIT = 40 };

static const uint64_t STRIDE = 11400714819323198549u;

static void check_views(const flp_batch *batch, const flp_tile *boards, flp_pacman *games[]) {
    static uint8_t planes[GAMES][8 * TILES], own_planes[8 * TILES];
    flp_tile board[TILES], windows[GAMES][WINDOW], window[WINDOW];
    OK(flp_batch_planes(batch, (uint8_t *)planes, sizeof planes, NULL));
    OK(flp_batch_windows(batch, 2, (flp_tile *)windows, sizeof windows, NULL));
    for (int i = 0; i < GAMES; i++) {
        OK(flp_pacman_board(games[i], board, TILES, NULL));
        OK(flp_pacman_planes(games[i], own_planes, sizeof own_planes, NULL));
        OK(flp_pacman_window(games[i], 2, window, WINDOW, NULL));
        CHECK(memcmp(boards + i * TILES, board, TILES) == 0);
        CHECK(memcmp(planes[i], own_planes, sizeof own_planes) == 0 && own_planes[TILES] == 1);
        CHECK(memcmp(windows[i], window, WINDOW) == 0 && window[WINDOW / 2] >= FLP_TILE_PACMAN);
    }
}

static void equals_separate_games(const flp_pacman_config *config) {
    flp_batch *batch = NULL;
    flp_pacman *games[GAMES];
    const flp_tile *boards;
    uint64_t seeds[GAMES], seed;
    size_t size;

    OK(flp_batch_new(config, GAMES, 7, &batch));
    OK(flp_batch_set_max_steps(batch, LIMIT));
    OK(flp_batch_set_threads(batch, 1));
    OK(flp_batch_boards(batch, &boards, &size));
    CHECK(size == GAMES * TILES);
    for (int i = 0; i < GAMES; i++) OK(flp_pacman_new(config, seeds[i] = 7 + i, &games[i]));

    for (int step = 0; step < 100; step++) {
        const int32_t keys[GAMES] = {step % 5, step / 3 % 5, step / 7 % 5};
        flp_batch_outcome outcomes[GAMES];
        OK(flp_batch_step(batch, keys, GAMES, outcomes));
        for (int i = 0; i < GAMES; i++) {
            uint32_t events;
            uint64_t steps;
            OK(flp_pacman_step(games[i], keys[i], &events));
            OK(flp_pacman_steps(games[i], &steps));
            CHECK(outcomes[i].events == events && outcomes[i].points == (events & FLP_EVENT_FRUIT));
            CHECK(outcomes[i].has_ended == ((events & FLP_EVENT_CAUGHT) != 0));
            CHECK(outcomes[i].is_at_step_limit == (steps == LIMIT));
            CHECK(outcomes[i].is_finished == (outcomes[i].has_ended || steps == LIMIT));
            if (outcomes[i].is_finished) {
                OK(flp_pacman_reset(games[i], seeds[i] += STRIDE));
            }
            GIVES_FOR(flp_batch_seed, batch, i, uint64_t, seeds[i]);
        }
        check_views(batch, boards, games);
    }
    CHECK(seeds[0] != 7);
    FAILS(FLP_BUFFER_TOO_SMALL, flp_pacman_planes(games[0], (uint8_t *)&seed, 8, &size));
    CHECK(size == 8 * TILES);
    FAILS(FLP_BUFFER_TOO_SMALL, flp_pacman_window(games[0], 1, (flp_tile *)&seed, 8, &size));
    for (int i = 0; i < GAMES; i++) flp_pacman_free(games[i]);
    flp_batch_free(batch);
}

static void restarts_and_refusals(flp_pacman_config *config) {
    const int32_t keys[] = {FLP_DIRECTION_LEFT, FLP_DIRECTION_NONE}, bad_keys[] = {1, 5};
    flp_batch *batch = NULL, *copy = NULL;
    flp_batch_outcome outcomes[2];
    flp_pacman *game = NULL;
    flp_maze *maze = NULL;
    flp_tile tile;
    uint64_t number = 15;
    size_t size;

    OK(flp_maze_parse("%.P%", 4, &maze));
    OK(flp_pacman_config_set_maze(config, maze));
    FAILS(FLP_INVALID_ARGUMENT, flp_batch_new(config, 0, 0, &batch));
    FAILS(FLP_TOO_LARGE, flp_batch_new(config, (size_t)-1, 0, &batch));
    OK(flp_batch_new(config, 2, 0, &batch));
    OK(flp_batch_set_max_phases(batch, 1));
    OK(flp_batch_set_auto_restart(batch, false));
    OK(flp_batch_reset(batch, 9));

    FAILS(FLP_INVALID_ARGUMENT, flp_batch_step(batch, keys, 1, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_batch_step(batch, bad_keys, 2, NULL));
    OK(flp_batch_step(batch, keys, 2, outcomes));
    CHECK(outcomes[0].points == 101 && outcomes[0].has_ended && !outcomes[1].has_ended);
    OK(flp_batch_step(batch, keys, 2, NULL));
    OK(flp_batch_clone(batch, &copy));
    OK(flp_batch_restart(batch, 0, &number));
    OK(flp_batch_restart(batch, 1, NULL));
    CHECK(flp_batch_seed(batch, 0, &number) == FLP_OK && number == 15);
    CHECK(flp_batch_seed(batch, 1, &number) == FLP_OK && number == 10 + STRIDE);
    OK(flp_batch_game(copy, 0, &game));
    GIVES(flp_pacman_steps, game, uint64_t, 1);
    GIVES(flp_batch_len, copy, size_t, 2);

    FAILS(FLP_NULL_POINTER, flp_batch_clone(NULL, &copy));
    FAILS(FLP_NULL_POINTER, flp_batch_set_max_steps(NULL, 1));
    FAILS(FLP_NULL_POINTER, flp_batch_set_max_phases(NULL, 1));
    FAILS(FLP_NULL_POINTER, flp_batch_set_auto_restart(NULL, true));
    FAILS(FLP_INVALID_ARGUMENT, flp_batch_set_threads(batch, 0));
    FAILS(FLP_NULL_POINTER, flp_batch_reset(NULL, 0));
    FAILS(FLP_INVALID_ARGUMENT, flp_batch_restart(batch, 2, NULL));
    FAILS(FLP_NULL_POINTER, flp_batch_boards(batch, NULL, &size));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_batch_planes(batch, (uint8_t *)&tile, 1, NULL));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_batch_windows(batch, 0, &tile, 1, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_batch_seed(batch, 2, &number));
    FAILS(FLP_INVALID_ARGUMENT, flp_batch_game(batch, 2, &game));
    flp_maze_free(maze);
    flp_pacman_free(game);
    flp_batch_free(batch);
    flp_batch_free(copy);
    flp_batch_free(NULL);
}

int main(void) {
    flp_pacman_config *config = NULL;
    OK(flp_pacman_config_new(&config));
    equals_separate_games(config);
    restarts_and_refusals(config);
    flp_pacman_config_free(config);
    return 0;
}
