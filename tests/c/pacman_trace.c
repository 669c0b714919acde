/* Plays the keys in argv[1] on several seeds, and prints each final board for Rust to compare. */
#include "check.h"

int main(int argc, char **argv) {
    static const char KEYS[] = ".ULDR";
    flp_pacman_config *config = NULL;
    CHECK(argc == 2);
    OK(flp_pacman_config_new(&config));
    for (uint64_t seed = UINT64_MAX - 4; seed != 5; seed++) {
        flp_pacman *game = NULL;
        flp_tile board[40 * 40];
        uint64_t steps;
        OK(flp_pacman_new(config, seed, &game));
        for (const char *key = argv[1]; *key; key++) {
            OK(flp_pacman_step(game, (int32_t)(strchr(KEYS, *key) - KEYS), NULL));
        }
        OK(flp_pacman_steps(game, &steps));
        OK(flp_pacman_board(game, board, sizeof board, NULL));
        printf("%d ", (int)steps);
        for (size_t i = 0; i < sizeof board; i++) putchar('0' + board[i]);
        putchar('\n');
        flp_pacman_free(game);
    }
    flp_pacman_config_free(config);
    return 0;
}
