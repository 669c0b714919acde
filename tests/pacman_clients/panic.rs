//! A panic gives the terminal back, and its message can be read.

/// No client can be made to panic, so this test is built from their code.
#[path = "../../examples/common"]
#[allow(dead_code)]
mod clients {
    mod capabilities;
    mod job;
    mod keys;
    mod painter;
    mod signals;
    pub mod terminal;
}

use crate::client::wait_until_restored;
use crate::common::terminal::Terminal;

/// The test starts itself in a pseudo-terminal, and there it panics.
#[test]
fn a_panic_restores_the_terminal() {
    if std::env::var_os("PANIC_NOW").is_some() {
        // It is forgotten, so that only the panic hook can restore it.
        std::mem::forget(clients::terminal::Terminal::open().unwrap());
        panic!("on purpose");
    }
    let (program, args) = (std::env::current_exe().unwrap(), ["a_panic_restores", "--nocapture"]);
    let mut terminal = Terminal::start(program, &args, (80, 40), &[("PANIC_NOW", "1")]);
    assert!(!terminal.wait_for_exit().success());
    terminal.wait_for_text("on purpose");
    assert!(String::from_utf8_lossy(&terminal.bytes()).contains("\x1b[?1049h"));
    wait_until_restored(&terminal);
}
