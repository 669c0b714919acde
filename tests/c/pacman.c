/* Every Pac-Man function, rightly and wrongly. */
#include "check.h"

/* Settings for a corridor whose monsters keep still for 99 steps. */
static flp_pacman_config *corridor(const char *text) {
    flp_pacman_config *config = NULL;
    flp_maze *maze = NULL;
    OK(flp_maze_parse(text, strlen(text), &maze));
    OK(flp_pacman_config_new(&config));
    OK(flp_pacman_config_set_maze(config, maze));
    OK(flp_pacman_config_set_monster_speed(config, 1));
    flp_maze_free(maze);
    return config;
}

static uint32_t step(flp_pacman *game, flp_direction key) {
    uint32_t events = 0xffff;
    OK(flp_pacman_step(game, key, &events));
    return events;
}

static void settings(void) {
    flp_pacman_config *config = NULL, *copy = NULL;
    flp_maze *maze = NULL;
    size_t width, height;

    FAILS(FLP_NULL_POINTER, flp_pacman_config_new(NULL));
    OK(flp_pacman_config_new(&config));
    OK(flp_pacman_config_set_difficulty(config, FLP_DIFFICULTY_HARD));
    GIVES(flp_pacman_config_monster_speed, config, uint32_t, 70);
    OK(flp_pacman_config_set_size(config, 21, 17));
    OK(flp_pacman_config_set_monsters(config, FLP_PACMAN_MAX_MONSTERS));
    OK(flp_pacman_config_set_fruit_points(config, 7));
    OK(flp_pacman_config_set_phase_bonus(config, FLP_PACMAN_MAX_POINTS));

    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_difficulty(config, 3));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_difficulty(config, -1));
    FAILS(FLP_NULL_POINTER, flp_pacman_config_set_difficulty(NULL, FLP_DIFFICULTY_EASY));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_size(config, 0, 40));
    FAILS(FLP_NULL_POINTER, flp_pacman_config_set_maze(config, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_monsters(config, FLP_PACMAN_MAX_MONSTERS + 1));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_monster_speed(config, 0));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_fruit_points(config, UINT32_MAX));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_phase_bonus(config, UINT32_MAX));
    FAILS(FLP_NULL_POINTER, flp_pacman_config_clone(NULL, &copy));
    FAILS(FLP_NULL_POINTER, flp_pacman_config_size(config, NULL, &height));
    FAILS(FLP_NOT_FOUND, flp_pacman_config_maze(config, &maze));

    OK(flp_pacman_config_clone(config, &copy));
    flp_pacman_config_free(config);
    OK(flp_pacman_config_size(copy, &width, &height));
    CHECK(width == 21 && height == 17 && maze == NULL);
    GIVES(flp_pacman_config_monsters, copy, size_t, 32);
    GIVES(flp_pacman_config_monster_speed, copy, uint32_t, 70);
    GIVES(flp_pacman_config_fruit_points, copy, uint32_t, 7);
    GIVES(flp_pacman_config_phase_bonus, copy, uint32_t, 1000000);
    flp_pacman_config_free(copy);
    flp_pacman_config_free(NULL);
}

static void playing(void) {
    const flp_tile expected[] = {FLP_TILE_WALL, FLP_TILE_FRUIT, FLP_TILE_FLOOR, FLP_TILE_FLOOR,
        FLP_TILE_HARMLESS_MONSTER, FLP_TILE_INVINCIBLE_PACMAN, FLP_TILE_MONSTER, FLP_TILE_WALL};
    flp_pacman_config *config = corridor("%.PoG G%");
    flp_pacman *game = NULL;
    flp_tile board[8], tile;
    flp_position position;
    flp_direction direction;
    flp_character character;
    size_t count, height;
    uint32_t value;

    FAILS(FLP_NULL_POINTER, flp_pacman_new(config, 0, NULL));
    OK(flp_pacman_new(config, 0, &game));
    flp_pacman_config_free(config);

    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_step(game, 5, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_step(game, INT32_MIN, NULL));
    FAILS(FLP_NULL_POINTER, flp_pacman_step(NULL, FLP_DIRECTION_UP, NULL));
    CHECK(step(game, FLP_DIRECTION_RIGHT) == (FLP_EVENT_FRUIT | FLP_EVENT_SPECIAL_FRUIT));
    CHECK(step(game, FLP_DIRECTION_NONE) == FLP_EVENT_MADE_HARMLESS);
    OK(flp_pacman_step(game, FLP_DIRECTION_DOWN, NULL));

    OK(flp_pacman_size(game, &count, &height));
    CHECK(count == 8 && height == 1);
    OK(flp_pacman_board(game, board, 8, NULL));
    CHECK(memcmp(board, expected, 8) == 0);
    OK(flp_pacman_position(game, &position));
    OK(flp_pacman_tile(game, position, &tile));
    CHECK(position.x == 5 && position.y == 0 && tile == FLP_TILE_FLOOR);
    GIVES(flp_pacman_heading, game, flp_direction, FLP_DIRECTION_RIGHT);
    GIVES(flp_pacman_wanted, game, flp_direction, FLP_DIRECTION_DOWN);
    GIVES(flp_pacman_score, game, uint64_t, 1);
    GIVES(flp_pacman_steps, game, uint64_t, 3);
    GIVES(flp_pacman_phase, game, uint32_t, 1);
    GIVES(flp_pacman_fruit_left, game, size_t, 1);
    GIVES(flp_pacman_is_over, game, bool, false);
    GIVES(flp_pacman_invincible_steps, game, uint32_t, FLP_PACMAN_INVINCIBLE_STEPS - 3);

    GIVES(flp_pacman_monster_count, game, size_t, 2);
    CHECK(flp_pacman_monster_position(game, 1, &position) == FLP_OK && position.x == 6);
    GIVES_FOR(flp_pacman_monster_heading, game, 1, flp_direction, FLP_DIRECTION_NONE);
    GIVES_FOR(flp_pacman_monster_character, game, 1, flp_character, FLP_CHARACTER_AMBUSHER);
    GIVES_FOR(flp_pacman_monster_harmless_steps, game, 0, uint32_t, FLP_PACMAN_HARMLESS_STEPS - 2);
    GIVES(flp_pacman_monster_speed, game, uint32_t, 1);
    GIVES_FOR(flp_pacman_monster_moves_within, game, 197, uint32_t, 2);

    OK(flp_pacman_nearest_fruit(game, &position));
    CHECK(position.x == 1);
    FAILS(FLP_NULL_POINTER, flp_pacman_nearest_fruit(game, NULL));

    position.x = 8;
    FAILS(FLP_NULL_POINTER, flp_pacman_size(game, &count, NULL));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_pacman_board(game, board, 7, &count));
    CHECK(count == 8 && memcmp(board, expected, 8) == 0);
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_tile(game, position, &tile));
    FAILS(FLP_NULL_POINTER, flp_pacman_position(game, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_monster_position(game, 2, &position));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_monster_heading(game, 2, &direction));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_monster_character(game, (size_t)-1, &character));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_monster_harmless_steps(game, 2, &value));

    step(game, FLP_DIRECTION_LEFT);
    step(game, FLP_DIRECTION_NONE);
    step(game, FLP_DIRECTION_NONE);
    CHECK(step(game, FLP_DIRECTION_NONE) == (FLP_EVENT_FRUIT | FLP_EVENT_NEW_PHASE));
    flp_pacman_free(game);
    flp_pacman_free(NULL);
}

static void copies(void) {
    flp_pacman_config *config = corridor("%.PG%"), *again = NULL;
    flp_pacman *game = NULL, *copy = NULL;
    flp_maze *maze = NULL, *fixed = NULL;

    OK(flp_pacman_new(config, 0, &game));
    FAILS(FLP_NULL_POINTER, flp_pacman_clone(NULL, &copy));
    OK(flp_pacman_clone(game, &copy));
    CHECK(step(copy, FLP_DIRECTION_RIGHT) == FLP_EVENT_CAUGHT);
    CHECK(step(copy, FLP_DIRECTION_LEFT) == 0);
    FAILS(FLP_NULL_POINTER, flp_pacman_copy_from(copy, NULL));
    FAILS(FLP_NULL_POINTER, flp_pacman_copy_from(NULL, NULL));
    OK(flp_pacman_copy_from(copy, game));
    OK(flp_pacman_copy_from(copy, copy));
    FAILS(FLP_NULL_POINTER, flp_pacman_reseed(NULL, 1));
    OK(flp_pacman_reseed(copy, 1));
    CHECK(step(copy, FLP_DIRECTION_LEFT) & FLP_EVENT_NEW_PHASE);

    FAILS(FLP_NULL_POINTER, flp_pacman_maze(NULL, &maze));
    FAILS(FLP_NULL_POINTER, flp_pacman_get_config(game, NULL));
    OK(flp_pacman_maze(game, &maze));
    OK(flp_pacman_get_config(game, &again));
    flp_pacman_free(game);
    flp_pacman_free(copy);
    OK(flp_pacman_config_maze(again, &fixed));
    GIVES(flp_maze_fruit_count, maze, size_t, 1);
    flp_maze_free(maze);
    flp_maze_free(fixed);
    flp_pacman_config_free(config);
    flp_pacman_config_free(again);
}

static void records(void) {
    flp_pacman_config *config = corridor("%.P..%");
    flp_pacman *plain = NULL, *game = NULL, *loaded = NULL;
    flp_pacman_action_kind kind;
    flp_record_kind which = FLP_RECORD_BOARD;
    char json[1000];
    size_t size;
    uint64_t value;

    OK(flp_pacman_new(config, 0, &plain));
    FAILS(FLP_NOT_FOUND, flp_pacman_save(plain, json, sizeof json, NULL));
    FAILS(FLP_NOT_FOUND, flp_pacman_seed(plain, &value));
    FAILS(FLP_NOT_FOUND, flp_pacman_action_count(plain, &size));
    FAILS(FLP_NULL_POINTER, flp_pacman_new_recorded(NULL, 0, NULL));
    OK(flp_pacman_new_recorded(config, UINT64_MAX - 2, &game));
    step(game, FLP_DIRECTION_RIGHT);
    OK(flp_pacman_reseed(game, 9));
    OK(flp_pacman_save(game, json, sizeof json, &size));

    FAILS(FLP_PARSE_ERROR, flp_record_check(json, size / 2, &which));
    OK(flp_record_check(json, size - 1, &which));
    CHECK(which == FLP_RECORD_PACMAN);
    FAILS(FLP_PARSE_ERROR, flp_pacman_load(json, size / 2, &loaded));
    CHECK(last_error_has("cut short"));
    FAILS(FLP_TOO_LARGE, flp_pacman_load("{\"\":[[[[[[[[[[[[[[[[", 20, &loaded));
    OK(flp_pacman_load(json, size, &loaded));
    GIVES(flp_pacman_seed, loaded, uint64_t, UINT64_MAX - 2);
    GIVES(flp_pacman_action_count, loaded, size_t, 2);
    OK(flp_pacman_action(loaded, 0, &kind, &value));
    CHECK(kind == FLP_PACMAN_ACTION_STEP && value == FLP_DIRECTION_RIGHT);
    OK(flp_pacman_action(loaded, 1, &kind, &value));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_action(loaded, 2, &kind, &value));
    CHECK(kind == FLP_PACMAN_ACTION_RESEED && value == 9);
    CHECK(step(loaded, FLP_DIRECTION_NONE) == FLP_EVENT_FRUIT);

    strstr(json, "\"version\": 4")[11] = '9';
    FAILS(FLP_NEWER_VERSION, flp_pacman_load(json, strlen(json), &loaded));
    OK(flp_pacman_copy_from(game, loaded));
    FAILS(FLP_NOT_FOUND, flp_pacman_seed(game, &value));
    flp_pacman_free(plain);
    flp_pacman_free(game);
    flp_pacman_free(loaded);
    flp_pacman_config_free(config);
}

static void loading_other_peoples_files(void) {
    flp_pacman_config *config = corridor("%.P  GG%");
    flp_pacman *game = NULL, *loaded = NULL;
    char json[1000];
    size_t size;

    OK(flp_pacman_new_recorded(config, 0, &game));
    for (int i = 0; i < 10; i++) step(game, FLP_DIRECTION_NONE);
    OK(flp_pacman_save(game, json, sizeof json, &size));

    FAILS(FLP_TOO_LARGE, flp_pacman_load_limited(json, size, 19, &loaded));
    CHECK(loaded == NULL && last_error_has("20 monster moves"));
    OK(flp_pacman_load_limited(json, size, 20, &loaded));

    GIVES_FOR(flp_record_is_record, json, size - 1, bool, true);
    GIVES_FOR(flp_record_is_record, "\xff\xfe%", 3, bool, false);
    NO_NULL(flp_record_is_record(json, size, NULL));
    flp_pacman_free(game);
    flp_pacman_free(loaded);
    flp_pacman_config_free(config);
}

static void lives_and_frames(void) {
    flp_pacman_config *config = corridor("%G.PG%");
    flp_pacman *game = NULL;
    flp_frame frame;
    flp_monster monsters[2];

    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_lives(config, 0));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_lives(config, FLP_PACMAN_MAX_LIVES + 1));
    OK(flp_pacman_config_set_lives(config, 2));
    GIVES(flp_pacman_config_lives, config, uint32_t, 2);

    OK(flp_pacman_new(config, 0, &game));
    FAILS(FLP_NULL_POINTER, flp_pacman_frame(game, NULL, monsters, 2));
    FAILS(FLP_BUFFER_TOO_SMALL, flp_pacman_frame(game, &frame, monsters, 1));
    OK(flp_pacman_frame(game, &frame, NULL, 0));
    CHECK(frame.monster_count == 2 && frame.lives == 2 && frame.captor == -1);
    CHECK(frame.width == 6 && frame.height == 1 && frame.fruit_left == 1 && frame.phase == 1);

    CHECK(step(game, FLP_DIRECTION_RIGHT) == FLP_EVENT_LOST_LIFE);
    OK(flp_pacman_frame(game, &frame, monsters, 2));
    CHECK(frame.lives == 1 && frame.captor == 1 && frame.steps == 1);
    GIVES(flp_pacman_lives, game, uint32_t, 1);
    CHECK(frame.capture_position.x == 4 && frame.position.x == 3);
    CHECK(monsters[0].position.x == 1 && monsters[1].character == FLP_CHARACTER_AMBUSHER);

    CHECK(step(game, FLP_DIRECTION_RIGHT) == FLP_EVENT_CAUGHT);
    OK(flp_pacman_frame(game, &frame, monsters, 2));
    CHECK(frame.lives == 0 && frame.position.x == 4 && frame.heading == FLP_DIRECTION_RIGHT);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

static void durations(void) {
    flp_pacman_config *config = corridor("%.PoG%");
    flp_pacman *game = NULL;

    GIVES(flp_pacman_config_invincible_duration, config, uint32_t, FLP_PACMAN_INVINCIBLE_STEPS);
    GIVES(flp_pacman_config_harmless_duration, config, uint32_t, FLP_PACMAN_HARMLESS_STEPS);
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_invincible_duration(config, 0));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_harmless_duration(config, FLP_PACMAN_MAX_DURATION + 1));
    OK(flp_pacman_config_set_invincible_duration(config, 5));
    OK(flp_pacman_config_set_harmless_duration(config, 200));
    OK(flp_pacman_new(config, 0, &game));
    step(game, FLP_DIRECTION_RIGHT);
    CHECK(step(game, FLP_DIRECTION_NONE) == FLP_EVENT_MADE_HARMLESS);
    GIVES(flp_pacman_invincible_steps, game, uint32_t, 3);
    GIVES_FOR(flp_pacman_monster_harmless_steps, game, 0, uint32_t, 199);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

static void monsters_and_a_maze_are_refused_in_either_order(void) {
    flp_pacman_config *config = corridor("%P..o.G%");
    flp_maze *maze = NULL;

    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_monsters(config, 6));
    OK(flp_pacman_config_maze(config, &maze));
    OK(flp_pacman_config_set_size(config, 20, 20));
    OK(flp_pacman_config_set_monsters(config, 6));
    FAILS(FLP_INVALID_ARGUMENT, flp_pacman_config_set_maze(config, maze));
    CHECK(last_error_has("monsters cannot be given with a maze"));
    OK(flp_pacman_config_set_difficulty(config, FLP_DIFFICULTY_HARD));
    OK(flp_pacman_config_set_maze(config, maze));
    flp_maze_free(maze);
    flp_pacman_config_free(config);
}

static flp_mode mode_of(const flp_controller *controller) {
    flp_mode mode;
    OK(flp_controller_mode(controller, &mode));
    return mode;
}

static void controllers(void) {
    flp_pacman_config *config = corridor("%..P.G%");
    flp_controller *person = NULL, *bot = NULL, *copy = NULL;
    flp_pacman *game = NULL;
    uint32_t events = 0xffff;

    OK(flp_pacman_new(config, 0, &game));
    FAILS(FLP_NULL_POINTER, flp_controller_new(NULL));
    FAILS(FLP_NULL_POINTER, flp_controller_new_unattended(NULL));
    FAILS(FLP_NULL_POINTER, flp_controller_clone(NULL, &copy));
    FAILS(FLP_NULL_POINTER, flp_controller_toggle_pause(NULL));
    FAILS(FLP_NULL_POINTER, flp_controller_pause(NULL));
    OK(flp_controller_new(&person));
    OK(flp_controller_new_unattended(&bot));
    FAILS(FLP_NULL_POINTER, flp_controller_mode(person, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_controller_steer(person, FLP_DIRECTION_NONE));
    FAILS(FLP_NULL_POINTER, flp_controller_step(person, NULL, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_controller_beat(bot, game, 9, NULL));

    OK(flp_controller_step(person, game, &events));
    CHECK(events == 0 && mode_of(person) == FLP_MODE_READY);
    OK(flp_controller_beat(bot, game, FLP_DIRECTION_LEFT, &events));
    CHECK(events == FLP_EVENT_FRUIT && mode_of(bot) == FLP_MODE_RUNNING);

    OK(flp_controller_steer(person, FLP_DIRECTION_RIGHT));
    OK(flp_controller_pause(person));
    OK(flp_controller_clone(person, &copy));
    OK(flp_controller_toggle_pause(person));
    CHECK(mode_of(copy) == FLP_MODE_PAUSED && mode_of(person) == FLP_MODE_RUNNING);
    for (int i = 0; i < 3; i++) OK(flp_controller_step(person, game, &events));
    CHECK(events == FLP_EVENT_CAUGHT && mode_of(person) == FLP_MODE_OVER);
    OK(flp_controller_step(copy, game, &events));
    CHECK(events == 0 && mode_of(copy) == FLP_MODE_OVER);
    flp_controller_free(person);
    flp_controller_free(bot);
    flp_controller_free(copy);
    flp_controller_free(NULL);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

static void the_moment_of_a_capture(void) {
    flp_pacman_config *config = corridor("%.PG%");
    flp_controller *bot = NULL;
    flp_pacman *game = NULL, *moment = NULL;
    flp_timing timing;
    flp_frame frame;

    OK(flp_pacman_config_set_lives(config, 2));
    OK(flp_pacman_new_recorded(config, 0, &game));
    OK(flp_controller_new_unattended(&bot));
    FAILS(FLP_NOT_FOUND, flp_pacman_capture(game, &moment));
    FAILS(FLP_NULL_POINTER, flp_controller_timing(bot, NULL));
    FAILS(FLP_INVALID_ARGUMENT, flp_controller_beat(bot, game, 9, NULL));
    for (int i = 0; i < 10; i++) OK(flp_controller_beat(bot, game, FLP_DIRECTION_RIGHT, NULL));
    OK(flp_controller_timing(bot, &timing));
    OK(flp_pacman_capture(game, &moment));
    OK(flp_pacman_frame(moment, &frame, NULL, 0));
    CHECK(timing.shows_capture && frame.position.x == 3 && frame.lives == 1 && frame.steps == 1);
    flp_controller_free(bot);
    flp_pacman_free(moment);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

static void autopilot(void) {
    flp_pacman_config *config = corridor("%.  P G%");
    flp_autopilot *pilot = NULL, *copy = NULL;
    flp_pacman *game = NULL;
    flp_direction key;

    OK(flp_pacman_new(config, 0, &game));
    FAILS(FLP_NULL_POINTER, flp_autopilot_new(NULL));
    OK(flp_autopilot_new(&pilot));
    FAILS(FLP_NULL_POINTER, flp_autopilot_clone(NULL, &copy));
    OK(flp_autopilot_clone(pilot, &copy));
    FAILS(FLP_NULL_POINTER, flp_autopilot_choose(copy, NULL, &key));
    GIVES_FOR(flp_autopilot_choose, copy, game, flp_direction, FLP_DIRECTION_LEFT);
    flp_autopilot_free(pilot);
    flp_autopilot_free(copy);
    flp_autopilot_free(NULL);
    flp_pacman_free(game);
    flp_pacman_config_free(config);
}

static void a_bots_line(void) {
    char line[] = "{'steps':7,'phase':1,'score':3,'lives':2,'fruit_left':2,'monster_speed':50,"
        "'pacman':{'x':1,'y':0,'exits':'R','heading':'.','wanted':'.','invincible_steps':0,"
        "'still_steps':0},'monsters':[],'width':5,'height':1,'maze':['% ..%'],'monster_credit':0,"
        "'mid_step':false,'floor':'P','rules':{'fruit_points':5,'phase_bonus':100,"
        "'first_monsters':4,'first_speed':50,'repeats_maze':true,'independent_draws':false}}\r\n";
    flp_pacman *game = NULL;
    for (char *quote; (quote = strchr(line, '\'')) != NULL;) *quote = '"';

    FAILS(FLP_NULL_POINTER, flp_pacman_from_view(NULL, 0, &game));
    FAILS(FLP_PARSE_ERROR, flp_pacman_from_view(line, 100, &game));
    OK(flp_pacman_from_view(line, sizeof line, &game));
    CHECK(step(game, FLP_DIRECTION_RIGHT) == FLP_EVENT_FRUIT);
    GIVES(flp_pacman_score, game, uint64_t, 8);
    GIVES(flp_pacman_steps, game, uint64_t, 8);
    flp_pacman_free(game);
}

int main(void) {
    a_bots_line();
    settings();
    playing();
    copies();
    records();
    loading_other_peoples_files();
    lives_and_frames();
    durations();
    monsters_and_a_maze_are_refused_in_either_order();
    controllers();
    the_moment_of_a_capture();
    autopilot();
    return 0;
}
