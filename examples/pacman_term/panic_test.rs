//! A panic gives the terminal back, and its message can be read.

#[path = "../../tests/common/terminal.rs"]
#[allow(dead_code)]
mod pseudo_terminal;

use pseudo_terminal::Terminal as PseudoTerminal;

/// The test starts itself in a pseudo-terminal, and there it panics.
#[test]
fn a_panic_restores_the_terminal() {
    if std::env::var_os("PANIC_NOW").is_some() {
        // Forgotten, so that only the panic hook can restore it.
        std::mem::forget(crate::common::terminal::Terminal::open().unwrap());
        panic!("on purpose");
    }
    let (program, args) = (std::env::current_exe().unwrap(), ["a_panic_restores", "--nocapture"]);
    let mut terminal = PseudoTerminal::start(program, &args, (80, 40), &[("PANIC_NOW", "1")]);
    assert!(!terminal.wait_for_exit().success());
    let screen = terminal.wait_for_text("on purpose");
    assert!(String::from_utf8_lossy(&terminal.bytes()).contains("\x1b[?1049h"));
    assert!(!screen.alternate_screen() && !screen.hide_cursor() && terminal.has_initial_modes());
}
