/* The computer plays the board game against itself. Usage: board_game [SEED] */
#include <stdio.h>
#include <stdlib.h>

#include "fliperama.h"

static void check(flp_status status) {
    if (status != FLP_OK) {
        fprintf(stderr, "error: %s\n", flp_status_text(status));
        exit(EXIT_FAILURE);
    }
}

int main(int argc, char **argv) {
    static const char *const verbs[] = {"rests on", "marks", "frees", "conquers", "loses a turn on"};
    flp_board_config *config;
    flp_board *game;
    flp_board_report report;
    flp_board_standing standings[FLP_BOARD_MAX_PLAYERS];
    size_t players;

    check(flp_board_config_new(&config));
    check(flp_board_config_set_squares(config, 12));
    check(flp_board_new(config, argc > 1 ? strtoull(argv[1], NULL, 10) : 1, &game));
    flp_board_config_free(config);

    do {
        flp_board_direction direction;
        check(flp_board_roll(game, NULL));
        check(flp_board_choose_direction(game, &direction));
        check(flp_board_move(game, direction, &report));
        printf("player %zu rolls %d and %s square %zu\n", report.player, report.die,
               verbs[report.landing.effect], report.landing.square);
    } while (report.ending == FLP_BOARD_ENDING_NONE);

    check(flp_board_standings(game, standings, FLP_BOARD_MAX_PLAYERS, &players));
    for (size_t i = 0; i < players; i++)
        printf("%zu. player %zu: %zu owned, %zu marked, %zu links\n", standings[i].rank,
               standings[i].player, standings[i].owned, standings[i].marked, standings[i].links);
    flp_board_free(game);
    return 0;
}
