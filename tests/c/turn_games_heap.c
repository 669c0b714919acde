/* Records of the board game and Vinte e Um when memory runs out. */
#include "small_heap.h"

enum { STACKED = 50000 };

static char json[4 * STACKED];

static void board_game(void) {
    static uint8_t dice[STACKED];
    flp_board_config *config;
    flp_board *game, *copy;
    size_t before, after;
    uint8_t die;
    memset(dice, 3, sizeof dice);
    OK(flp_board_config_new(&config));
    OK(flp_board_config_set_dice(config, dice, STACKED));
    OK(flp_board_new_recorded(config, 7, &game));
    flp_board_config_free(config);

    room = 0;
    FAILS(FLP_TOO_LARGE, flp_board_roll(game, NULL));
    CHECK(flp_board_die(game, &die) == FLP_OK && die == 0);
    room = PLENTY;
    OK(flp_board_roll(game, NULL));

    room = 0;
    while (flp_board_reseed(game, 8) == FLP_OK) continue;
    OK(flp_board_action_count(game, &before));
    FAILS(FLP_TOO_LARGE, flp_board_reseed(game, 9));
    FAILS(FLP_TOO_LARGE, flp_board_move(game, FLP_BOARD_CLOCKWISE, NULL));
    FAILS(FLP_TOO_LARGE, flp_board_clone(game, &copy));
    CHECK(flp_board_die(game, &die) == FLP_OK && die == 3);
    CHECK(flp_board_action_count(game, &after) == FLP_OK && after == before);

    NEEDS_MEMORY(0, flp_board_save(game, json, sizeof json, NULL));
    NEEDS_MEMORY(0, flp_board_load(json, strlen(json), &copy));
    OK(flp_board_move(copy, FLP_BOARD_CLOCKWISE, NULL));
    flp_board_free(copy);
    flp_board_free(game);
}

static void vinte_um(void) {
    static flp_carta cartas[STACKED];
    flp_jogo_config *config;
    flp_jogo *jogo, *copy;
    size_t before, after;
    bool em_partida;
    for (int i = 0; i < STACKED; i++) cartas[i].codigo = (uint8_t)(1 + i % 52);
    OK(flp_jogo_config_new(&config));
    OK(flp_jogo_config_set_pilha(config, cartas, STACKED));
    OK(flp_jogo_new_recorded(config, 7, &jogo));
    flp_jogo_config_free(config);

    room = 0;
    FAILS(FLP_TOO_LARGE, flp_jogo_apostar(jogo, 100, NULL));
    FAILS(FLP_TOO_LARGE, flp_jogo_sair(jogo));
    room = PLENTY;
    OK(flp_jogo_apostar(jogo, 100, NULL));

    room = 0;
    while (flp_jogo_reseed(jogo, 8) == FLP_OK) continue;
    OK(flp_jogo_action_count(jogo, &before));
    FAILS(FLP_TOO_LARGE, flp_jogo_reseed(jogo, 9));
    FAILS(FLP_TOO_LARGE, flp_jogo_escolher(jogo, FLP_OPCAO_MANTER, NULL));
    FAILS(FLP_TOO_LARGE, flp_jogo_clone(jogo, &copy));
    CHECK(flp_jogo_em_partida(jogo, &em_partida) == FLP_OK && em_partida);
    CHECK(flp_jogo_action_count(jogo, &after) == FLP_OK && after == before);

    NEEDS_MEMORY(0, flp_jogo_save(jogo, json, sizeof json, NULL));
    NEEDS_MEMORY(0, flp_jogo_load(json, strlen(json), &copy));
    OK(flp_jogo_escolher(copy, FLP_OPCAO_MANTER, NULL));
    flp_jogo_free(copy);
    flp_jogo_free(jogo);
}

int main(void) {
    board_game();
    vinte_um();
    puts("done");
    return 0;
}
