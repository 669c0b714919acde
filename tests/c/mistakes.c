/* The usual mistakes, the error callback, and the language in which they are told. */
#include "check.h"

static bool detail_is(const char *portuguese, const char *english, flp_language language) {
    return last_error_has(language == FLP_LANGUAGE_PORTUGUESE ? portuguese : english);
}

/* Only the callback is told of centavos, so that a casino can show the last error to its player. */
static bool hints_at(const char *amount) {
    return strstr(failed_detail, "centavos") && strstr(failed_detail, amount) && !last_error_has("centavos");
}

static void amounts_in_reais(flp_language language) {
    flp_jogo_config *config;
    flp_jogo *jogo;
    flp_jogador *jogador;
    OK(flp_jogo_config_new(&config));
    OK(flp_jogo_new(config, 1, &jogo));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogo_apostar(jogo, 10, NULL));
    CHECK(detail_is("aposta mínima", "smallest bet", language));
    CHECK(hints_at(language == FLP_LANGUAGE_PORTUGUESE ? "10 é R$ 0,10" : "10 is R$ 0,10"));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogo_apostar_com(jogo, 20, NULL, 0, NULL));
    CHECK(hints_at("R$ 0,20"));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogo_config_set_deposito(config, 50));
    CHECK(hints_at("R$ 0,50"));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogador_new("Ana", 60, &jogador));
    CHECK(hints_at("R$ 0,60"));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogador_new("", 6000, &jogador));
    CHECK(!strstr(failed_detail, "centavos"));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogo_apostar(jogo, 50000, NULL));
    CHECK(detail_is("maior que o saldo, de R$ 200,00", "above the balance of R$ 200,00", language));
    CHECK(!strstr(failed_detail, "centavos"));
    flp_jogo_free(jogo);
    flp_jogo_config_free(config);
}

static void wrong_list_handles(flp_language language) {
    flp_list *first, *second;
    flp_list_handle handle;
    void *value;
    OK(flp_list_new(NULL, &first));
    OK(flp_list_new(NULL, &second));
    OK(flp_list_push_back(first, "a", &handle));
    OK(flp_list_push_back(second, "b", NULL));
    FAILS(FLP_STALE_HANDLE, flp_list_remove(second, handle, &value));
    CHECK(detail_is("de outra lista", "from another list", language));
    for (flp_list_handle index = 0; index < 3; index++) {
        FAILS(FLP_STALE_HANDLE, flp_list_get(second, index, &value));
        CHECK(last_error_has("flp_list_handle_at") && detail_is("índice", "index", language));
    }
    GIVES(flp_list_len, second, size_t, 1);
    flp_list_free(first);
    flp_list_free(second);
}

static void wrong_types(flp_language language) {
    flp_pacman_config *config;
    flp_pacman *game;
    uint64_t steps;
    OK(flp_pacman_config_new(&config));
    OK(flp_pacman_new(config, 1, &game));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_step((void *)&game, FLP_DIRECTION_UP, NULL));
    CHECK(last_error_has("`game`") && detail_is("& sobrando", "extra &", language));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_steps((void *)config, &steps));
    CHECK(last_error_has("flp_pacman;"));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_copy_from(game, (void *)config));
    CHECK(last_error_has("`source`"));
    FAILS(FLP_INVALID_ARGUMENT, flp_jogo_config_set_deposito((void *)config, 500));
    FAILS(FLP_NULL_POINTER, flp_pacman_steps(game, NULL));
    CHECK(detail_is("endereço de uma variável", "address of a variable", language));

    flp_pacman_free((void *)&game);
    CHECK(strcmp(failed_function, "flp_pacman_free") == 0);
    flp_maze_free((void *)game);
    CHECK(strcmp(failed_function, "flp_maze_free") == 0);
    GIVES(flp_pacman_steps, game, uint64_t, 0);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

static void playing_again(void) {
    flp_pacman_config *config;
    flp_pacman *game;
    flp_controller *person, *bot;
    uint32_t events = 0;
    OK(flp_pacman_config_new(&config));
    OK(flp_pacman_new(config, 1, &game));
    OK(flp_controller_new(&person));
    OK(flp_controller_new_unattended(&bot));
    OK(flp_controller_steer(person, FLP_DIRECTION_LEFT));
    while (!(events & FLP_EVENT_CAUGHT)) OK(flp_controller_step(person, game, &events));
    OK(flp_controller_step(bot, game, NULL));
    OK(flp_pacman_reset(game, 2));
    GIVES(flp_controller_mode, person, flp_mode, FLP_MODE_OVER);
    GIVES(flp_controller_mode, bot, flp_mode, FLP_MODE_OVER);

    NO_NULL(flp_controller_reset(NULL));
    OK(flp_controller_reset(person));
    OK(flp_controller_reset(bot));
    GIVES(flp_controller_mode, person, flp_mode, FLP_MODE_READY);
    OK(flp_controller_steer(person, FLP_DIRECTION_LEFT));
    OK(flp_controller_step(person, game, NULL));
    OK(flp_controller_step(bot, game, NULL));
    GIVES(flp_pacman_steps, game, uint64_t, 2);
    flp_controller_free(person);
    flp_controller_free(bot);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

/* It fails itself, which must neither call it again nor change the last error. */
static void count_and_fail(const char *function, flp_status status, const char *detail, void *calls) {
    ++*(int *)calls;
    CHECK(strcmp(function, "flp_list_reserve") == 0 && status == FLP_NULL_POINTER);
    CHECK(strcmp(detail, "`list` is NULL") == 0 && last_error_has(detail));
    CHECK(flp_controller_pause(NULL) == FLP_NULL_POINTER && last_error_has("controller"));
}

static void the_callback(void) {
    int calls = 0;
    flp_set_error_callback(count_and_fail, &calls);
    OK(flp_set_language(FLP_LANGUAGE_ENGLISH));
    CHECK(calls == 0);
    CHECK(flp_list_reserve(NULL, 1) == FLP_NULL_POINTER && calls == 1 && last_error_has("`list`"));
    CHECK(flp_list_reserve(NULL, 1) == FLP_NULL_POINTER && calls == 2);
    flp_set_error_callback(NULL, NULL);
    CHECK(flp_list_reserve(NULL, 1) == FLP_NULL_POINTER && calls == 2);
    flp_print_error(NULL, (flp_status)-5, NULL, NULL);
}

static void statuses_and_faults(void) {
    /* Between them they have every fault that text can have, at places with long numbers. */
    static char tall[3000], wide[300], digits[] = "%1.2%", blank[] = "   \nP. \n%%%";
    const char *mazes[] = {tall, wide, digits, blank, "", "P?P%.\n%%\n%%%%%%%\n%%%%%", "P"};
    static flp_maze_fault english[600], portuguese[600];
    for (int i = 0; i < 300; i++) strcat(tall, i == 250 ? "\xf4\x8f\xbf\xbf.\n" : "%.\n");
    memset(wide, '.', sizeof wide - 1);

    for (size_t i = 0; i < sizeof mazes / sizeof *mazes; i++) {
        size_t count, length = strlen(mazes[i]);
        OK(flp_set_language(FLP_LANGUAGE_ENGLISH));
        OK(flp_maze_check_text(mazes[i], length, FLP_MAZE_ASSIGNMENT, english, 600, &count));
        OK(flp_set_language(FLP_LANGUAGE_PORTUGUESE));
        OK(flp_maze_check_text(mazes[i], length, FLP_MAZE_ASSIGNMENT, portuguese, 600, NULL));
        CHECK(count > 0);
        while (count-- > 0) {
            CHECK(strcmp(english[count].message, portuguese[count].message) != 0);
            CHECK(strlen(portuguese[count].message) < FLP_MAZE_FAULT_MESSAGE_SIZE - 4);
        }
    }
    for (int status = -1; status <= FLP_INTERNAL_ERROR; status++) {
        const char *text = flp_status_text(status);
        OK(flp_set_language(FLP_LANGUAGE_ENGLISH));
        CHECK(strcmp(text, flp_status_text(status)) != 0);
        OK(flp_set_language(FLP_LANGUAGE_PORTUGUESE));
    }
    FAILS(FLP_INVALID_ARGUMENT, flp_set_language(2));
    CHECK(last_error_has("2 não é um flp_language"));
    CHECK(strcmp(flp_status_text(FLP_OK), "sucesso") == 0);
}

int main(void) {
    CHECK(strcmp(flp_status_text(FLP_OK), "success") == 0);
    for (int i = 0; i < 2; i++) {
        flp_language language = i == 0 ? FLP_LANGUAGE_ENGLISH : FLP_LANGUAGE_PORTUGUESE;
        OK(flp_set_language(language));
        amounts_in_reais(language);
        wrong_list_handles(language);
        wrong_types(language);
    }
    playing_again();
    statuses_and_faults();
    the_callback();
    return 0;
}
