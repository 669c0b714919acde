/*
 * Calls the whole API in any order, with any arguments that the header allows or promises to refuse.
 * No call may crash or report an internal error, and one that fails may write no output.
 * Bytes choose the calls: a fuzzer's, or with no FUZZING defined, those of a seeded generator.
 */
#include "check.h"

static const uint8_t *script, *script_end;
static unsigned long successes;
static flp_language language;
static bool prints_failures;

static void on_failure(const char *function, flp_status status, const char *detail, void *context) {
    CHECK(strncmp(function, "flp_", 4) == 0 && status != FLP_OK && *detail != '\0');
    if (prints_failures) flp_print_error(function, status, detail, context);
}

static unsigned byte(void) {
    return script < script_end ? *script++ : 1;
}

/* Mostly small, as valid arguments are, and sometimes at the edge of a type or a limit. */
static uint64_t number(void) {
    static const uint64_t EDGES[] = {0, 'P', 100, 101, 256, 257, 10000, 10001, 1000001, 99999999999999,
        INT64_MAX, (uint64_t)INT64_MIN, (uint64_t)INT32_MIN, UINT64_MAX};
    unsigned kind = byte();
    if (kind < 128) return kind % 5;
    return kind < 224 ? byte() % 64 : EDGES[kind % (sizeof EDGES / sizeof *EDGES)];
}

static flp_position position(void) {
    flp_position result;
    result.x = (int32_t)number();
    result.y = (int32_t)number();
    return result;
}

/* Sixteen 32-bit numbers, for an array of anything that is made of them. */
static const void *numbers(void) {
    static union { int32_t each[16]; uint64_t aligned; } array;
    for (int i = 0; i < 16; i++) array.each[i] = (int32_t)number();
    return byte() % 16 ? &array : NULL;
}

static flp_carta card(void) {
    flp_carta result = {(uint8_t)byte()};
    return result;
}

static bool is_odd(void *value, void *context) {
    return ((uintptr_t)value ^ (uintptr_t)context) & 1;
}

/* It is not a total order, which sorting must survive. */
static int compare_badly(const void *a, const void *b, void *context) {
    return (int)(((uintptr_t)a * 2 + (uintptr_t)b + (uintptr_t)context) % 3) - 1;
}

/* Memory for one call, of exactly the size claimed, so that the sanitizer sees any overrun. */
enum { UNWRITTEN = 0xa5 };
static struct { unsigned char *start; size_t size; } outputs[4];
static size_t output_count, capacity, needed, length;
static char *input, saved[4096];

static void *output(size_t size) {
    if (byte() % 16 == 0) return NULL;
    outputs[output_count].size = size;
    return outputs[output_count++].start = memset(malloc(size + !size), UNWRITTEN, size);
}

/* The call's text or array: a likely sample or the last record saved, with a few bytes changed. */
static void prepare_input(void) {
    static const char *const SAMPLES[] = {"%P.o G%", " o%\n.P.\n%G.", "10P", "Rei de Ouros",
        "R$ 12,50", "Zé", "", "\1\2\3", "\4\2\6", saved, saved, saved};
    const char *sample = SAMPLES[byte() % (sizeof SAMPLES / sizeof *SAMPLES)];
    length = strlen(sample);
    input = memcpy(malloc(length + 1), sample, length + 1);
    while (length > 0 && byte() % 4 == 0) {
        size_t place = byte();
        place = (place * 256 + byte()) % length;
        input[place] = (char)byte();
    }
}

static void begin_call(void) {
    output_count = 0;
    capacity = byte() % 4 ? sizeof saved : byte();
    prepare_input();
}

static void end_call(flp_status status) {
    CHECK(status >= FLP_OK && status < FLP_INTERNAL_ERROR);
    successes += status == FLP_OK;
    for (size_t i = 0; i < output_count; i++) {
        const unsigned char *start = outputs[i].start;
        size_t size = outputs[i].size;
        for (size_t at = 0; at < size && status != FLP_OK; at++) CHECK(start[at] == UNWRITTEN);
        if (status == FLP_OK && size == sizeof saved && memcmp(start, "{\n", 2) == 0) {
            strcpy(saved, (const char *)start);
        }
        free(outputs[i].start);
    }
    free(input);
}

/* Two handles of each kind. */
#define KINDS(X) \
    X(flp_autopilot) X(flp_board) X(flp_board_config) X(flp_jogador) \
    X(flp_jogo) X(flp_jogo_config) X(flp_list) X(flp_maze) \
    X(flp_pacman) X(flp_pacman_config) X(flp_controller) X(flp_setup) X(flp_batch)
#define DECLARE(kind) static kind *kind##_pool[2];
#define RELEASE(kind) \
    for (int i = 0; i < 2; i++) kind##_free(kind##_pool[i]), kind##_pool[i] = NULL;
KINDS(DECLARE)
static flp_list_handle elements[4];

/* NULL, the address of a handle, or a handle of a type that few calls take. */
static void *wrong_handle(void) {
    void *const wrong[] = {NULL, NULL, &flp_pacman_pool[0], flp_autopilot_pool[0]};
    return wrong[byte() % 4];
}

#define ANY(kind) (byte() % 16 ? kind##_pool[byte() % 2] : wrong_handle())
#define NEW (byte() % 16 ? made : NULL)
#define NUMBER(type) ((type)number())
#define OUT(type) ((type *)output(sizeof(type)))
#define ROOM(type) (type *)output(capacity * sizeof(type)), capacity
#define BUFFER(type) ROOM(type), byte() % 2 ? &needed : NULL
#define TEXT (byte() % 16 ? input : NULL)
#define FILE_TEXT TEXT, length
#define ARRAY(type) (const type *)TEXT, length
#define NUMBERS(type) ((const type *)numbers())
#define TILES ARRAY(flp_tile), byte() % 2
#define VALUE ((void *)(uintptr_t)(byte() % 4))
#define ELEMENT (byte() % 8 ? elements[byte() % 4] : number())
#define NEW_ELEMENT (byte() % 8 ? &elements[byte() % 4] : NULL)

#define CALL(call) \
    if (which == count++) begin_call(), end_call(call)
/* In `call`, NEW is where the new handle goes. */
#define MAKE(kind, call) \
    do { \
        kind *handle = NULL, **made = &handle; \
        CALL(call); \
        if (handle) { \
            unsigned slot = byte() % 2; \
            kind##_free(kind##_pool[slot]); \
            kind##_pool[slot] = handle; \
        } \
    } while (0)

/* Makes the call of this number, if there is one, and says how many there are. */
static unsigned call(unsigned which) {
    unsigned count = 0;
    CALL(((void)flp_version(), FLP_OK));
    CALL(((void)flp_status_text(NUMBER(int32_t)), FLP_OK));
    CALL(flp_set_language(byte() % 2 ? language : -1));
    CALL((flp_set_error_callback(byte() % 8 ? on_failure : NULL, NULL), FLP_OK));
    CALL(flp_last_error(BUFFER(char)));
    CALL(flp_last_error_place(OUT(size_t), OUT(size_t)));
    MAKE(flp_maze, flp_maze_generate(NUMBER(size_t), NUMBER(size_t), NUMBER(uint64_t), NEW));
    MAKE(flp_maze, flp_maze_parse(FILE_TEXT, NEW));
    MAKE(flp_maze, flp_maze_from_tiles(TILES, NEW));
    CALL(flp_maze_tiles(ANY(flp_maze), BUFFER(flp_tile)));
    CALL(flp_maze_check_tiles(TILES, NUMBER(int32_t), BUFFER(flp_maze_fault)));
    CALL(flp_maze_check_text(FILE_TEXT, NUMBER(int32_t), BUFFER(flp_maze_fault)));
    MAKE(flp_maze, flp_maze_clone(ANY(flp_maze), NEW));
    CALL(flp_maze_text(ANY(flp_maze), BUFFER(char)));
    CALL(flp_maze_size(ANY(flp_maze), OUT(size_t), OUT(size_t)));
    CALL(flp_maze_start(ANY(flp_maze), OUT(flp_position)));
    CALL(flp_maze_monster_starts(ANY(flp_maze), BUFFER(flp_position)));
    CALL(flp_maze_fruit_count(ANY(flp_maze), OUT(size_t)));
    CALL(flp_maze_tile(ANY(flp_maze), position(), OUT(flp_tile)));
    CALL(flp_maze_exits(ANY(flp_maze), position(), OUT(uint32_t)));
    CALL(flp_maze_neighbor(ANY(flp_maze), position(), NUMBER(int32_t), OUT(flp_position)));
    CALL(flp_maze_distance(ANY(flp_maze), position(), position(), OUT(uint32_t)));
    CALL(flp_maze_distances(ANY(flp_maze), position(), BUFFER(uint32_t)));
    CALL(flp_maze_shortest_path(ANY(flp_maze), position(), position(), BUFFER(flp_direction)));
    MAKE(flp_pacman_config, flp_pacman_config_new(NEW));
    MAKE(flp_pacman_config, flp_pacman_config_clone(ANY(flp_pacman_config), NEW));
    CALL(flp_pacman_config_set_difficulty(ANY(flp_pacman_config), NUMBER(int32_t)));
    CALL(flp_pacman_config_set_size(ANY(flp_pacman_config), NUMBER(size_t), NUMBER(size_t)));
    CALL(flp_pacman_config_set_maze(ANY(flp_pacman_config), ANY(flp_maze)));
    CALL(flp_pacman_config_set_monsters(ANY(flp_pacman_config), NUMBER(size_t)));
    CALL(flp_pacman_config_set_monster_speed(ANY(flp_pacman_config), NUMBER(uint32_t)));
    CALL(flp_pacman_config_set_fruit_points(ANY(flp_pacman_config), NUMBER(uint32_t)));
    CALL(flp_pacman_config_set_phase_bonus(ANY(flp_pacman_config), NUMBER(uint32_t)));
    CALL(flp_pacman_config_size(ANY(flp_pacman_config), OUT(size_t), OUT(size_t)));
    MAKE(flp_maze, flp_pacman_config_maze(ANY(flp_pacman_config), NEW));
    CALL(flp_pacman_config_monsters(ANY(flp_pacman_config), OUT(size_t)));
    CALL(flp_pacman_config_monster_speed(ANY(flp_pacman_config), OUT(uint32_t)));
    CALL(flp_pacman_config_fruit_points(ANY(flp_pacman_config), OUT(uint32_t)));
    CALL(flp_pacman_config_phase_bonus(ANY(flp_pacman_config), OUT(uint32_t)));
    MAKE(flp_pacman, flp_pacman_new(ANY(flp_pacman_config), NUMBER(uint64_t), NEW));
    MAKE(flp_pacman, flp_pacman_clone(ANY(flp_pacman), NEW));
    CALL(flp_pacman_copy_from(ANY(flp_pacman), ANY(flp_pacman)));
    CALL(flp_pacman_step(ANY(flp_pacman), NUMBER(int32_t), OUT(uint32_t)));
    CALL(flp_pacman_reseed(ANY(flp_pacman), NUMBER(uint64_t)));
    CALL(flp_pacman_size(ANY(flp_pacman), OUT(size_t), OUT(size_t)));
    CALL(flp_pacman_board(ANY(flp_pacman), BUFFER(flp_tile)));
    CALL(flp_pacman_tile(ANY(flp_pacman), position(), OUT(flp_tile)));
    CALL(flp_pacman_is_over(ANY(flp_pacman), OUT(bool)));
    CALL(flp_pacman_score(ANY(flp_pacman), OUT(uint64_t)));
    CALL(flp_pacman_steps(ANY(flp_pacman), OUT(uint64_t)));
    CALL(flp_pacman_phase(ANY(flp_pacman), OUT(uint32_t)));
    CALL(flp_pacman_fruit_left(ANY(flp_pacman), OUT(size_t)));
    CALL(flp_pacman_position(ANY(flp_pacman), OUT(flp_position)));
    CALL(flp_pacman_heading(ANY(flp_pacman), OUT(flp_direction)));
    CALL(flp_pacman_wanted(ANY(flp_pacman), OUT(flp_direction)));
    CALL(flp_pacman_invincible_steps(ANY(flp_pacman), OUT(uint32_t)));
    MAKE(flp_maze, flp_pacman_maze(ANY(flp_pacman), NEW));
    MAKE(flp_pacman_config, flp_pacman_get_config(ANY(flp_pacman), NEW));
    CALL(flp_pacman_monster_count(ANY(flp_pacman), OUT(size_t)));
    CALL(flp_pacman_monster_position(ANY(flp_pacman), NUMBER(size_t), OUT(flp_position)));
    CALL(flp_pacman_monster_heading(ANY(flp_pacman), NUMBER(size_t), OUT(flp_direction)));
    CALL(flp_pacman_monster_character(ANY(flp_pacman), NUMBER(size_t), OUT(flp_character)));
    CALL(flp_pacman_monster_harmless_steps(ANY(flp_pacman), NUMBER(size_t), OUT(uint32_t)));
    CALL(flp_pacman_monster_speed(ANY(flp_pacman), OUT(uint32_t)));
    CALL(flp_pacman_monster_moves_within(ANY(flp_pacman), NUMBER(uint32_t), OUT(uint32_t)));
    MAKE(flp_pacman, flp_pacman_new_recorded(ANY(flp_pacman_config), NUMBER(uint64_t), NEW));
    CALL(flp_pacman_save(ANY(flp_pacman), BUFFER(char)));
    MAKE(flp_pacman, flp_pacman_load(FILE_TEXT, NEW));
    MAKE(flp_pacman, flp_pacman_from_view(FILE_TEXT, NEW));
    CALL(flp_pacman_seed(ANY(flp_pacman), OUT(uint64_t)));
    CALL(flp_pacman_action_count(ANY(flp_pacman), OUT(size_t)));
    CALL(flp_pacman_action(ANY(flp_pacman), NUMBER(size_t), OUT(flp_pacman_action_kind),
        OUT(uint64_t)));
    MAKE(flp_pacman, flp_pacman_load_limited(FILE_TEXT, NUMBER(uint64_t), NEW));
    CALL(flp_pacman_config_set_lives(ANY(flp_pacman_config), NUMBER(uint32_t)));
    CALL(flp_pacman_config_set_invincible_duration(ANY(flp_pacman_config), NUMBER(uint32_t)));
    CALL(flp_pacman_config_invincible_duration(ANY(flp_pacman_config), OUT(uint32_t)));
    CALL(flp_pacman_config_set_harmless_duration(ANY(flp_pacman_config), NUMBER(uint32_t)));
    CALL(flp_pacman_config_harmless_duration(ANY(flp_pacman_config), OUT(uint32_t)));
    CALL(flp_pacman_config_lives(ANY(flp_pacman_config), OUT(uint32_t)));
    CALL(flp_pacman_frame(ANY(flp_pacman), OUT(flp_frame), ROOM(flp_monster)));
    MAKE(flp_controller, flp_controller_new(NEW));
    MAKE(flp_controller, flp_controller_new_unattended(NEW));
    MAKE(flp_controller, flp_controller_clone(ANY(flp_controller), NEW));
    CALL(flp_controller_mode(ANY(flp_controller), OUT(flp_mode)));
    CALL(flp_controller_steer(ANY(flp_controller), NUMBER(int32_t)));
    CALL(flp_controller_toggle_pause(ANY(flp_controller)));
    CALL(flp_controller_reset(ANY(flp_controller)));
    CALL(flp_controller_pause(ANY(flp_controller)));
    CALL(flp_controller_step(ANY(flp_controller), ANY(flp_pacman), OUT(uint32_t)));
    CALL(flp_controller_beat(ANY(flp_controller), ANY(flp_pacman), NUMBER(int32_t), OUT(uint32_t)));
    CALL(flp_controller_timing(ANY(flp_controller), OUT(flp_timing)));
    MAKE(flp_pacman, flp_pacman_capture(ANY(flp_pacman), NEW));
    CALL(flp_pacman_reset(ANY(flp_pacman), NUMBER(uint64_t)));
    CALL(flp_pacman_nearest_fruit(ANY(flp_pacman), OUT(flp_position)));
    CALL(flp_pacman_lives(ANY(flp_pacman), OUT(uint32_t)));
    CALL(flp_pacman_planes(ANY(flp_pacman), BUFFER(uint8_t)));
    CALL(flp_pacman_window(ANY(flp_pacman), NUMBER(uint8_t), BUFFER(flp_tile)));
    CALL(flp_pacman_same_state(ANY(flp_pacman), ANY(flp_pacman), OUT(bool)));
    CALL(flp_pacman_state_hash(ANY(flp_pacman), OUT(uint64_t)));
    CALL(flp_pacman_begin_step(ANY(flp_pacman), NUMBER(int32_t), OUT(uint32_t)));
    CALL(flp_pacman_is_mid_step(ANY(flp_pacman), OUT(bool)));
    CALL(flp_pacman_monster_moves(ANY(flp_pacman), NUMBER(size_t), BUFFER(flp_monster_move)));
    CALL(flp_pacman_finish_step(ANY(flp_pacman), NUMBERS(int32_t), byte() % 5, OUT(uint32_t)));
    MAKE(flp_setup, flp_setup_new(ANY(flp_maze), NEW));
    MAKE(flp_setup, flp_pacman_get_setup(ANY(flp_pacman), NEW));
    MAKE(flp_setup, flp_setup_clone(ANY(flp_setup), NEW));
    MAKE(flp_maze, flp_setup_maze(ANY(flp_setup), NEW));
    CALL(flp_setup_get(ANY(flp_setup), NUMBER(int32_t), OUT(uint64_t)));
    CALL(flp_setup_set(ANY(flp_setup), byte() % 10, NUMBER(uint64_t)));
    CALL(flp_setup_pacman(ANY(flp_setup), OUT(flp_position), OUT(flp_direction),
        OUT(flp_direction)));
    CALL(flp_setup_set_pacman(ANY(flp_setup), position(), NUMBER(int32_t), NUMBER(int32_t)));
    CALL(flp_setup_fruit(ANY(flp_setup), BUFFER(flp_position)));
    CALL(flp_setup_set_fruit(ANY(flp_setup), NUMBERS(flp_position), byte() % 3));
    CALL(flp_setup_monsters(ANY(flp_setup), BUFFER(flp_monster_setup)));
    CALL(flp_setup_set_monsters(ANY(flp_setup), NUMBERS(flp_monster_setup), byte() % 3));
    CALL(flp_pacman_config_set_setup(ANY(flp_pacman_config), ANY(flp_setup)));
    MAKE(flp_setup, flp_pacman_config_setup(ANY(flp_pacman_config), NEW));
    MAKE(flp_batch, flp_batch_new(ANY(flp_pacman_config), byte() % 3, NUMBER(uint64_t), NEW));
    MAKE(flp_batch, flp_batch_clone(ANY(flp_batch), NEW));
    CALL(flp_batch_set_max_steps(ANY(flp_batch), NUMBER(uint64_t)));
    CALL(flp_batch_set_max_phases(ANY(flp_batch), NUMBER(uint32_t)));
    CALL(flp_batch_set_auto_restart(ANY(flp_batch), byte() % 2));
    CALL(flp_batch_set_threads(ANY(flp_batch), byte() % 3));
    CALL(flp_batch_step(ANY(flp_batch), NUMBERS(int32_t), 2, output(2 * sizeof(flp_batch_outcome))));
    CALL(flp_batch_reset(ANY(flp_batch), NUMBER(uint64_t)));
    CALL(flp_batch_restart(ANY(flp_batch), NUMBER(size_t), NUMBERS(uint64_t)));
    CALL(flp_batch_len(ANY(flp_batch), OUT(size_t)));
    CALL(flp_batch_boards(ANY(flp_batch), OUT(const flp_tile *), OUT(size_t)));
    CALL(flp_batch_set_observation(ANY(flp_batch), NUMBER(int32_t)));
    CALL(flp_batch_observations(ANY(flp_batch), OUT(const uint8_t *), OUT(size_t)));
    CALL(flp_batch_set_levels(ANY(flp_batch), NUMBERS(uint64_t), byte() % 2));
    CALL(flp_batch_level(ANY(flp_batch), NUMBER(size_t), OUT(uint64_t)));
    CALL(flp_pacman_observation(ANY(flp_pacman), NUMBER(int32_t), BUFFER(uint8_t)));
    CALL(flp_pacman_config_set_maze_seed(ANY(flp_pacman_config), NUMBERS(uint64_t)));
    CALL(flp_pacman_config_maze_seed(ANY(flp_pacman_config), OUT(uint64_t)));
    CALL(flp_batch_planes(ANY(flp_batch), BUFFER(uint8_t)));
    CALL(flp_batch_windows(ANY(flp_batch), NUMBER(uint8_t), BUFFER(flp_tile)));
    CALL(flp_batch_seed(ANY(flp_batch), NUMBER(size_t), OUT(uint64_t)));
    MAKE(flp_pacman, flp_batch_game(ANY(flp_batch), NUMBER(size_t), NEW));
    MAKE(flp_autopilot, flp_autopilot_new(NEW));
    MAKE(flp_autopilot, flp_autopilot_clone(ANY(flp_autopilot), NEW));
    CALL(flp_autopilot_choose(ANY(flp_autopilot), ANY(flp_pacman), OUT(flp_direction)));
    CALL(((void)flp_carta_new(NUMBER(char), NUMBER(int32_t)), FLP_OK));
    CALL(flp_carta_try_new(NUMBER(int32_t), NUMBER(int32_t), OUT(flp_carta)));
    CALL(flp_carta_parse(TEXT, OUT(flp_carta)));
    CALL(flp_carta_naipe(card(), OUT(flp_naipe)));
    CALL(flp_carta_numero(card(), OUT(int32_t)));
    CALL(flp_carta_pontos(card(), OUT(uint8_t)));
    CALL(flp_carta_preta(card(), OUT(bool)));
    CALL(flp_carta_simbolo(card(), BUFFER(char)));
    CALL(flp_carta_nome(card(), BUFFER(char)));
    CALL(flp_carta_nome_por_extenso(card(), BUFFER(char)));
    CALL(flp_dinheiro_parse(TEXT, OUT(flp_dinheiro)));
    CALL(flp_dinheiro_text(NUMBER(flp_dinheiro), BUFFER(char)));
    MAKE(flp_jogador, flp_jogador_new(TEXT, NUMBER(flp_dinheiro), NEW));
    MAKE(flp_jogador, flp_jogador_clone(ANY(flp_jogador), NEW));
    CALL(flp_jogador_nome(ANY(flp_jogador), BUFFER(char)));
    CALL(flp_jogador_deposito(ANY(flp_jogador), OUT(flp_dinheiro)));
    CALL(flp_jogador_saldo(ANY(flp_jogador), OUT(flp_dinheiro)));
    CALL(flp_jogador_resultado(ANY(flp_jogador), OUT(flp_dinheiro)));
    CALL(flp_jogador_vitorias(ANY(flp_jogador), OUT(uint64_t)));
    CALL(flp_jogador_derrotas(ANY(flp_jogador), OUT(uint64_t)));
    CALL(flp_jogador_empates(ANY(flp_jogador), OUT(uint64_t)));
    CALL(flp_jogador_partidas(ANY(flp_jogador), OUT(uint64_t)));
    CALL(flp_jogador_aproveitamento(ANY(flp_jogador), OUT(double)));
    CALL(flp_jogador_informar_vitoria(ANY(flp_jogador), NUMBER(flp_dinheiro)));
    CALL(flp_jogador_informar_derrota(ANY(flp_jogador), NUMBER(flp_dinheiro)));
    CALL(flp_jogador_informar_empate(ANY(flp_jogador)));
    MAKE(flp_jogo_config, flp_jogo_config_new(NEW));
    MAKE(flp_jogo_config, flp_jogo_config_clone(ANY(flp_jogo_config), NEW));
    CALL(flp_jogo_config_set_nome(ANY(flp_jogo_config), TEXT));
    CALL(flp_jogo_config_set_deposito(ANY(flp_jogo_config), NUMBER(flp_dinheiro)));
    CALL(flp_jogo_config_set_distribuicao(ANY(flp_jogo_config), NUMBER(int32_t)));
    CALL(flp_jogo_config_set_pilha(ANY(flp_jogo_config), ARRAY(flp_carta)));
    CALL(flp_jogo_config_nome(ANY(flp_jogo_config), BUFFER(char)));
    CALL(flp_jogo_config_deposito(ANY(flp_jogo_config), OUT(flp_dinheiro)));
    CALL(flp_jogo_config_distribuicao(ANY(flp_jogo_config), OUT(flp_distribuicao)));
    CALL(flp_jogo_config_tamanho_da_pilha(ANY(flp_jogo_config), OUT(size_t)));
    CALL(flp_mao_new(ARRAY(flp_carta), OUT(flp_mao)));
    MAKE(flp_jogo, flp_jogo_new(ANY(flp_jogo_config), NUMBER(uint64_t), NEW));
    MAKE(flp_jogo, flp_jogo_clone(ANY(flp_jogo), NEW));
    CALL(flp_jogo_apostar(ANY(flp_jogo), NUMBER(flp_dinheiro), OUT(flp_partida)));
    CALL(flp_jogo_escolher(ANY(flp_jogo), NUMBER(int32_t), OUT(flp_partida)));
    CALL(flp_jogo_copy_from(ANY(flp_jogo), ANY(flp_jogo)));
    CALL(flp_jogo_cartas_possiveis(ANY(flp_jogo), BUFFER(flp_carta)));
    CALL(flp_jogo_apostar_com(ANY(flp_jogo), NUMBER(flp_dinheiro), ARRAY(flp_carta),
        OUT(flp_partida)));
    CALL(flp_jogo_escolher_com(ANY(flp_jogo), NUMBER(int32_t), ARRAY(flp_carta), OUT(flp_partida)));
    CALL(flp_jogo_sair(ANY(flp_jogo)));
    CALL(flp_jogo_reseed(ANY(flp_jogo), NUMBER(uint64_t)));
    MAKE(flp_jogo_config, flp_jogo_get_config(ANY(flp_jogo), NEW));
    MAKE(flp_jogador, flp_jogo_jogador(ANY(flp_jogo), NEW));
    CALL(flp_jogo_saldo(ANY(flp_jogo), OUT(flp_dinheiro)));
    CALL(flp_jogo_mesa(ANY(flp_jogo), OUT(flp_mesa)));
    CALL(flp_jogador_resumo(ANY(flp_jogador), OUT(flp_resumo)));
    CALL(flp_jogo_partida(ANY(flp_jogo), OUT(flp_partida)));
    CALL(flp_jogo_em_partida(ANY(flp_jogo), OUT(bool)));
    CALL(flp_jogo_fim(ANY(flp_jogo), OUT(flp_fim)));
    CALL(flp_jogo_is_over(ANY(flp_jogo), OUT(bool)));
    CALL(flp_jogo_melhor_opcao(ANY(flp_jogo), OUT(flp_opcao)));
    CALL(flp_jogo_previsao(ANY(flp_jogo), NUMBER(int32_t), OUT(flp_previsao)));
    MAKE(flp_jogo, flp_jogo_new_recorded(ANY(flp_jogo_config), NUMBER(uint64_t), NEW));
    MAKE(flp_jogo, flp_jogo_load(FILE_TEXT, NEW));
    CALL(flp_jogo_save(ANY(flp_jogo), BUFFER(char)));
    CALL(flp_jogo_seed(ANY(flp_jogo), OUT(uint64_t)));
    CALL(flp_jogo_action_count(ANY(flp_jogo), OUT(size_t)));
    CALL(flp_jogo_action(ANY(flp_jogo), NUMBER(size_t), OUT(flp_jogo_action_kind), OUT(uint64_t)));
    MAKE(flp_list, flp_list_new(NULL, NEW));
    CALL(flp_list_len(ANY(flp_list), OUT(size_t)));
    CALL(flp_list_walk_next(&(flp_list_walk){ANY(flp_list), NULL, byte() % 2, byte(), byte(), false}));
    CALL(flp_list_capacity(ANY(flp_list), OUT(size_t)));
    CALL(flp_list_reserve(ANY(flp_list), NUMBER(size_t)));
    CALL(flp_list_push_front(ANY(flp_list), VALUE, NEW_ELEMENT));
    CALL(flp_list_push_back(ANY(flp_list), VALUE, NEW_ELEMENT));
    CALL(flp_list_pop_front(ANY(flp_list), OUT(void *)));
    CALL(flp_list_pop_back(ANY(flp_list), OUT(void *)));
    CALL(flp_list_front(ANY(flp_list), NEW_ELEMENT));
    CALL(flp_list_back(ANY(flp_list), NEW_ELEMENT));
    CALL(flp_list_get(ANY(flp_list), ELEMENT, OUT(void *)));
    CALL(flp_list_replace(ANY(flp_list), ELEMENT, VALUE, OUT(void *)));
    CALL(flp_list_next(ANY(flp_list), ELEMENT, NEW_ELEMENT));
    CALL(flp_list_prev(ANY(flp_list), ELEMENT, NEW_ELEMENT));
    CALL(flp_list_insert_after(ANY(flp_list), ELEMENT, VALUE, NEW_ELEMENT));
    CALL(flp_list_insert_before(ANY(flp_list), ELEMENT, VALUE, NEW_ELEMENT));
    CALL(flp_list_remove(ANY(flp_list), ELEMENT, OUT(void *)));
    CALL(flp_list_discard(ANY(flp_list), ELEMENT));
    CALL(flp_list_move_after(ANY(flp_list), ELEMENT, ELEMENT));
    CALL(flp_list_move_before(ANY(flp_list), ELEMENT, ELEMENT));
    CALL(flp_list_make_front(ANY(flp_list), ELEMENT));
    CALL(flp_list_rotate_left(ANY(flp_list), NUMBER(size_t)));
    CALL(flp_list_rotate_right(ANY(flp_list), NUMBER(size_t)));
    CALL(flp_list_index_of(ANY(flp_list), ELEMENT, OUT(size_t)));
    CALL(flp_list_handle_at(ANY(flp_list), NUMBER(size_t), NEW_ELEMENT));
    CALL(flp_list_find(ANY(flp_list), VALUE, NEW_ELEMENT));
    CALL(flp_list_values(ANY(flp_list), BUFFER(void *)));
    CALL(flp_list_handles(ANY(flp_list), BUFFER(flp_list_handle)));
    CALL(flp_list_retain(ANY(flp_list), byte() % 8 ? is_odd : NULL, VALUE));
    CALL(flp_list_append(ANY(flp_list), ANY(flp_list)));
    CALL(flp_list_clear(ANY(flp_list)));
    CALL(flp_list_shrink_to_fit(ANY(flp_list)));
    CALL(flp_list_move_to_front(ANY(flp_list), ELEMENT));
    CALL(flp_list_move_to_back(ANY(flp_list), ELEMENT));
    CALL(flp_list_move_range_after(ANY(flp_list), ELEMENT, ELEMENT, ELEMENT));
    CALL(flp_list_move_range_before(ANY(flp_list), ELEMENT, ELEMENT, ELEMENT));
    CALL(flp_list_swap(ANY(flp_list), ELEMENT, ELEMENT));
    CALL(flp_list_reverse(ANY(flp_list)));
    CALL(flp_list_sort(ANY(flp_list), byte() % 8 ? compare_badly : NULL, VALUE));
    CALL(flp_list_find_by(ANY(flp_list), VALUE, byte() % 8 ? compare_badly : NULL, VALUE,
        NEW_ELEMENT));
    CALL(flp_list_advance(ANY(flp_list), ELEMENT, NUMBER(ptrdiff_t), NEW_ELEMENT));
    CALL(flp_list_extend(ANY(flp_list), (void *const *)TEXT, length / sizeof(void *)));
    CALL(flp_list_drain(ANY(flp_list), NUMBER(size_t), 2, (void **)output(2 * sizeof(void *))));
    CALL(flp_list_splice_after(ANY(flp_list), ELEMENT, ANY(flp_list)));
    CALL(flp_list_splice_before(ANY(flp_list), ELEMENT, ANY(flp_list)));
    MAKE(flp_list, flp_list_split_off(ANY(flp_list), NUMBER(size_t), NEW));
    MAKE(flp_list, flp_list_split_after(ANY(flp_list), ELEMENT, NEW));
    MAKE(flp_list, flp_list_split_before(ANY(flp_list), ELEMENT, NEW));
    MAKE(flp_list, flp_list_extract_if(ANY(flp_list), byte() % 8 ? is_odd : NULL, VALUE, NEW));
    MAKE(flp_board_config, flp_board_config_new(NEW));
    MAKE(flp_board_config, flp_board_config_clone(ANY(flp_board_config), NEW));
    CALL(flp_board_config_set_squares(ANY(flp_board_config), NUMBER(size_t)));
    CALL(flp_board_config_set_players(ANY(flp_board_config), NUMBER(size_t)));
    CALL(flp_board_config_set_rounds(ANY(flp_board_config), NUMBER(uint32_t)));
    CALL(flp_board_config_set_dice(ANY(flp_board_config), ARRAY(uint8_t)));
    CALL(flp_board_config_squares(ANY(flp_board_config), OUT(size_t)));
    CALL(flp_board_config_players(ANY(flp_board_config), OUT(size_t)));
    CALL(flp_board_config_rounds(ANY(flp_board_config), OUT(uint32_t)));
    CALL(flp_board_config_dice_count(ANY(flp_board_config), OUT(size_t)));
    MAKE(flp_board, flp_board_new(ANY(flp_board_config), NUMBER(uint64_t), NEW));
    MAKE(flp_board, flp_board_new_recorded(ANY(flp_board_config), NUMBER(uint64_t), NEW));
    MAKE(flp_board, flp_board_load(FILE_TEXT, NEW));
    MAKE(flp_board, flp_board_clone(ANY(flp_board), NEW));
    CALL(flp_board_roll(ANY(flp_board), OUT(uint8_t)));
    CALL(flp_board_copy_from(ANY(flp_board), ANY(flp_board)));
    CALL(flp_board_roll_as(ANY(flp_board), NUMBER(uint8_t)));
    CALL(flp_board_move(ANY(flp_board), NUMBER(int32_t), OUT(flp_board_report)));
    CALL(flp_board_preview(ANY(flp_board), NUMBER(int32_t), OUT(flp_board_landing)));
    CALL(flp_board_choose_direction(ANY(flp_board), OUT(flp_board_direction)));
    CALL(flp_board_reseed(ANY(flp_board), NUMBER(uint64_t)));
    CALL(flp_board_save(ANY(flp_board), BUFFER(char)));
    CALL(flp_board_seed(ANY(flp_board), OUT(uint64_t)));
    CALL(flp_board_action_count(ANY(flp_board), OUT(size_t)));
    CALL(flp_board_action(ANY(flp_board), NUMBER(size_t), OUT(flp_board_action_kind),
        OUT(uint64_t)));
    MAKE(flp_board_config, flp_board_get_config(ANY(flp_board), NEW));
    CALL(flp_board_len(ANY(flp_board), OUT(size_t)));
    CALL(flp_board_free_square_count(ANY(flp_board), OUT(size_t)));
    CALL(flp_board_squares(ANY(flp_board), BUFFER(flp_board_square)));
    CALL(flp_board_square_near(ANY(flp_board), NUMBER(size_t), NUMBER(int32_t),
        OUT(flp_board_square)));
    CALL(flp_board_piece(ANY(flp_board), NUMBER(size_t), OUT(size_t)));
    CALL(flp_board_sits_out(ANY(flp_board), NUMBER(size_t), OUT(bool)));
    CALL(flp_board_current_player(ANY(flp_board), OUT(size_t)));
    CALL(flp_board_die(ANY(flp_board), OUT(uint8_t)));
    CALL(flp_board_round(ANY(flp_board), OUT(uint32_t)));
    CALL(flp_board_standings(ANY(flp_board), BUFFER(flp_board_standing)));
    CALL(flp_board_is_over(ANY(flp_board), OUT(bool)));
    CALL(flp_board_get_outcome(ANY(flp_board), OUT(flp_board_outcome)));
    CALL(flp_record_check(FILE_TEXT, OUT(flp_record_kind)));
    CALL(flp_record_is_record(FILE_TEXT, OUT(bool)));
    return count;
}

void random_calls(const uint8_t *bytes, size_t size) {
    unsigned count = call((unsigned)-1);
    script = bytes;
    script_end = bytes + size;
    while (script < script_end) {
        unsigned high = byte();
        call((high * 256 + byte()) % count);
    }
    KINDS(RELEASE)
    memset(elements, 0, sizeof elements);
    saved[0] = '\0';
}

#ifndef FUZZING
/* With the number of an flp_language as its argument, it prints its failures in that language. */
int main(int argc, char **argv) {
    static uint8_t bytes[40000];
    uint64_t state = 21;
    prints_failures = argc > 1;
    language = prints_failures ? (flp_language)atoi(argv[1]) : FLP_LANGUAGE_ENGLISH;
    OK(flp_set_language(language));
    for (int run = 0; run < 20; run++) {
        for (size_t i = 0; i < sizeof bytes; i++) {
            state = state * 6364136223846793005u + 1;
            bytes[i] = (uint8_t)(state >> 56);
        }
        random_calls(bytes, sizeof bytes);
    }
    printf("%lu\n", successes);
    return 0;
}
#endif
