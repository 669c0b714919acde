/* Default configurations, the figures of a table, and the loop over a list. */
#include "check.h"

static void null_is_the_default_configuration(void) {
    flp_pacman *pacman[2];
    flp_jogo *jogo[2];
    flp_board *board[2];
    flp_batch *batch;

    OK(flp_pacman_new(NULL, 1, &pacman[0]));
    OK(flp_pacman_new_recorded(NULL, 1, &pacman[1]));
    OK(flp_jogo_new(NULL, 1, &jogo[0]));
    OK(flp_jogo_new_recorded(NULL, 1, &jogo[1]));
    OK(flp_board_new(NULL, 1, &board[0]));
    OK(flp_board_new_recorded(NULL, 1, &board[1]));
    OK(flp_batch_new(NULL, 3, 1, &batch));
    for (int i = 0; i < 2; i++) {
        GIVES(flp_pacman_monster_count, pacman[i], size_t, 4);
        GIVES(flp_jogo_saldo, jogo[i], flp_dinheiro, 20000);
        GIVES(flp_board_len, board[i], size_t, 20);
        flp_pacman_free(pacman[i]);
        flp_jogo_free(jogo[i]);
        flp_board_free(board[i]);
    }
    GIVES(flp_batch_len, batch, size_t, 3);
    flp_batch_free(batch);
}

static void a_table_in_one_call(void) {
    flp_jogo *jogo;
    flp_mesa mesa;

    OK(flp_jogo_new(NULL, 7, &jogo));
    NO_NULL(flp_jogo_mesa(jogo, NULL));
    OK(flp_jogo_mesa(jogo, &mesa));
    CHECK(strcmp(mesa.jogador.nome, "Jogador") == 0 && mesa.jogador.saldo == 20000);
    CHECK(mesa.partida.numero == 0 && mesa.partida.mao.quantidade == 0 && !mesa.em_partida);

    OK(flp_jogo_apostar(jogo, 20000, NULL));
    OK(flp_jogo_mesa(jogo, &mesa));
    CHECK(mesa.em_partida && mesa.partida.mao.quantidade == 2 && mesa.fim == FLP_FIM_NENHUM);
    OK(flp_jogo_escolher(jogo, FLP_OPCAO_DESISTIR, NULL));
    OK(flp_jogo_mesa(jogo, &mesa));
    CHECK(mesa.fim == FLP_FIM_SEM_DINHEIRO && mesa.partida.ganho == -20000 && !mesa.em_partida);
    CHECK(mesa.jogador.resultado == -20000 && mesa.jogador.derrotas == 1);
    flp_jogo_free(jogo);
}

static void a_player_in_one_call(void) {
    char longest[FLP_JOGADOR_NOME_SIZE] = "";
    flp_jogador *jogador;
    flp_resumo resumo;

    for (int i = 0; i < FLP_JOGADOR_MAX_NOME; i++) strcat(longest, "\xF0\x9F\x82\xA1");
    OK(flp_jogador_new(longest, 500, &jogador));
    for (int i = 0; i < 3; i++) OK(flp_jogador_informar_vitoria(jogador, 100));
    for (int i = 0; i < 2; i++) OK(flp_jogador_informar_empate(jogador));
    OK(flp_jogador_informar_derrota(jogador, 50));
    NO_NULL(flp_jogador_resumo(NULL, &resumo));
    OK(flp_jogador_resumo(jogador, &resumo));
    CHECK(strcmp(resumo.nome, longest) == 0);
    CHECK(resumo.deposito == 500 && resumo.saldo == 750 && resumo.resultado == 250);
    CHECK(resumo.vitorias == 3 && resumo.empates == 2 && resumo.derrotas == 1);
    CHECK(resumo.partidas == 6 && resumo.aproveitamento == 75.0);
    flp_jogador_free(jogador);
}

static flp_list *digits(const char *text) {
    flp_list *list;
    OK(flp_list_new(free, &list));
    for (; *text != '\0'; text++) {
        char *digit = malloc(1);
        *digit = *text;
        OK(flp_list_push_back(list, digit, NULL));
    }
    return list;
}

static bool reads(const flp_list *list, const char *text) {
    FLP_LIST_FOR_EACH(const char, digit, list) {
        if (*digit != *text++) return false;
    }
    return *text == '\0';
}

static void a_loop_over_a_list(void) {
    flp_list *list = digits("123456");
    flp_list_handle last;
    int visits = 0;

    await_failure();
    FLP_LIST_FOR_EACH(char, outer, list) {
        if (*outer == '2') continue;
        if (*outer == '4') break;
        FLP_LIST_FOR_EACH(char, inner, list) visits++;
    }
    CHECK(visits == 2 * 6);

    FLP_LIST_FOR_EACH(char, digit, list) {
        if (*digit % 2 == 1) OK(flp_list_discard(list, FLP_LIST_HANDLE(digit)));
    }
    CHECK(reads(list, "246"));

    /* Each is seen once, although it goes back to the end of the list. */
    visits = 0;
    FLP_LIST_FOR_EACH(char, digit, list) {
        OK(flp_list_move_to_back(list, FLP_LIST_HANDLE(digit)));
        visits++;
    }
    CHECK(visits == 3 && reads(list, "246"));

    /* Removing a later element does not make the loop go round again. */
    visits = 0;
    OK(flp_list_back(list, &last));
    FLP_LIST_FOR_EACH(char, digit, list) {
        if (visits++ == 0) OK(flp_list_discard(list, last));
    }
    CHECK(visits == 2);

    FLP_LIST_FOR_EACH(char, digit, list) OK(flp_list_discard(list, FLP_LIST_HANDLE(digit)));
    CHECK(reads(list, "") && failed_status == FLP_OK);
    flp_list_free(list);

    list = digits("12");
    FLP_LIST_FOR_EACH(char, digit, list) OK(flp_list_clear(list));
    CHECK(failed_status == FLP_STALE_HANDLE);
    FAILS(FLP_NULL_POINTER, flp_list_walk_next(NULL));
    flp_list_free(list);
}

int main(void) {
    null_is_the_default_configuration();
    a_table_in_one_call();
    a_player_in_one_call();
    a_loop_over_a_list();
    return 0;
}
