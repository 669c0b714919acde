/* The features through C. run.py builds this, and runs it in the folder of an input. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "fliperama.h"

/* The moves in one call of a feature that plays. */
enum { MOVES = 200 };

static size_t squares, elements, games;
static size_t width, height;
static char *maze_text, *view, *record, *record_with_notes;
static flp_maze *maze;
static flp_tile *tiles;
static flp_pacman_config *config, *nine_lives;
static flp_pacman *game;
static flp_setup *setup;
static flp_batch *batch;
static flp_board_config *board_config;
static flp_board *board;
static flp_jogo *jogo;
static flp_list *list;

/* Whatever a feature writes goes here. */
enum { ROOM = 1 << 24 };
static void *output;

static void check(flp_status status) {
    if (status != FLP_OK) exit(EXIT_FAILURE);
}

static double seconds_for(void (*work)(void), long calls) {
    struct timespec start, end;
    timespec_get(&start, TIME_UTC);
    for (long call = 0; call < calls; call++) work();
    timespec_get(&end, TIME_UTC);
    return (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) / 1e9;
}

/* Prints the time of one unit in the best of five rounds, as timing.py does. */
static void report(const char *name, size_t units, void (*work)(void)) {
    long calls = 1;
    double best;
    while ((best = seconds_for(work, calls)) < 0.01) calls *= 2;
    for (int round = 0; round < 5; round++) {
        double seconds = seconds_for(work, calls);
        if (seconds < best) best = seconds;
    }
    printf("%s\t%g\n", name, best / (double)calls / (double)units);
}

static char *read_file(const char *name) {
    char *text = calloc(ROOM + 1, 1);
    FILE *file = fopen(name, "rb");
    if (text == NULL || file == NULL || fread(text, 1, ROOM, file) == 0) exit(EXIT_FAILURE);
    fclose(file);
    return text;
}

static void generate_maze(void) {
    flp_maze *made;
    check(flp_maze_generate(width, height, 5, &made));
    flp_maze_free(made);
}

static void read_maze(void) {
    flp_maze *made;
    check(flp_maze_parse(maze_text, strlen(maze_text), &made));
    flp_maze_free(made);
}

static void check_maze(void) {
    size_t faults;
    check(flp_maze_check_text(maze_text, strlen(maze_text), FLP_MAZE_ASSIGNMENT, output,
                              ROOM / sizeof(flp_maze_fault), &faults));
}

static void build_maze(void) {
    flp_maze *made;
    check(flp_maze_from_tiles(tiles, width, height, &made));
    flp_maze_free(made);
}

static void write_maze(void) { check(flp_maze_text(maze, output, ROOM, NULL)); }

static void copy_maze(void) {
    flp_maze *made;
    check(flp_maze_clone(maze, &made));
    flp_maze_free(made);
}

static void path_to(size_t x, size_t y) {
    flp_position corner = {1, 1};
    flp_position goal = {(int32_t)x, (int32_t)y};
    size_t moves;
    check(flp_maze_shortest_path(maze, corner, goal, output, width * height, &moves));
}

static void path_to_neighbour(void) { path_to(2, 1); }

static void path_between_corners(void) { path_to(width - 2, height - 2); }

static void all_distances(void) {
    check(flp_maze_distances(maze, (flp_position){1, 1}, output, width * height, NULL));
}

static void time_mazes(void) {
    report("Maze: generate", 1, generate_maze);
    report("Maze: read", 1, read_maze);
    report("Maze: check for the assignment", 1, check_maze);
    report("Maze: build from tiles", 1, build_maze);
    report("Maze: write", 1, write_maze);
    report("Maze: copy", 1, copy_maze);
    report("Maze: path to a neighbour", 1, path_to_neighbour);
    report("Maze: path between corners", 1, path_between_corners);
    report("Maze: all distances", 1, all_distances);
}

static void copy_game(void) {
    flp_pacman *made;
    check(flp_pacman_clone(game, &made));
    flp_pacman_free(made);
}

static void write_board(void) { check(flp_pacman_board(game, output, ROOM, NULL)); }

static void write_planes(void) { check(flp_pacman_planes(game, output, ROOM, NULL)); }

static void write_window(void) { check(flp_pacman_window(game, 5, output, ROOM, NULL)); }

static void write_state(void) {
    check(flp_pacman_observation(game, FLP_OBSERVATION_STATE, output, ROOM, NULL));
}

static void write_radar(void) {
    check(flp_pacman_observation(game, FLP_OBSERVATION_RADAR, output, ROOM, NULL));
}

static void monsters(void) {
    flp_frame frame;
    check(flp_pacman_frame(game, &frame, output, 64));
}

static void nearest_fruit(void) { check(flp_pacman_nearest_fruit(game, output)); }

static void state_hash(void) { check(flp_pacman_state_hash(game, output)); }

static void take_setup(void) {
    flp_setup *made;
    check(flp_pacman_get_setup(game, &made));
    flp_setup_free(made);
}

static void start_from_setup(void) {
    flp_pacman_config *settings;
    flp_pacman *made;
    check(flp_pacman_config_new(&settings));
    check(flp_pacman_config_set_setup(settings, setup));
    check(flp_pacman_new(settings, 0, &made));
    flp_pacman_free(made);
    flp_pacman_config_free(settings);
}

static void read_view(void) {
    flp_pacman *made;
    check(flp_pacman_from_view(view, strlen(view), &made));
    flp_pacman_free(made);
}

static void time_positions(void) {
    report("Pac-Man: copy", 1, copy_game);
    report("Pac-Man: board", 1, write_board);
    report("Pac-Man: planes", 1, write_planes);
    report("Pac-Man: window", 1, write_window);
    report("Pac-Man: state", 1, write_state);
    report("Pac-Man: radar", 1, write_radar);
    report("Pac-Man: monsters", 1, monsters);
    report("Pac-Man: nearest fruit", 1, nearest_fruit);
    report("Pac-Man: state key and its hash", 1, state_hash);
    report("Pac-Man: take the set-up", 1, take_setup);
    report("Pac-Man: start from a set-up", 1, start_from_setup);
    report("Pac-Man: read a bot's line", 1, read_view);
}

/* A step of a game that is over would do nothing. */
static void free_unfinished(flp_pacman *played) {
    bool is_over;
    check(flp_pacman_is_over(played, &is_over));
    if (is_over) exit(EXIT_FAILURE);
    flp_pacman_free(played);
}

static void steps(void) {
    flp_pacman *played;
    check(flp_pacman_new(nine_lives, 5, &played));
    for (int move = 0; move < MOVES; move++) check(flp_pacman_step(played, 1 + move % 4, NULL));
    free_unfinished(played);
}

static void autopilot_steps(void) {
    flp_pacman *played;
    flp_autopilot *autopilot;
    check(flp_pacman_new(config, 5, &played));
    check(flp_autopilot_new(&autopilot));
    for (int move = 0; move < MOVES; move++) {
        flp_direction key;
        check(flp_autopilot_choose(autopilot, played, &key));
        check(flp_pacman_step(played, key, NULL));
    }
    flp_autopilot_free(autopilot);
    free_unfinished(played);
}

static void successors(void) {
    flp_pacman *next;
    check(flp_pacman_new(config, 5, &next));
    for (int move = 0; move < MOVES; move++) {
        check(flp_pacman_copy_from(next, game));
        check(flp_pacman_begin_step(next, 1 + move % 4, NULL));
    }
    flp_pacman_free(next);
}

static void batch_steps(void) {
    int32_t *keys = output;
    for (int move = 0; move < MOVES; move++) {
        for (size_t index = 0; index < games; index++) keys[index] = 1 + move % 4;
        check(flp_batch_step(batch, keys, games, NULL));
    }
}

static void time_play(void) {
    report("Pac-Man: a step", MOVES, steps);
    report("Pac-Man: a step of the autopilot", MOVES, autopilot_steps);
    report("Pac-Man: a successor", MOVES, successors);
    report("Pac-Man: a step and its board, in a batch", MOVES * games, batch_steps);
    check(flp_batch_set_observation(batch, FLP_OBSERVATION_RADAR));
    report("Pac-Man: a step and its radar, in a batch", MOVES * games, batch_steps);
}

static void write_record(void) { check(flp_pacman_save(game, output, ROOM, NULL)); }

static void load(const char *json) {
    flp_pacman *made;
    check(flp_pacman_load(json, strlen(json), &made));
    flp_pacman_free(made);
}

static void load_plain(void) { load(record); }

static void load_with_notes(void) { load(record_with_notes); }

static void time_records(void) {
    report("Record: write", 1, write_record);
    report("Record: load", 1, load_plain);
    report("Record: load with notes", 1, load_with_notes);
}

static void play_turns(bool by_computer) {
    flp_board *played;
    check(flp_board_new(board_config, 5, &played));
    for (int move = 0; move < MOVES; move++) {
        flp_board_direction way = FLP_BOARD_CLOCKWISE;
        flp_board_report result;
        check(flp_board_roll(played, NULL));
        if (by_computer) check(flp_board_choose_direction(played, &way));
        check(flp_board_move(played, way, &result));
        if (result.ending != FLP_BOARD_ENDING_NONE) check(flp_board_copy_from(played, board));
    }
    flp_board_free(played);
}

static void turns(void) { play_turns(false); }

static void computer_turns(void) { play_turns(true); }

static void copy_board_and_roll(void) {
    flp_board *made;
    check(flp_board_clone(board, &made));
    check(flp_board_roll(made, NULL));
    flp_board_free(made);
}

static void hands(void) {
    flp_jogo *played;
    check(flp_jogo_new(NULL, 5, &played));
    for (int move = 0; move < MOVES; move++) {
        flp_partida hand;
        check(flp_jogo_apostar(played, 100, &hand));
        if (hand.desfecho == FLP_DESFECHO_NENHUM)
            check(flp_jogo_escolher(played, FLP_OPCAO_MANTER, &hand));
    }
    flp_jogo_free(played);
}

static void best_play(void) { check(flp_jogo_melhor_opcao(jogo, output)); }

static void time_turn_games(void) {
    report("Board game: a turn", MOVES, turns);
    report("Board game: a turn of the computer", MOVES, computer_turns);
    report("Board game: copy and roll", 1, copy_board_and_roll);
    report("Vinte e Um: a hand", MOVES, hands);
    report("Vinte e Um: best play", 1, best_play);
}

static flp_list *scrambled_list(void) {
    flp_list *made;
    check(flp_list_new(NULL, &made));
    for (uint32_t index = 0; index < elements; index++)
        check(flp_list_push_back(made, (void *)(uintptr_t)(index * 2654435761u), NULL));
    return made;
}

static int compare(const void *one, const void *other, void *context) {
    (void)context;
    return ((uintptr_t)one > (uintptr_t)other) - ((uintptr_t)one < (uintptr_t)other);
}

static void push(void) { flp_list_free(scrambled_list()); }

static void walk(void) { check(flp_list_values(list, output, elements, NULL)); }

static void push_and_sort(void) {
    flp_list *made = scrambled_list();
    check(flp_list_sort(made, compare, NULL));
    flp_list_free(made);
}

static void time_lists(void) {
    report("List: push an element", elements, push);
    report("List: walk past an element", elements, walk);
    report("List: push and sort an element", elements, push_and_sort);
}

static void prepare(void) {
    output = malloc(ROOM);
    maze_text = read_file("maze.txt");
    view = read_file("view.json");
    record = read_file("game.json");
    record_with_notes = read_file("notes.json");

    check(flp_maze_parse(maze_text, strlen(maze_text), &maze));
    check(flp_maze_size(maze, &width, &height));
    tiles = calloc(width * height, sizeof *tiles);
    check(flp_maze_tiles(maze, tiles, width * height, NULL));

    check(flp_pacman_load(record, strlen(record), &game));
    check(flp_pacman_get_setup(game, &setup));
    check(flp_pacman_config_new(&config));
    check(flp_pacman_config_set_size(config, width, height));
    check(flp_pacman_config_clone(config, &nine_lives));
    check(flp_pacman_config_set_lives(nine_lives, 9));
    check(flp_batch_new(config, games, 5, &batch));

    check(flp_board_config_new(&board_config));
    check(flp_board_config_set_squares(board_config, squares));
    check(flp_board_config_set_rounds(board_config, MOVES));
    check(flp_board_new(board_config, 5, &board));
    check(flp_jogo_new(NULL, 5, &jogo));
    check(flp_jogo_apostar(jogo, 100, NULL));
    list = scrambled_list();
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fprintf(stderr, "usage: %s SQUARES ELEMENTS GAMES\n", argv[0]);
        return EXIT_FAILURE;
    }
    squares = strtoul(argv[1], NULL, 10);
    elements = strtoul(argv[2], NULL, 10);
    games = strtoul(argv[3], NULL, 10);
    flp_set_error_callback(flp_print_error, NULL);

    prepare();
    time_mazes();
    time_positions();
    time_play();
    time_records();
    time_turn_games();
    time_lists();
    return 0;
}
