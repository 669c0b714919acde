//! Mistakes that students make. Each must be caught by the check that names its rule, on the shortest
//! input that shows it, and must never cost more than leaving its function empty.

use std::collections::HashMap;
use std::fs;

use crate::Language::{self, C, Java};
use crate::{assert_says, definition, exercise, failures, grade};

/// The check, the number of commands, a part of the sentence, and the change to a right solution.
type Mistake = (&'static str, usize, &'static str, &'static str, &'static str);

/// The kit's functions that use what the right solutions define besides them.
const USERS: [(&str, &str); 7] = [
    ("conquistar", "jogar"),
    ("destruir", "jogar"),
    ("passarVez", "jogar"),
    ("placar", "getVencedor"),
    ("SIMBOLOS", "getNome"),
    ("NUMEROS", "getNomePorExtenso"),
    ("vizinha", "jogar"),
];

fn catches(language: Language, name: &str, mistakes: &[Mistake]) {
    if !language.is_there() {
        return;
    }
    let right = language.solution(name, &[]);
    let mut grades_if_empty = HashMap::new();
    for &(check, commands, sentence, old, new) in mistakes {
        let folder = language.solved(name, &[(old, new)]);
        let report = exercise(&folder, &["check", name, ".", "--lang", "en"]);
        assert_eq!(failures(&report)[0], check, "{new}\n{}", report.stdout);
        assert_says(&report.stdout, sentence);
        let input =
            fs::read_to_string(folder.path(&format!("failures/{name}-{check}.in"))).unwrap();
        assert_eq!(input.lines().count(), commands, "{new}\n{input}");

        let Some(function) = function_with(language, name, right.find(old).unwrap()) else {
            continue;
        };
        let if_empty = *grades_if_empty.entry(function.clone()).or_insert_with(|| {
            folder.file(&language.file(name), language.emptied(name, &right, &function));
            grade(&exercise(&folder, &["check", name, ".", "--lang", "en"]))
        });
        let grade = grade(&report);
        assert!(
            grade != Some(0.0) && grade.unwrap_or(0.0) >= if_empty.unwrap_or(0.0),
            "{new}: {if_empty:?}\n{}",
            report.stdout
        );
    }
}

/// The kit's function that has, or that uses, this place of the right solution. A field has none.
fn function_with(language: Language, name: &str, place: usize) -> Option<String> {
    let right = language.solution(name, &[]);
    let kit = language.kit_file(name, &language.file(name));
    let is_head = |line: &&str| {
        line.contains('(') && !line.contains(';') && !line.contains("/*") && !line.contains(" * ")
    };
    let names = kit
        .lines()
        .filter(is_head)
        .filter_map(|line| line.split('(').next()?.rsplit([' ', '*']).next());
    let own = names.into_iter().find(|name| definition(&right, name).contains(&place));
    let last_used =
        USERS.iter().filter_map(|&(used, user)| Some((right[..place].find(used)?, user))).max();
    let function = own.or(last_used.map(|(_, user)| user));
    assert!(function.is_some() || language == Java);
    function.map(String::from)
}

#[rustfmt::skip]
#[test]
fn links_of_a_list() {
    catches(C, "lista", &[
        ("inserir-vazia", 2, "`proximo` does not go back to the first: it is null", "novo->anterior = novo;", "novo->anterior = NULL;"),
        ("inserir-inicio", 3, "the first node is 10, but should be 20", "if (posicao == 1)", "if (lista->tamanho == 0)"),
        ("inserir-inicio", 3, "the `anterior` of node 10 leads to 10, but should lead to 20", "depois->anterior = novo;", ""),
        ("inserir-fim", 3, "the first node is 20, but should be 10", "if (posicao == 1)", "if (novo->proximo == lista->primeiro || posicao == 1)"),
        ("inserir-fim", 4, "position 2 has 30, and not 20", "*depois = buscar(lista, posicao)", "*depois = buscar(lista, posicao > 2 ? posicao - 1 : posicao)"),
        ("remover-unico", 3, "should be empty", "lista->tamanho--;\n    free(no);", "if (lista->primeiro == NULL) lista->primeiro = no; else lista->tamanho--;"),
        ("remover-inicio", 4, "the last node's `proximo` does not go back to the first", "no->anterior->proximo = no->proximo;", "no->anterior->proximo = posicao == 1 && lista->tamanho > 1 ? NULL : no->proximo;"),
        ("remover-fim", 4, "size is 2, but should be 1", "lista->tamanho--;\n    free(no);", "if (posicao == 1) lista->tamanho--;"),
        ("nova", 3, "should be empty", "return calloc(1, sizeof(Lista));", "static Lista lista;\n    return &lista;"),
        ("lista-longa", 2 + 30, "the list's size is 30, but should be 31", "No *novo = malloc", "if (lista->tamanho == 30) return;\n    No *novo = malloc"),
    ]);
}

#[rustfmt::skip]
#[test]
fn crashes_and_loops_of_a_list() {
    catches(C, "lista", &[
        ("inserir-vazia", 2, "went outside an array, or outside the memory", "malloc(sizeof(No))", "malloc(sizeof(No *))"),
        ("inserir-vazia", 2, "followed a null reference", "if (lista->tamanho == 0) {", "if (lista == NULL) {"),
        ("remover-inicio", 4, "free:       remover (lista.c:55)", "if (no == lista->primeiro)", "if (lista->tamanho == 1)"),
        ("remover-meio", 5, "the time ran out", "No *no = buscar(lista, posicao);", "No *no = buscar(lista, posicao);\n    for (No *p = no; 1 < posicao && posicao < lista->tamanho && p != NULL;) p = p->proximo;"),
        ("remover-unico", 3, "the time ran out", "No *no = buscar(lista, posicao);", "No *no = buscar(lista, posicao);\n    int printf(const char *, ...);\n    for (No *p = no; p != NULL; p = p->proximo) printf(\"%d \", p->valor);"),
    ]);
}

#[rustfmt::skip]
#[test]
fn card() {
    catches(C, "carta", &[
        ("consulta", 1, "`C 2`, but should be `P 13`", "numero > 13", "numero >= 13"),
        ("numero-invalido", 1, "after `carta P 0`", "numero < 1", "numero < 0"),
        ("numero-invalido", 1, "`P 2`, but should be `C 2`", "naipe = 'C';", "if (strchr(LETRAS, naipe) == NULL) naipe = 'C';"),
        ("naipe-invalido", 1, "`X 1`, but should be `C 2`", "strchr(LETRAS, naipe) == NULL || ", ""),
        ("nome", 1, "`1P`, but should be `10P`", "\"%s%c\"", "\"%.1s%c\""),
        ("nome-figuras", 1, "`QP`, but should be `JP`", "\"J\", \"Q\"", "\"Q\", \"J\""),
        ("extenso-figuras", 1, "`Um de Paus`", "\"Ás\"", "\"Um\""),
    ]);
}

#[rustfmt::skip]
#[test]
fn player() {
    catches(C, "jogador", &[
        ("criacao", 1, "the balance is `0.00`, but should be `1.00`", "jogador->saldo = deposito;", ""),
        ("vitoria", 2, "the balance is", "saldo += ganho", "saldo += 2 * ganho"),
        ("derrota", 2, "the number of defeats is `0`", "jogador->derrotas++;", ""),
        ("empate", 2, "the number of ties is `0`", "{ jogador->empates++; }", "{ jogador->empates += 0; }"),
        ("criacao", 1, "the number of ties is `1`", "{ return jogador->empates; }", "{ return jogador->empates + 1; }"),
        ("derrota", 2, "the number of defeats is `0`", "{ return jogador->derrotas; }", "{ return jogador->vitorias; }"),
        ("resultado", 3, "the result is `-1.00`, but should be `1.00`", "jogador->saldo - jogador->deposito", "jogador->deposito - jogador->saldo"),
        ("aproveitamento", 4, "the rate is `0.00`, but should be `50.00`", "100.0 * jogador->vitorias / decididas", "jogador->vitorias / decididas * 100"),
        ("aproveitamento", 4, "the rate is `50.00`, but should be `100.00`", "vitorias + jogador->derrotas;", "vitorias + jogador->derrotas + jogador->empates;"),
    ]);
}

#[rustfmt::skip]
#[test]
fn points_and_payout() {
    catches(C, "vinte-um", &[
        ("figuras", 1, "the total is `11`, but the hand is worth 10", "numero > 10 ? 10 : numero", "numero"),
        ("as", 1, "the total is `11`, but the hand is worth 21", "total + 10 <= 21", "total + 10 < 21"),
        ("as", 1, "the total is `22`, but the hand is worth 12", "? total + 10 : total", "? total + 10 * ases : total"),
        ("blackjack", 1, "has a red card", " && pretas == mao.quantidade", ""),
        ("blackjack", 1, "and not 21", "pontos(mao) == 21 && ", ""),
        ("estouro", 1, "with 22 points against", "if (meus > 21)", "if (meus > 22)"),
        ("estouro-oponente", 1, "but should be `1.00`", " && dele <= 21", ""),
        ("empate", 1, "but should be `0.00`", "return 0;", "return aposta;"),
        ("premio", 1, "the gain is `1.00`, but should be `1.50`", "floor(round(aposta * 100) * 1.5) / 100", "aposta * (3 / 2)"),
    ]);
}

#[rustfmt::skip]
#[test]
fn moves_on_the_board() {
    catches(C, "tabuleiro", &[
        ("regra-2-horario", 2, "is on square 3, but should be on 2", "passo < dado", "passo <= dado"),
        ("regra-2-vez", 3, "turn of player 1, but should be that of player 3", "t->vez % t->jogadores + 1", "t->vez % 2 + 1"),
        ("regra-3-desmarcar", 2, "is marked by player 1, but should be free", "casa->status = LIVRE;", "casa->jogador = t->vez;"),
        ("regra-5", 3, "turn of player 1, but should be that of player 2", "t->punido[t->vez] = true;", ""),
        ("regra-6", 2, "adds one square between it and 3", "if (ehDe(perto, t->vez))", "if (!lado && ehDe(perto, t->vez))"),
        ("regra-6", 2, "neither adds nor destroys", "if (ehDe(perto, t->vez))", "if (perto->jogador == t->vez)"),
        ("regra-7", 2, "does not have the number 3", "t->casas--;\n    renumerar(t);", "t->casas--;"),
        ("regra-7", 2, "neither adds nor destroys", "perto->status == PROPRIETARIA &&", "perto->status != LIVRE &&"),
    ]);
}

#[rustfmt::skip]
#[test]
fn end_of_the_board_game() {
    catches(C, "tabuleiro", &[
        ("regra-8a-jogadas", 3, "everyone has had his plays", "t->feitas >= t->jogadas", "t->feitas > t->jogadas"),
        ("regra-8a-jogadas", 1, "the game ended before", "t->feitas >= t->jogadas", "t->feitas <= t->jogadas"),
        ("regra-8a-marcadas", 2, "has more marks", "? 1000 : 0", "? 0 : 0"),
        ("regra-8a-ligacoes", 2, "has more links", "total += ehDe(casa, jogador) && ehDe(casa->proximo, jogador);", ""),
        ("regra-8b", 1, "do not exceed the runner-up's", "lider > segundo + livres", "lider >= segundo + livres"),
        ("regra-8b", 3, "the game should be over", "livres = 0;", "livres = t->primeira->status == LIVRE;"),
        ("regra-8b", 3, "the game should be over", " || lider > segundo + livres", ""),
    ]);
}

#[rustfmt::skip]
#[test]
fn maze() {
    catches(C, "labirinto", &[
        ("formato", 1, "unknown character '?'", "ALTURA * LARGURA", "(ALTURA - 1) * LARGURA"),
        ("alcance", 1, "out of Pac-Man's reach", "(x == 1 || rand() % 2 == 0)", "rand() % 2 == 0"),
        ("sorteio", 2, "your code calls `srand`", "memset(", "srand(42);\n    memset("),
    ]);
}

#[rustfmt::skip]
#[test]
#[ignore = "Java is slow to start"]
fn in_java() {
    catches(Java, "lista", &[
        ("inserir-vazia", 2, "followed a null reference", "if (tamanho > 0) {", "if (tamanho >= 0) {"),
        ("nova", 3, "should be empty", "private No primeiro;\n    private int", "private static No primeiro;\n    private static int"),
        ("remover-unico", 3, "the time ran out", "No no = buscar(posicao);", "No no = buscar(posicao);\n        for (No p = no; p != null;) p = p.proximo;"),
        ("remover-inicio", 4, "the first node's `anterior` does not lead to the last", "no.proximo.anterior = no.anterior;", ""),
    ]);
    catches(Java, "carta", &[("nome-figuras", 1, "`2P`, but should be `AP`", "SIMBOLOS[numero - 1] + naipe", "SIMBOLOS[numero == 1 ? 1 : numero - 1] + naipe")]);
    catches(Java, "jogador", &[("criacao", 1, "`20.00`, but should be `20.50`", "saldo = deposito;", "saldo = (int) deposito;")]);
    catches(Java, "vinte-um", &[("as", 1, "the hand is worth 12", "temAs && total <= 11", "temAs")]);
    catches(Java, "tabuleiro", &[("regra-2-anti-horario", 2, "went outside an array", "anel.get(Math.floorMod(anel.indexOf(this) + passos, anel.size()))", "anel.get((anel.indexOf(this) + (passos == -1 ? anel.size() - 1 : passos)) % anel.size())")]);
    catches(Java, "labirinto", &[
        ("tamanho", 1, "the maze is 41x41", "LADO = 40", "LADO = 41"),
        ("sorteio", 2, "the same as that of seed 1", "char[][] labirinto =", "sorteio = new Random(7);\n        char[][] labirinto ="),
    ]);
}
