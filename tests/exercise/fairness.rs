//! A check passes only if an answer proves it, and one mistake fails the check that is to blame.

use std::fs;

use crate::Language::C;
use crate::common::Scratch;
use crate::common::programs::Finished;
use crate::{Change, EXERCISES, assert_says, exercise, failures, grade};

fn check(name: &str, solution: &str) -> (Finished, Scratch) {
    let folder = Scratch::new();
    folder.file(&C.file(name), solution);
    (exercise(&folder, &["check", name, ".", "--lang", "en"]), folder)
}

fn check_changed(name: &str, changes: &[Change]) -> Option<Finished> {
    C.is_there().then(|| check(name, &C.solution(name, changes)).0)
}

fn passed(report: &Finished) -> Vec<&str> {
    report.stdout.lines().filter_map(|line| line.strip_prefix("ok      ")).collect()
}

#[test]
fn an_untouched_kit_gets_0() {
    for name in EXERCISES.into_iter().filter(|_| C.is_there()) {
        let report = exercise(&C.kit(name), &["check", name, ".", "--rulings", "--lang", "en"]);
        assert_eq!((grade(&report), passed(&report)), (Some(0.0), vec![]), "{}", report.stdout);
    }
}

#[rustfmt::skip]
#[test]
fn an_empty_function_passes_none_of_its_checks() {
    let cases: [(&str, &str, &[&str]); 8] = [
        ("lista", "remover", &["remover-unico", "remover-inicio", "remover-fim", "remover-meio", "lista-longa"]),
        ("vinte-um", "ehBlackJack", &["blackjack", "premio"]),
        ("vinte-um", "ganho", &["vitoria", "derrota", "empate", "estouro", "estouro-oponente", "premio"]),
        ("jogador", "getResultado", &["resultado"]),
        ("jogador", "getAproveitamento", &["aproveitamento"]),
        ("carta", "getNome", &["nome", "nome-figuras"]),
        ("tabuleiro", "terminou", &["regra-8a-jogadas", "regra-8b"]),
        ("tabuleiro", "getVez", &["regra-2-vez", "regra-5"]),
    ];
    for (name, function, lost) in cases.into_iter().filter(|_| C.is_there()) {
        let (report, _) = check(name, &C.emptied(name, &C.solution(name, &[]), function));
        let not_passed = report.stdout.lines().filter_map(|line| line.strip_prefix("FAILED  ").or(line.strip_prefix("-       ")));
        let not_passed: Vec<&str> = not_passed.map(|line| line.split(' ').next().unwrap()).collect();
        assert_eq!(not_passed, lost, "{}", report.stdout);
    }
}

#[test]
fn a_check_whose_proof_needs_a_failed_one_does_not_pass() {
    let no_ace = ("ases > 0 && total + 10 <= 21 ? total + 10 : total", "total");
    let no_blackjack = ("pontos(mao) == 21 && pretas == mao.quantidade", "false");
    let Some(report) = check_changed("vinte-um", &[no_ace, no_blackjack]) else { return };
    assert_says(&report.stdout, "-       blackjack (fix as first)");
    assert_eq!(grade(&report), Some(7.0));
}

#[test]
fn the_command_that_did_the_damage_is_blamed() {
    let trusts_the_first_node = ("if (lista->tamanho == 0) {", "if (lista->primeiro == NULL) {");
    let keeps_it = ("lista->tamanho == 1 ? NULL : no->proximo", "no->proximo");
    let Some(report) = check_changed("lista", &[trusts_the_first_node, keeps_it]) else { return };
    assert_eq!((failures(&report), grade(&report)), (vec!["remover-unico"], Some(9.0)));
    assert_says(&report.stdout, "`remover 1` left damage that shows only later: after `inserir 1");

    // Only an insertion at the end trips over this one.
    let stale_last_node = [
        ("    int tamanho;", "    No *ultimo;\n    int tamanho;"),
        (
            "*antes = depois->anterior;",
            "*antes = posicao > lista->tamanho ? lista->ultimo : depois->anterior;",
        ),
        (
            "    lista->tamanho++;",
            "    lista->ultimo = lista->primeiro->anterior;\n    lista->tamanho++;",
        ),
    ];
    let report = check_changed("lista", &stale_last_node).unwrap();
    assert_eq!(failures(&report), ["remover-fim"], "{}", report.stdout);
}

#[rustfmt::skip]
#[test]
fn a_mistake_in_a_basic_check_leaves_the_others_that_still_work() {
    let cases: [(&str, Change, &str, f64); 4] = [
        ("lista", ("return calloc(1, sizeof(Lista));", "static Lista lista;\n    return &lista;"), "nova", 9.0),
        ("jogador", ("    jogador->saldo = deposito;", "    jogador->saldo = deposito;\n    jogador->empates = -7;"), "criacao", 8.6),
        ("labirinto", ("labirinto[1][1] = PACMAN;", "if (rand() % 10) labirinto[1][1] = PACMAN;"), "formato", 7.5),
        ("labirinto", ("labirinto[1][1] = PACMAN;", "labirinto[1][1] = PACMAN;\n    if (rand() % 10 == 0) abort();"), "formato", 7.5),
    ];
    for (name, change, check, right_grade) in cases {
        let Some(report) = check_changed(name, &[change]) else { return };
        assert_eq!((failures(&report), grade(&report)), (vec![check], Some(right_grade)), "{}", report.stdout);
    }
}

#[test]
fn work_that_passes_no_check_gets_no_grade_rather_than_0() {
    let too_small = ("calloc(1, sizeof(Lista))", "calloc(1, sizeof(Lista *))");
    let Some(report) = check_changed("lista", &[too_small]) else { return };
    assert_eq!((failures(&report), grade(&report)), (vec!["nova"], None));
}

#[test]
fn a_crash_on_an_open_point_fails_its_check() {
    let divides_by_zero = ("decididas == 0 ? 0 : 100.0 *", "100 *");
    let Some(report) = check_changed("jogador", &[divides_by_zero]) else { return };
    assert_eq!(failures(&report), ["aproveitamento"]);
    assert_says(&report.stdout, "it divided by zero");

    let report =
        check_changed("tabuleiro", &[("t->pecas[jogador] = casa->proximo;", ";")]).unwrap();
    assert_eq!((failures(&report), grade(&report)), (vec!["regra-7"], Some(9.3)));
    assert_says(&report.stdout, "used an address after `free`");
}

#[test]
fn errors_come_before_warnings_and_a_warning_is_shown() {
    let no_return =
        ("    lista->tamanho++;\n}", "    lista->tamanho++;\n}\nint sem_retorno(void) {}");
    let Some(report) = check_changed("lista", &[no_return]) else { return };
    assert_says(&report.success(), "[-Wreturn-type]");

    let warnings: String =
        (0..9).map(|number| format!("int f{number}(void) {{ char c = 999; }}\n")).collect();
    let (report, _) =
        check("lista", &(warnings + &C.solution("lista", &[("free(no);", "free(no)")])));
    assert_says(&report.stdout, "error: expected");
    assert_eq!(grade(&report), Some(0.0));
}

#[test]
fn srand_is_named_and_hides_no_other_mistake() {
    let own_seed = ("memset(", "srand(42);\n    memset(");
    let rare_gap = (
        "labirinto[1][1] = PACMAN;",
        "labirinto[1][1] = PACMAN;\n    if (rand() % 20 == 3) labirinto[39][39] = FRUTA;",
    );
    let Some(report) = check_changed("labirinto", &[own_seed, rare_gap]) else { return };
    assert_eq!(failures(&report), ["sorteio", "alcance"]);
    assert_says(&report.stdout, "your code calls `srand`");
    check_changed("labirinto", &[("memset(", "srand(rand());\n    memset(")]).unwrap().success();
}

#[test]
fn a_removal_by_value_is_shown_on_a_short_list() {
    let by_value = "No *no = buscar(lista, posicao);\n    int valor = no->valor;\n    for (no = lista->primeiro; no->valor != valor;) no = no->proximo;";
    let only_if_long = by_value.replace("for (", "if (lista->tamanho > 10) for (");
    for (removal, longest) in
        [(by_value, 6), (&only_if_long, 13)].into_iter().filter(|_| C.is_there())
    {
        let solution =
            C.solution("lista", &[]).replace("No *no = buscar(lista, posicao);", removal);
        let (report, folder) = check("lista", &solution);
        for check in failures(&report) {
            let input =
                fs::read_to_string(folder.path(&format!("failures/lista-{check}.in"))).unwrap();
            assert!(input.lines().count() <= longest, "{input}");
        }
    }
}

#[test]
fn a_name_may_have_other_accents_capitals_or_spaces() {
    for (written, is_right) in [
        ("Maria da Concei??o", true),
        ("MARIA DA CONCEIÇÃO", true),
        ("Maria  da  Conceicao", true),
        ("Maria da ConceiÃ§Ã£o", true),
        ("Maria da Conceic\u{327}a\u{303}o", true),
        ("Maria da Concei", false),
        ("Maria da Conceição Jr", false),
    ] {
        if C.is_there() {
            let copy = format!(r#"strcpy(jogador->nome, nome[0] == 'M' ? "{written}" : nome);"#);
            let (report, _) = check(
                "jogador",
                &C.solution("jogador", &[]).replace("strcpy(jogador->nome, nome);", &copy),
            );
            assert_eq!(report.code == Some(0), is_right, "{written}");
        }
    }
}
