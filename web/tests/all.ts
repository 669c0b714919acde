// All the tests in one process, so that they share one browser.

import "./play.test.ts";
import "./new-game.test.ts";
import "./input.test.ts";
import "./storage.test.ts";
import "./reload.test.ts";
import "./phone.test.ts";
import "./watch.test.ts";
import "./report.test.ts";
import "./access.test.ts";
