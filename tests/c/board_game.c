/* Every flp_board_ function, used rightly and wrongly. It ends by printing a game's record. */
#include "check.h"

static flp_board *recorded(size_t squares, size_t players, uint32_t rounds, const char *digits,
                           uint64_t seed) {
    flp_board_config *config;
    flp_board *game;
    uint8_t dice[32] = {0};
    for (size_t i = 0; digits[i]; i++) dice[i] = (uint8_t)(digits[i] - '0');
    OK(flp_board_config_new(&config));
    OK(flp_board_config_set_squares(config, squares));
    OK(flp_board_config_set_players(config, players));
    OK(flp_board_config_set_rounds(config, rounds));
    OK(flp_board_config_set_dice(config, dice, strlen(digits)));
    OK(flp_board_new_recorded(config, seed, &game));
    flp_board_config_free(config);
    return game;
}

/* Plays 'h' clockwise and 'a' anticlockwise, and gives the last report. */
static flp_board_report play(flp_board *game, const char *moves) {
    flp_board_report report;
    for (; *moves; moves++) {
        flp_board_direction way = *moves == 'h' ? FLP_BOARD_CLOCKWISE : FLP_BOARD_ANTICLOCKWISE;
        flp_board_landing foreseen;
        size_t player;
        uint8_t die;
        OK(flp_board_current_player(game, &player));
        OK(flp_board_roll(game, &die));
        GIVES(flp_board_die, game, uint8_t, die);
        OK(flp_board_preview(game, way, &foreseen));
        OK(flp_board_move(game, way, &report));
        CHECK(report.player == player && report.die == die && report.direction == way);
        CHECK(report.landing.square == foreseen.square && report.landing.effect == foreseen.effect);
    }
    return report;
}

static char letter(flp_board_square square) {
    if (square.status == FLP_BOARD_SQUARE_FREE) return square.player == 0 ? '.' : '?';
    return (char)((square.status == FLP_BOARD_SQUARE_OWNED ? 'A' : 'a') + square.player - 1);
}

static bool shows(const flp_board *game, const char *board) {
    flp_board_square squares[32], near;
    size_t len, piece;
    OK(flp_board_squares(game, squares, 32, &len));
    GIVES(flp_board_len, game, size_t, len);
    OK(flp_board_piece(game, 2, &piece));
    if (len != strlen(board)) return false;
    for (size_t i = 0; i < len; i++) {
        OK(flp_board_square_near(game, 2, (int32_t)(i + 1) - (int32_t)piece, &near));
        if (letter(squares[i]) != board[i] || letter(near) != board[i]) return false;
    }
    return true;
}

static void set_up(void) {
    flp_board_config *config, *copy;
    flp_board *game = recorded(11, 3, 7, "25", 0);
    uint8_t seven = 7;
    size_t size;
    OK(flp_board_get_config(game, &config));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_config_set_squares(config, FLP_BOARD_MIN_SQUARES - 1));
    CHECK(last_error_has("squares, not 9"));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_config_set_players(config, FLP_BOARD_MAX_PLAYERS + 1));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_config_set_rounds(config, 0));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_config_set_dice(config, &seven, 1));
    NO_NULL(flp_board_config_set_dice(config, NULL, 1));
    OK(flp_board_config_clone(config, &copy));
    OK(flp_board_config_set_dice(config, NULL, 0));
    GIVES(flp_board_config_squares, copy, size_t, 11);
    GIVES(flp_board_config_players, copy, size_t, 3);
    GIVES(flp_board_config_rounds, copy, uint32_t, 7);
    GIVES(flp_board_config_dice_count, copy, size_t, 2);
    flp_board_free(game);

    uint64_t seed;
    flp_board_action_kind kind;
    OK(flp_board_new(config, 0, &game));
    FAILS(FLP_NOT_FOUND, flp_board_save(game, NULL, 0, &size));
    FAILS(FLP_NOT_FOUND, flp_board_seed(game, &seed));
    FAILS(FLP_NOT_FOUND, flp_board_action_count(game, &size));
    FAILS(FLP_NOT_FOUND, flp_board_action(game, 0, &kind, &seed));
    NO_NULL(flp_board_new(config, 0, NULL));
    flp_board_free(game);
    flp_board_config_free(config);
    flp_board_config_free(copy);
}

static void reports(void) {
    flp_board *game = recorded(10, 2, 9, "2334355", 0);
    flp_board_report report = play(game, "hhhhah");
    flp_board_standing standings[2];
    flp_board_outcome result;
    size_t count;
    CHECK(report.landing.effect == FLP_BOARD_EFFECT_TURN_LOST && report.landing.other == 1);
    GIVES_FOR(flp_board_sits_out, game, 2, bool, true);
    report = play(game, "a");
    CHECK(report.landing.effect == FLP_BOARD_EFFECT_FREED && report.landing.other == 2);
    CHECK(report.skipped[1] && !report.skipped[0] && report.ending == FLP_BOARD_ENDING_NONE);
    flp_board_free(game);

    /* One move that grows a square on one side and destroys one on the other. */
    game = recorded(11, 2, 39, "45333152636213", 0);
    report = play(game, "aaahaaaahhahaa");
    flp_board_change *changes = report.landing.changes;
    size_t grown = changes[0].kind == FLP_BOARD_CHANGE_GROWN ? 0 : 1;
    CHECK(changes[grown].kind == FLP_BOARD_CHANGE_GROWN && changes[grown].victim == 0);
    CHECK(changes[!grown].kind == FLP_BOARD_CHANGE_DESTROYED && changes[!grown].victim == 1);
    CHECK(changes[0].neighbor == report.landing.square + 1);
    CHECK(changes[1].neighbor == report.landing.square - 1);
    CHECK(report.ending == FLP_BOARD_ENDING_DECISIVE_LEAD && shows(game, "baa.a.BBBB."));
    GIVES(flp_board_free_square_count, game, size_t, 3);
    CHECK(flp_board_standings(game, standings, 2, &count) == FLP_OK && count == 2);
    CHECK(standings[0].player == 2 && standings[0].owned == 4 && standings[0].links == 3);
    CHECK(standings[1].rank == 2 && standings[1].marked == 3);
    OK(flp_board_get_outcome(game, &result));
    CHECK(result.winners[1] && !result.winners[0] && result.ending == report.ending);
    CHECK(result.decided_by == FLP_BOARD_CRITERION_OWNED);
    flp_board_free(game);
}

static void refusals(void) {
    flp_board *game = recorded(10, 2, 1, "12", 0);
    flp_board_direction way;
    flp_board_landing landing;
    flp_board_outcome result;
    flp_board_square square;
    flp_board_standing standing;
    size_t size;
    uint8_t die;
    bool flag;
    FAILS(FLP_OUT_OF_TURN, flp_board_move(game, FLP_BOARD_CLOCKWISE, NULL));
    FAILS(FLP_OUT_OF_TURN, flp_board_preview(game, FLP_BOARD_CLOCKWISE, &landing));
    FAILS(FLP_OUT_OF_TURN, flp_board_choose_direction(game, &way));
    FAILS(FLP_NOT_FOUND, flp_board_get_outcome(game, &result));
    GIVES(flp_board_die, game, uint8_t, 0);
    OK(flp_board_roll(game, NULL));
    FAILS(FLP_OUT_OF_TURN, flp_board_roll(game, &die));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_move(game, 2, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_preview(game, -1, &landing));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_piece(game, 0, &size));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_sits_out(game, 3, &flag));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_square_near(game, SIZE_MAX, 0, &square));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_board_squares(game, &square, 1, &size));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_board_standings(game, &standing, 1, &size));
    NO_NULL(flp_board_choose_direction(game, NULL));
    NO_NULL(flp_board_preview(game, FLP_BOARD_CLOCKWISE, NULL));
    NO_NULL(flp_board_clone(game, NULL));
    OK(flp_board_square_near(game, 1, INT32_MIN, &square));
    OK(flp_board_choose_direction(game, &way));
    OK(flp_board_move(game, FLP_BOARD_CLOCKWISE, NULL));
    CHECK(play(game, "a").ending == FLP_BOARD_ENDING_ROUNDS_PLAYED && shows(game, ".a......b."));
    GIVES(flp_board_is_over, game, bool, true);
    GIVES(flp_board_round, game, uint32_t, 1);
    OK(flp_board_get_outcome(game, &result));
    CHECK(result.winners[0] && result.winners[1] && result.decided_by == FLP_BOARD_CRITERION_NONE);
    FAILS(FLP_OUT_OF_TURN, flp_board_roll(game, &die));
    FAILS(FLP_NOT_FOUND, flp_board_current_player(game, &size));
    flp_board_free(game);

    flp_board_config *config;
    flp_board_action_kind kind;
    uint64_t value;
    NO_NULL(flp_board_config_new(NULL));
    NO_NULL(flp_board_config_clone(NULL, &config));
    NO_NULL(flp_board_config_set_squares(NULL, 10));
    NO_NULL(flp_board_config_set_players(NULL, 2));
    NO_NULL(flp_board_config_set_rounds(NULL, 1));
    NO_NULL(flp_board_config_set_dice(NULL, NULL, 0));
    NO_NULL(flp_board_new(NULL, 0, NULL));
    NO_NULL(flp_board_new_recorded(NULL, 0, NULL));
    NO_NULL(flp_board_load(NULL, 0, &game));
    NO_NULL(flp_board_clone(NULL, &game));
    NO_NULL(flp_board_roll(NULL, &die));
    NO_NULL(flp_board_move(NULL, 0, NULL));
    NO_NULL(flp_board_preview(NULL, 0, &landing));
    NO_NULL(flp_board_choose_direction(NULL, &way));
    NO_NULL(flp_board_reseed(NULL, 0));
    NO_NULL(flp_board_save(NULL, NULL, 0, &size));
    NO_NULL(flp_board_action(NULL, 0, &kind, &value));
    NO_NULL(flp_board_get_config(NULL, &config));
    NO_NULL(flp_board_squares(NULL, &square, 1, &size));
    NO_NULL(flp_board_square_near(NULL, 1, 0, &square));
    NO_NULL(flp_board_piece(NULL, 1, &size));
    NO_NULL(flp_board_current_player(NULL, &size));
    NO_NULL(flp_board_standings(NULL, &standing, 1, &size));
    NO_NULL(flp_board_get_outcome(NULL, &result));
    flp_board_config_free(NULL);
    flp_board_free(NULL);
}

static void records(void) {
    flp_board *game = recorded(10, 2, 5, "3", 77), *loaded, *copy;
    flp_board_action_kind kind;
    char json[1024];
    size_t size;
    uint64_t value;
    play(game, "a");
    OK(flp_board_reseed(game, UINT64_MAX));
    OK(flp_board_save(game, json, sizeof json, &size));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_board_save(game, json, size - 1, NULL));
    FAILS(FLP_PARSE_ERROR, flp_board_load(json, size / 2, &loaded));
    FAILS(FLP_NOT_UTF8, flp_board_load("\xff", 1, &loaded));
    OK(flp_board_load(json, size - 1, &loaded));
    OK(flp_board_clone(loaded, &copy));
    GIVES(flp_board_seed, copy, uint64_t, 77);
    GIVES(flp_board_action_count, copy, size_t, 3);
    OK(flp_board_action(copy, 0, &kind, &value));
    CHECK(kind == FLP_BOARD_ACTION_ROLL && value == 0);
    OK(flp_board_action(copy, 1, &kind, &value));
    CHECK(kind == FLP_BOARD_ACTION_MOVE && value == FLP_BOARD_ANTICLOCKWISE);
    OK(flp_board_action(copy, 2, &kind, &value));
    CHECK(kind == FLP_BOARD_ACTION_RESEED && value == UINT64_MAX);
    FAILS(FLP_INVALID_ARGUMENT, flp_board_action(copy, 3, &kind, &value));
    NO_NULL(flp_board_action(copy, 0, &kind, NULL));
    for (int turn = 0; turn < 4; turn++) CHECK(play(game, "h").die == play(copy, "h").die);
    CHECK(shows(loaded, ".......a.."));
    flp_board_free(game);
    flp_board_free(loaded);
    flp_board_free(copy);
}

static void supplied_dice(void) {
    flp_board *game = recorded(10, 2, 5, "3", 0), *copy = recorded(30, 4, 9, "", 1);
    size_t count;
    FAILS(FLP_OUT_OF_TURN, flp_board_roll_as(game, 4));
    CHECK(last_error_has("record"));
    GIVES(flp_board_die, game, uint8_t, 0);

    NO_NULL(flp_board_copy_from(NULL, game));
    NO_NULL(flp_board_copy_from(copy, NULL));
    OK(flp_board_copy_from(game, game));
    OK(flp_board_action_count(game, &count));
    OK(flp_board_copy_from(copy, game));
    FAILS(FLP_NOT_FOUND, flp_board_action_count(copy, &count));

    NO_NULL(flp_board_roll_as(NULL, 4));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_roll_as(copy, 0));
    FAILS(FLP_INVALID_ARGUMENT, flp_board_roll_as(copy, 7));
    OK(flp_board_roll_as(copy, 4));
    FAILS(FLP_OUT_OF_TURN, flp_board_roll_as(copy, 4));
    OK(flp_board_move(copy, FLP_BOARD_CLOCKWISE, NULL));
    CHECK(play(copy, "h").die == 3);
    CHECK(shows(copy, "...ba.....") && shows(game, ".........."));
    OK(flp_board_copy_from(copy, game));
    CHECK(shows(copy, ".........."));
    flp_board_free(game);
    flp_board_free(copy);
}

int main(void) {
    set_up();
    reports();
    refusals();
    records();
    supplied_dice();

    flp_board *game = recorded(13, 3, 40, "", UINT64_MAX - 2);
    char json[2048];
    uint8_t die;
    while (flp_board_roll(game, &die) == FLP_OK) OK(flp_board_move(game, die % 2, NULL));
    OK(flp_board_save(game, json, sizeof json, NULL));
    fputs(json, stdout);
    flp_board_free(game);
    return 0;
}
