//! Solutions that read an open point in another way. They pass, until our rulings are asked for.

use crate::Language::C;
use crate::{Change, exercise, failures};

fn only_rulings_fail(name: &str, changes: &[Change], rulings: &[&str]) {
    if !C.is_there() {
        return;
    }
    let folder = C.solved(name, changes);
    exercise(&folder, &["check", name, "."]).success();
    let report = exercise(&folder, &["check", name, ".", "--rulings"]);
    let mut failed = failures(&report);
    failed.sort_unstable();
    assert_eq!(failed, rulings, "{}", report.stdout);
}

#[test]
fn names_of_cards() {
    let suit_first = (
        r#""%s%c", SIMBOLOS[carta->numero - 1], carta->naipe"#,
        r#""%c-%s", carta->naipe, SIMBOLOS[carta->numero - 1]"#,
    );
    let changes =
        [suit_first, ("Rainha", "Dama"), ("Três", "TRES"), ("Ás", r"\xc1s"), ("Paus", "paus")];
    only_rulings_fail("carta", &changes, &["decisao-nomes"]);
}

#[test]
fn the_rate() {
    let truncated = ("decididas == 0 ? 0 : 100.0 *", "decididas == 0 ? -1 : 100 *");
    only_rulings_fail("jogador", &[truncated], &["decisao-aproveitamento"]);
}

#[test]
fn blackjack_and_busts() {
    let changes = [
        ("pretas == mao.quantidade", "pretas > 0 && mao.quantidade == 2"),
        (
            "return -aposta;\n    if (meus == dele)",
            "return dele > 21 ? 0 : -aposta;\n    if (meus == dele && !ehBlackJack(jogador))",
        ),
        ("ehBlackJack(jogador) ? floor(", "meus == 21 ? ceil("),
    ];
    only_rulings_fail(
        "vinte-um",
        &changes,
        &["decisao-blackjack", "decisao-centavos", "decisao-estouro"],
    );
}

#[rustfmt::skip]
#[test]
fn the_board() {
    let changes = [
        // A play is one move, after the last of which nothing moves.
        ("t->jogadas * t->jogadores", "t->jogadas"),
        ("    Casa *casa = t->pecas[t->vez];", "    if (terminou(t)) return;\n    Casa *casa = t->pecas[t->vez];"),
        ("livres += casa->status == LIVRE;", "livres += casa->status != PROPRIETARIA;"),
        // Landing on any property costs a turn.
        ("} else if (casa->jogador != t->vez) {", "} else {"),
        // One new square at most, which is square 1 if it comes after the last.
        ("inserirDepois(t, lado ? casa : perto, PROPRIETARIA, t->vez);", "{\n            Casa *antes = lado ? casa : perto;\n            inserirDepois(t, antes, PROPRIETARIA, t->vez);\n            if (antes->proximo->numero == t->casas) t->primeira = antes->proximo;\n            renumerar(t);\n            return;\n        }"),
        // The squares that a destruction joins earn a new one, and pieces go backwards.
        ("destruir(t, perto);", "destruir(t, perto), inserirDepois(t, lado ? casa : longe, PROPRIETARIA, t->vez);"),
        ("t->pecas[jogador] = casa->proximo;", "t->pecas[jogador] = casa->anterior;"),
        // The marks' numbers are added up, and the ends of the board form no link.
        ("? 1000 : 0", "? 100 * casa->numero : 0"),
        ("&& ehDe(casa->proximo, jogador)", "&& ehDe(casa->proximo, jogador) && casa->numero < t->casas"),
    ];
    let rulings = ["decisao-desempate", "decisao-fim", "decisao-parada", "decisao-regra-6", "decisao-regra-7"];
    only_rulings_fail("tabuleiro", &changes, &rulings);
}

#[test]
fn a_maze_with_no_monster_and_a_gap() {
    let gap = ("labirinto[21][21] = MONSTRO;", "labirinto[0][1] = VAZIO;");
    only_rulings_fail("labirinto", &[gap], &["decisao-completo"]);
}
