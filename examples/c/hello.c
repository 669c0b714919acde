#include <fliperama.h>
#include <inttypes.h>
#include <stdio.h>

int main(void) {
    flp_pacman *game = NULL;
    flp_autopilot *autopilot = NULL;
    flp_direction key = FLP_DIRECTION_NONE;
    uint32_t events = 0;
    uint64_t score = 0;

    /* Each call gives 0 on success. */
    flp_status status = flp_pacman_new(NULL, 42, &game);
    if (!status) status = flp_autopilot_new(&autopilot);
    while (!status && !(events & (FLP_EVENT_CAUGHT | FLP_EVENT_NEW_PHASE))) {
        status = flp_autopilot_choose(autopilot, game, &key);
        if (!status) status = flp_pacman_step(game, key, &events);
    }
    if (!status) status = flp_pacman_score(game, &score);
    printf("%s: %" PRIu64 " points\n", flp_status_text(status), score);

    flp_autopilot_free(autopilot);
    flp_pacman_free(game);
    return status;
}
