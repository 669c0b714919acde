/* Calls every Vinte e Um function, rightly and wrongly, and prints the record of one game. */
#include "check.h"

#define INVALID(call) FAILS(FLP_INVALID_ARGUMENT, call)
#define OUT_OF_TURN(call) FAILS(FLP_OUT_OF_TURN, call)

/* A text getter gives this text, tells its size, and never cuts it. */
#define SAYS(getter, subject, expected)                                      \
    do {                                                                     \
        char text[64] = "";                                                  \
        size_t needed = 0;                                                   \
        OK(getter(subject, NULL, 0, &needed));                               \
        CHECK(needed == sizeof(expected));                                   \
        FAILS(FLP_BUFFER_TOO_SMALL, getter(subject, text, needed - 1, NULL)); \
        CHECK(text[0] == '\0');                                              \
        NO_NULL(getter(subject, NULL, needed, NULL));                        \
        OK(getter(subject, text, needed, NULL));                             \
        CHECK(strcmp(text, expected) == 0);                                  \
    } while (0)

static flp_carta card(const char *name) {
    flp_carta carta;
    OK(flp_carta_parse(name, &carta));
    return carta;
}

static bool is(flp_carta carta, const char *name) { return carta.codigo == card(name).codigo; }

/* A game with this deposit, whose first five cards are these. */
static flp_jogo *stacked(flp_dinheiro deposit, const char *names) {
    char name[5][4];
    flp_carta cartas[5];
    flp_jogo_config *config;
    flp_jogo *jogo;
    CHECK(sscanf(names, "%3s %3s %3s %3s %3s", name[0], name[1], name[2], name[3], name[4]) == 5);
    for (int i = 0; i < 5; i++) cartas[i] = card(name[i]);
    OK(flp_jogo_config_new(&config));
    OK(flp_jogo_config_set_deposito(config, deposit));
    OK(flp_jogo_config_set_pilha(config, cartas, 5));
    OK(flp_jogo_new(config, 0, &jogo));
    flp_jogo_config_free(config);
    return jogo;
}

static void cards(void) {
    flp_carta carta, none = {0}, past = {53};
    flp_naipe naipe;
    int32_t numero;
    bool preta;
    char name[FLP_CARTA_NOME_SIZE];
    const flp_naipe suits[] = {FLP_NAIPE_PAUS, FLP_NAIPE_OUROS, FLP_NAIPE_COPAS, FLP_NAIPE_ESPADAS};
    uint8_t pontos;
    OK(flp_carta_pontos(flp_carta_new(FLP_NAIPE_PAUS, 12), &pontos));
    CHECK(pontos == 10);
    SAYS(flp_carta_simbolo, flp_carta_new('P', 12), "Q");
    INVALID(flp_carta_pontos(none, &pontos));
    INVALID(flp_carta_simbolo(none, name, sizeof name, NULL));
    for (int32_t suit = 0; suit < 4; suit++) {
        for (int32_t number = 1; number <= 13; number++) {
            OK(flp_carta_try_new(suits[suit], number, &carta));
            CHECK(carta.codigo == 13 * suit + number);
            CHECK(flp_carta_new("POCE"[suit], number).codigo == carta.codigo);
            OK(flp_carta_naipe(carta, &naipe));
            OK(flp_carta_numero(carta, &numero));
            OK(flp_carta_preta(carta, &preta));
            CHECK(naipe == suits[suit] && naipe == "POCE"[suit] &&
                  numero == number && preta == (suit % 3 == 0));
            OK(flp_carta_nome_por_extenso(carta, name, sizeof name, NULL));
            CHECK(is(carta, name));
        }
    }
    SAYS(flp_carta_nome, flp_carta_new('P', 10), "10P");
    SAYS(flp_carta_nome_por_extenso, flp_carta_new('C', 3), "Três de Copas");
    CHECK(is(flp_carta_new('X', 5), "2C") && is(flp_carta_new('P', 14), "2C"));
    CHECK(is(flp_carta_new((char)0xC3, 5), "2C") && is(card("dama de paus"), "QP"));

    INVALID(flp_carta_try_new(4, 1, &carta));
    INVALID(flp_carta_try_new(-1, 1, &carta));
    INVALID(flp_carta_try_new(FLP_NAIPE_PAUS, 0, &carta));
    NO_NULL(flp_carta_try_new(FLP_NAIPE_PAUS, 1, NULL));
    FAILS(FLP_PARSE_ERROR, flp_carta_parse("QH", &carta));
    CHECK(last_error_has("unknown suit") && is(carta, "KE"));
    FAILS(FLP_NOT_UTF8, flp_carta_parse("Tr\xEAs de Copas", &carta));
    NO_NULL(flp_carta_parse(NULL, &carta));
    NO_NULL(flp_carta_parse("QP", NULL));
    INVALID(flp_carta_naipe(none, &naipe));
    INVALID(flp_carta_numero(past, &numero));
    INVALID(flp_carta_preta(past, &preta));
    INVALID(flp_carta_nome(none, name, sizeof name, NULL));
    INVALID(flp_carta_nome_por_extenso(past, name, sizeof name, NULL));
    NO_NULL(flp_carta_naipe(carta, NULL));
}

static void hands(void) {
    flp_carta cartas[] = {card("AP"), card("KE"), card("QC"), card("2C"), card("2C")};
    flp_mao mao;
    OK(flp_mao_new(cartas, 2, &mao));
    CHECK(mao.quantidade == 2 && mao.total == 21 && mao.blackjack && !mao.estourou);
    CHECK(is(mao.cartas[1], "KE") && mao.cartas[2].codigo == 0);
    OK(flp_mao_new(cartas + 1, FLP_MAO_MAX_CARTAS, &mao));
    CHECK(mao.total == 22 && mao.estourou && !mao.blackjack);
    INVALID(flp_mao_new(cartas, 0, &mao));
    INVALID(flp_mao_new(cartas, 4, &mao));
    INVALID(flp_mao_new(cartas + 3, 2, &mao));
    NO_NULL(flp_mao_new(NULL, 1, &mao));
    NO_NULL(flp_mao_new(cartas, 1, NULL));
}

static void money(void) {
    flp_dinheiro valor;
    char longest[FLP_DINHEIRO_TEXT_SIZE];
    OK(flp_dinheiro_parse("R$ 1.234,56\n", &valor));
    FAILS(FLP_PARSE_ERROR, flp_dinheiro_parse("1,234", &valor));
    CHECK(last_error_has("thousands") && valor == 123456);
    FAILS(FLP_NOT_UTF8, flp_dinheiro_parse("\xFF", &valor));
    NO_NULL(flp_dinheiro_parse(NULL, &valor));
    NO_NULL(flp_dinheiro_parse("1", NULL));
    SAYS(flp_dinheiro_text, -1000, "-R$ 10,00");
    OK(flp_dinheiro_text(INT64_MIN, longest, sizeof longest, NULL));
}

static void player(void) {
    flp_jogador *jogador = NULL, *copy;
    INVALID(flp_jogador_new("", 100, &jogador));
    INVALID(flp_jogador_new("Zé", FLP_APOSTA_MINIMA - 1, &jogador));
    NO_NULL(flp_jogador_new(NULL, 100, &jogador));
    NO_NULL(flp_jogador_new("Zé", 100, NULL));
    CHECK(jogador == NULL);
    OK(flp_jogador_new("Zé", 20000, &jogador));
    OK(flp_jogador_clone(jogador, &copy));
    NO_NULL(flp_jogador_clone(NULL, &copy));

    OK(flp_jogador_informar_vitoria(jogador, 1500));
    for (int i = 0; i < 3; i++) OK(flp_jogador_informar_derrota(jogador, 700));
    for (int i = 0; i < 2; i++) OK(flp_jogador_informar_empate(jogador));
    INVALID(flp_jogador_informar_vitoria(jogador, INT64_MAX));
    INVALID(flp_jogador_informar_derrota(jogador, 19401));
    INVALID(flp_jogador_informar_derrota(jogador, -1));
    NO_NULL(flp_jogador_informar_vitoria(NULL, 1));
    NO_NULL(flp_jogador_informar_derrota(NULL, 1));
    NO_NULL(flp_jogador_informar_empate(NULL));

    SAYS(flp_jogador_nome, jogador, "Zé");
    NO_NULL(flp_jogador_nome(NULL, NULL, 0, &(size_t){0}));
    GIVES(flp_jogador_deposito, jogador, flp_dinheiro, 20000);
    GIVES(flp_jogador_saldo, jogador, flp_dinheiro, 19400);
    GIVES(flp_jogador_resultado, jogador, flp_dinheiro, -600);
    GIVES(flp_jogador_vitorias, jogador, uint64_t, 1);
    GIVES(flp_jogador_derrotas, jogador, uint64_t, 3);
    GIVES(flp_jogador_empates, jogador, uint64_t, 2);
    GIVES(flp_jogador_partidas, jogador, uint64_t, 6);
    GIVES(flp_jogador_aproveitamento, jogador, double, 25.0);
    GIVES(flp_jogador_partidas, copy, uint64_t, 0);
    flp_jogador_free(jogador);
    flp_jogador_free(copy);
    flp_jogador_free(NULL);
}

static void configuration(void) {
    flp_jogo_config *config, *copy;
    flp_jogo *jogo;
    flp_carta cartas[] = {card("AP"), card("2P"), {0}};
    NO_NULL(flp_jogo_config_new(NULL));
    OK(flp_jogo_config_new(&config));
    OK(flp_jogo_config_set_pilha(config, NULL, 0));
    OK(flp_jogo_config_clone(config, &copy));
    NO_NULL(flp_jogo_config_clone(config, NULL));

    OK(flp_jogo_config_set_nome(config, "João\n"));
    OK(flp_jogo_config_set_deposito(config, 500));
    OK(flp_jogo_config_set_distribuicao(config, FLP_DISTRIBUICAO_UMA_CARTA));
    OK(flp_jogo_config_set_pilha(config, cartas, 2));
    INVALID(flp_jogo_config_set_nome(config, "a\033b"));
    FAILS(FLP_NOT_UTF8, flp_jogo_config_set_nome(config, "Jo\xE3o"));
    INVALID(flp_jogo_config_set_deposito(config, FLP_LIMITE_DA_BANCA));
    INVALID(flp_jogo_config_set_distribuicao(config, 0));
    INVALID(flp_jogo_config_set_pilha(config, cartas, 3));
    INVALID(flp_jogo_config_set_pilha(config, cartas, (size_t)-1));
    NO_NULL(flp_jogo_config_set_pilha(config, NULL, 1));
    NO_NULL(flp_jogo_config_set_nome(config, NULL));
    NO_NULL(flp_jogo_config_set_deposito(NULL, 500));
    GIVES(flp_jogo_config_distribuicao, copy, flp_distribuicao, FLP_DISTRIBUICAO_DUAS_CARTAS);
    flp_jogo_config_free(copy);

    NO_NULL(flp_jogo_new(NULL, 0, NULL));
    NO_NULL(flp_jogo_new(config, 0, NULL));
    OK(flp_jogo_new(config, 0, &jogo));
    flp_jogo_config_free(config);
    NO_NULL(flp_jogo_get_config(NULL, &copy));
    OK(flp_jogo_get_config(jogo, &copy));
    flp_jogo_free(jogo);
    SAYS(flp_jogo_config_nome, copy, "João");
    GIVES(flp_jogo_config_deposito, copy, flp_dinheiro, 500);
    GIVES(flp_jogo_config_distribuicao, copy, flp_distribuicao, FLP_DISTRIBUICAO_UMA_CARTA);
    GIVES(flp_jogo_config_tamanho_da_pilha, copy, size_t, 2);
    flp_jogo_config_free(copy);
    flp_jogo_config_free(NULL);
}

static void the_assignments_example(void) {
    flp_jogo *jogo = stacked(20000, "8P QP JP JC KP"), *copy;
    flp_jogador *jogador;
    flp_partida partida;
    FAILS(FLP_NOT_FOUND, flp_jogo_partida(jogo, &partida));
    OUT_OF_TURN(flp_jogo_escolher(jogo, FLP_OPCAO_MANTER, &partida));
    INVALID(flp_jogo_apostar(jogo, 99, &partida));
    INVALID(flp_jogo_apostar(jogo, 20001, &partida));
    CHECK(last_error_has("R$ 200,00"));
    NO_NULL(flp_jogo_apostar(NULL, 1000, &partida));

    OK(flp_jogo_apostar(jogo, 1000, &partida));
    CHECK(partida.numero == 1 && partida.aposta == 1000 && partida.ganho == 0);
    CHECK(partida.desfecho == FLP_DESFECHO_NENHUM && partida.mao.total == 20);
    CHECK(partida.oponente.quantidade == 1 && partida.oponente.cartas[1].codigo == 0);
    GIVES(flp_jogo_em_partida, jogo, bool, true);
    OUT_OF_TURN(flp_jogo_apostar(jogo, 1000, NULL));
    OUT_OF_TURN(flp_jogo_sair(jogo));
    INVALID(flp_jogo_escolher(jogo, 3, NULL));
    NO_NULL(flp_jogo_escolher(NULL, FLP_OPCAO_MANTER, NULL));
    NO_NULL(flp_jogo_clone(NULL, &copy));
    OK(flp_jogo_clone(jogo, &copy));

    OK(flp_jogo_escolher(jogo, FLP_OPCAO_MANTER, NULL));
    OK(flp_jogo_partida(jogo, &partida));
    NO_NULL(flp_jogo_partida(jogo, NULL));
    CHECK(partida.desfecho == FLP_DESFECHO_VITORIA && partida.ganho == 1000);
    CHECK(is(partida.oponente.cartas[2], "KP") && partida.oponente.estourou);
    GIVES(flp_jogo_saldo, jogo, flp_dinheiro, 21000);
    GIVES(flp_jogo_saldo, copy, flp_dinheiro, 20000);
    GIVES(flp_jogo_em_partida, jogo, bool, false);
    GIVES(flp_jogo_is_over, jogo, bool, false);

    NO_NULL(flp_jogo_sair(NULL));
    OK(flp_jogo_sair(jogo));
    GIVES(flp_jogo_is_over, jogo, bool, true);
    GIVES(flp_jogo_fim, jogo, flp_fim, FLP_FIM_SAIU);
    OUT_OF_TURN(flp_jogo_apostar(jogo, 1000, NULL));
    NO_NULL(flp_jogo_jogador(NULL, &jogador));
    OK(flp_jogo_jogador(jogo, &jogador));
    flp_jogo_free(jogo);
    GIVES(flp_jogador_vitorias, jogador, uint64_t, 1);
    flp_jogador_free(jogador);
    flp_jogo_free(copy);
    flp_jogo_free(NULL);
}

static void all_in(flp_dinheiro bet, const char *names, flp_opcao choice, flp_desfecho result,
                   flp_fim end) {
    flp_jogo *jogo = stacked(bet, names);
    flp_partida partida;
    OK(flp_jogo_apostar(jogo, bet, NULL));
    OK(flp_jogo_escolher(jogo, choice, &partida));
    CHECK(partida.desfecho == result);
    GIVES(flp_jogo_fim, jogo, flp_fim, end);
    flp_jogo_free(jogo);
}

static void best_play(void) {
    flp_jogo *jogo = stacked(20000, "8P QP JP JC KP");
    flp_previsao odds;
    OUT_OF_TURN(flp_jogo_melhor_opcao(jogo, &(flp_opcao){0}));
    OUT_OF_TURN(flp_jogo_previsao(jogo, FLP_OPCAO_MANTER, &odds));
    OK(flp_jogo_apostar(jogo, 1001, NULL));
    GIVES(flp_jogo_melhor_opcao, jogo, flp_opcao, FLP_OPCAO_MANTER);
    INVALID(flp_jogo_previsao(jogo, -1, &odds));
    NO_NULL(flp_jogo_previsao(jogo, FLP_OPCAO_MANTER, NULL));
    OK(flp_jogo_previsao(jogo, FLP_OPCAO_DESISTIR, &odds));
    CHECK(odds.ganho == -1001 && odds.ganho_resto == 0 && odds.ganho_por_aposta == -1.0);

    OK(flp_jogo_previsao(jogo, FLP_OPCAO_CARTA, &odds));
    CHECK(odds.casos == 49 * 48 * 47 && odds.derrotas == 45 * 48 * 47);
    CHECK(odds.vitorias + odds.empates + odds.derrotas == odds.casos);
    CHECK(odds.blackjacks * 2 == odds.vitorias && odds.ganho_resto < odds.casos);
    int64_t sum = 1001 * ((int64_t)odds.vitorias - odds.derrotas) + 500 * (int64_t)odds.blackjacks;
    CHECK(odds.ganho_inteiro * odds.casos + odds.ganho_resto == sum);
    flp_jogo_free(jogo);
}

static char *saved(const flp_jogo *jogo) {
    size_t size;
    OK(flp_jogo_save(jogo, NULL, 0, &size));
    char *json = malloc(size);
    FAILS(FLP_BUFFER_TOO_SMALL, flp_jogo_save(jogo, json, size - 1, NULL));
    OK(flp_jogo_save(jogo, json, size, NULL));
    return json;
}

static bool action_is(const flp_jogo *jogo, size_t index, flp_jogo_action_kind kind, uint64_t value) {
    flp_jogo_action_kind got_kind;
    uint64_t got_value;
    OK(flp_jogo_action(jogo, index, &got_kind, &got_value));
    return got_kind == kind && got_value == value;
}

static void records(void) {
    flp_jogo_config *config;
    flp_jogo *jogo = stacked(100, "2P 3P 4P 5P 6P"), *loaded;
    flp_jogo_action_kind kind;
    uint64_t value;
    size_t count;
    FAILS(FLP_NOT_FOUND, flp_jogo_save(jogo, NULL, 0, &count));
    FAILS(FLP_NOT_FOUND, flp_jogo_seed(jogo, &value));
    FAILS(FLP_NOT_FOUND, flp_jogo_action_count(jogo, &count));
    FAILS(FLP_NOT_FOUND, flp_jogo_action(jogo, 0, &kind, &value));
    flp_jogo_free(jogo);

    OK(flp_jogo_config_new(&config));
    NO_NULL(flp_jogo_new_recorded(NULL, 0, NULL));
    OK(flp_jogo_new_recorded(config, UINT64_MAX - 2, &jogo));
    flp_jogo_config_free(config);
    for (int hand = 0; hand < 20; hand++) {
        flp_opcao best;
        OK(flp_jogo_apostar(jogo, 1000, NULL));
        while (flp_jogo_melhor_opcao(jogo, &best) == FLP_OK) OK(flp_jogo_escolher(jogo, best, NULL));
    }
    char *json = saved(jogo);
    fputs(json, stdout);
    flp_jogo_free(jogo);

    FAILS(FLP_PARSE_ERROR, flp_jogo_load(json, strlen(json) / 2, &loaded));
    CHECK(last_error_has("cut short"));
    NO_NULL(flp_jogo_load(NULL, 0, &loaded));
    NO_NULL(flp_jogo_save(NULL, NULL, 0, &count));
    OK(flp_jogo_load(json, strlen(json), &loaded));
    strstr(json, "\"rules\": 2")[9] = '3';
    FAILS(FLP_NEWER_VERSION, flp_jogo_load(json, strlen(json), &jogo));
    free(json);

    NO_NULL(flp_jogo_reseed(NULL, 7));
    OK(flp_jogo_reseed(loaded, 7));
    OK(flp_jogo_apostar(loaded, 250, NULL));
    OK(flp_jogo_escolher(loaded, FLP_OPCAO_DESISTIR, NULL));
    OK(flp_jogo_sair(loaded));
    GIVES(flp_jogo_seed, loaded, uint64_t, UINT64_MAX - 2);
    GIVES(flp_jogo_action_count, loaded, size_t, 44);
    CHECK(action_is(loaded, 40, FLP_JOGO_ACTION_RESEED, 7));
    CHECK(action_is(loaded, 41, FLP_JOGO_ACTION_APOSTAR, 250));
    CHECK(action_is(loaded, 42, FLP_JOGO_ACTION_ESCOLHER, FLP_OPCAO_DESISTIR));
    CHECK(action_is(loaded, 43, FLP_JOGO_ACTION_SAIR, 0));
    INVALID(flp_jogo_action(loaded, 44, &kind, &value));
    NO_NULL(flp_jogo_action(loaded, 0, NULL, &value));
    NO_NULL(flp_jogo_action(loaded, 0, &kind, NULL));
    flp_jogo_free(loaded);
}

static void supplied_cards(void) {
    flp_carta deal[] = {card("2C"), card("10C"), card("9C"), card("3C"), card("4C")};
    flp_carta hit[] = {card("AC"), card("KP"), card("QP")}, no_card = {0}, possible[52];
    flp_jogo_config *config;
    flp_jogo *recorded, *jogo = stacked(500, "5C KP QP 5O KO");
    flp_partida partida;
    size_t count;
    OK(flp_jogo_config_new(&config));
    OK(flp_jogo_new_recorded(config, 7, &recorded));
    flp_jogo_config_free(config);
    OUT_OF_TURN(flp_jogo_apostar_com(recorded, 100, deal, 3, NULL));
    CHECK(last_error_has("record"));

    NO_NULL(flp_jogo_copy_from(NULL, recorded));
    NO_NULL(flp_jogo_copy_from(jogo, NULL));
    OK(flp_jogo_copy_from(jogo, recorded));
    GIVES(flp_jogo_saldo, jogo, flp_dinheiro, 20000);
    FAILS(FLP_NOT_FOUND, flp_jogo_action_count(jogo, &count));

    NO_NULL(flp_jogo_apostar_com(jogo, 100, NULL, 3, NULL));
    FAILS(FLP_NOT_FOUND, flp_jogo_apostar_com(jogo, 100, deal, 2, NULL));
    INVALID(flp_jogo_apostar_com(jogo, 100, deal, 5, NULL));
    OK(flp_jogo_apostar_com(jogo, 100, deal, 3, NULL));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_jogo_cartas_possiveis(jogo, possible, 48, &count));
    OK(flp_jogo_cartas_possiveis(jogo, possible, 52, &count));
    CHECK(count == 49 && is(possible[0], "AP") && is(possible[48], "KE"));
    for (size_t i = 0; i < count; i++) CHECK(!is(possible[i], "10C"));

    INVALID(flp_jogo_escolher_com(jogo, FLP_OPCAO_CARTA, &no_card, 1, NULL));
    INVALID(flp_jogo_escolher_com(jogo, FLP_OPCAO_CARTA, deal, 1, NULL));
    CHECK(last_error_has("2C is already on the table"));
    FAILS(FLP_NOT_FOUND, flp_jogo_escolher_com(jogo, FLP_OPCAO_MANTER, NULL, 0, NULL));
    OK(flp_jogo_escolher_com(jogo, FLP_OPCAO_CARTA, hit, 3, &partida));
    CHECK(partida.mao.total == 20 && partida.oponente.total == 22);
    GIVES(flp_jogo_saldo, jogo, flp_dinheiro, 20100);

    OK(flp_jogo_apostar(recorded, 100, NULL));
    OUT_OF_TURN(flp_jogo_escolher_com(recorded, FLP_OPCAO_DESISTIR, NULL, 0, NULL));
    GIVES(flp_jogo_action_count, recorded, size_t, 1);
    flp_jogo_free(recorded);
    flp_jogo_free(jogo);
}

int main(void) {
    cards();
    hands();
    money();
    player();
    configuration();
    the_assignments_example();
    all_in(100, "5C KP QP 5O KO", FLP_OPCAO_MANTER, FLP_DESFECHO_EMPATE, FLP_FIM_NENHUM);
    all_in(100, "5C KP QP 5O KO", FLP_OPCAO_CARTA, FLP_DESFECHO_DERROTA, FLP_FIM_SEM_DINHEIRO);
    all_in(100, "5C KP QP 5O KO", FLP_OPCAO_DESISTIR, FLP_DESFECHO_DESISTENCIA, FLP_FIM_SEM_DINHEIRO);
    all_in(FLP_LIMITE_DA_BANCA - 1, "2C AP KE 3C 4C", FLP_OPCAO_MANTER, FLP_DESFECHO_BLACKJACK,
           FLP_FIM_QUEBROU_A_BANCA);
    best_play();
    supplied_cards();
    records();
    return EXIT_SUCCESS;
}
