/* Building, editing and checking a maze, rightly and wrongly. */
#include "check.h"

enum { WIDTH = 6, HEIGHT = 3, AREA = WIDTH * HEIGHT };

static bool has_text(const flp_maze *maze, const char *expected) {
    char text[100];
    OK(flp_maze_text(maze, text, sizeof text, NULL));
    return strcmp(text, expected) == 0;
}

static bool is_fault(const flp_maze_fault *fault, flp_maze_fault_kind kind, int32_t x, int32_t y) {
    return fault->kind == kind && fault->position.x == x && fault->position.y == y;
}

static void fill(flp_tile *tiles) {
    memset(tiles, FLP_TILE_WALL, AREA);
    tiles[WIDTH + 1] = FLP_TILE_PACMAN;
    tiles[WIDTH + 2] = FLP_TILE_FRUIT;
    tiles[WIDTH + 3] = FLP_TILE_SPECIAL_FRUIT;
    tiles[WIDTH + 4] = FLP_TILE_MONSTER;
}

static void building_and_editing(void) {
    flp_tile tiles[AREA], copy[AREA];
    flp_maze *maze = NULL, *edited = NULL;
    size_t needed;
    fill(tiles);
    OK(flp_maze_from_tiles(tiles, WIDTH, HEIGHT, &maze));
    CHECK(has_text(maze, "%%%%%%\n%P.oG%\n%%%%%%"));

    FAILS(FLP_BUFFER_TOO_SMALL, flp_maze_tiles(maze, copy, AREA - 1, &needed));
    FAILS(FLP_NULL_POINTER, flp_maze_tiles(NULL, copy, AREA, &needed));
    OK(flp_maze_tiles(maze, copy, AREA, &needed));
    CHECK(needed == AREA && memcmp(copy, tiles, AREA) == 0);

    copy[WIDTH + 2] = FLP_TILE_WALL;
    FAILS(FLP_INVALID_ARGUMENT, flp_maze_from_tiles(copy, WIDTH, HEIGHT, &edited));
    CHECK(last_error_has("tile (3, 1): this fruit is out of Pac-Man's reach"));
    copy[WIDTH + 2] = 8;
    FAILS(FLP_INVALID_ARGUMENT, flp_maze_from_tiles(copy, WIDTH, HEIGHT, &edited));
    CHECK(last_error_has("tile (2, 1): 8 is not an flp_tile"));
    FAILS(FLP_INVALID_ARGUMENT, flp_maze_from_tiles(tiles, 0, HEIGHT, &edited));
    FAILS(FLP_INVALID_ARGUMENT, flp_maze_from_tiles(tiles, (size_t)-1, (size_t)-1, &edited));
    FAILS(FLP_NULL_POINTER, flp_maze_from_tiles(NULL, WIDTH, HEIGHT, &edited));
    CHECK(edited == NULL);

    copy[WIDTH + 1] = FLP_TILE_INVINCIBLE_PACMAN;
    copy[WIDTH + 2] = FLP_TILE_HARMLESS_MONSTER;
    OK(flp_maze_from_tiles(copy, WIDTH, HEIGHT, &edited));
    CHECK(has_text(edited, "%%%%%%\n%PGoG%\n%%%%%%"));
    flp_maze_free(maze);
    flp_maze_free(edited);
}

static void faults_of_tiles(void) {
    flp_tile tiles[AREA];
    flp_maze_fault faults[5];
    size_t count = 9;
    fill(tiles);
    OK(flp_maze_check_tiles(tiles, WIDTH, HEIGHT, FLP_MAZE_PLAYABLE, NULL, 0, &count));
    CHECK(count == 0);

    tiles[WIDTH + 0] = FLP_TILE_FLOOR;
    tiles[WIDTH + 2] = FLP_TILE_WALL;
    tiles[WIDTH + 4] = FLP_TILE_PACMAN;
    OK(flp_maze_check_tiles(tiles, WIDTH, HEIGHT, FLP_MAZE_ASSIGNMENT, faults, 5, &count));
    CHECK(count == 5 && faults[0].line == 0 && faults[0].column == 0);
    CHECK(is_fault(&faults[0], FLP_FAULT_SEVERAL_PACMEN, 4, 1));
    CHECK(is_fault(&faults[1], FLP_FAULT_UNREACHABLE_FRUIT, 3, 1));
    CHECK(is_fault(&faults[2], FLP_FAULT_WRONG_SIZE, -1, -1));
    CHECK(is_fault(&faults[3], FLP_FAULT_NO_MONSTER, -1, -1));
    CHECK(is_fault(&faults[4], FLP_FAULT_BORDER_GAP, 0, 1));

    FAILS(FLP_BUFFER_TOO_SMALL,
        flp_maze_check_tiles(tiles, WIDTH, HEIGHT, FLP_MAZE_PLAYABLE, faults, 1, &count));
    CHECK(count == 2);
    FAILS(FLP_INVALID_ARGUMENT, flp_maze_check_tiles(tiles, WIDTH, HEIGHT, 2, faults, 5, &count));
}

static void faults_of_text(void) {
    const char text[] = "\n  %%%%\n  %1x%\n  %%%";
    flp_maze_fault faults[4];
    size_t count;
    OK(flp_maze_check_text(text, sizeof text, FLP_MAZE_PLAYABLE, faults, 4, &count));
    CHECK(count == 4 && faults[0].line == 3 && faults[0].column == 5);
    CHECK(is_fault(&faults[0], FLP_FAULT_UNKNOWN_CHARACTER, 2, 1));
    CHECK(is_fault(&faults[1], FLP_FAULT_ROW_LENGTH, 3, 2));
    CHECK(is_fault(&faults[2], FLP_FAULT_NO_PACMAN, -1, -1));
    CHECK(strcmp(faults[3].message, "the maze has no fruit (. or o)") == 0);
    /* The longest message is whole. */
    CHECK(strstr(faults[2].message, "one of them must become P") != NULL);

    OK(flp_maze_check_text("P.", 2, FLP_MAZE_PLAYABLE, faults, 4, &count));
    CHECK(count == 0);
    FAILS(FLP_NULL_POINTER, flp_maze_check_text(NULL, 0, FLP_MAZE_PLAYABLE, faults, 4, &count));
    FAILS(FLP_NOT_UTF8, flp_maze_check_text("P\xff", 2, FLP_MAZE_PLAYABLE, faults, 4, &count));
    FAILS(FLP_INVALID_ARGUMENT, flp_maze_check_text("P.", 2, -1, faults, 4, &count));
}

int main(void) {
    building_and_editing();
    faults_of_tiles();
    faults_of_text();
    return 0;
}
