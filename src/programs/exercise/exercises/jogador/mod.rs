//! The player of Vinte e Um.

use fliperama::vinte_um::Jogador;
use fliperama::words::Message;

use super::money;
use crate::programs::exercise::answers::{is_near, is_same_text, numbers, quoted, unreadable};
use crate::programs::exercise::edits::lowered;
use crate::programs::exercise::model::{
    self, Chance, Exercise, Mistake, Model, Rule, Script, Step, kit, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "jogador",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[
        "jogador 100 Ana",
        "vitoria 15",
        "derrota 2.50",
        "empate",
        "nome",
        "resultado",
        "aproveitamento",
    ],
    c: kit!("main.c", "jogador.h", "jogador.c"),
    java: kit!("Main.java", "Jogador.java"),
    rules: &[NEW, NAME, WIN, DEFEAT, TIE, RESULT, RATE, OUR_RATE],
    lines_per_answer: 1,
    cases,
    follow: model::follow::<Player>,
    simpler: |script| (0..script.len()).flat_map(|line| lowered(script, line, 1, 1)).collect(),
};

const NEW: Rule = Rule::new("criacao", || {
    message!(
        "Um jogador novo tem o saldo igual ao depósito, e os três contadores em zero.",
        "A new player's balance is his deposit, and his three counters are zero."
    )
});
const NAME: Rule = Rule::new("nome", || {
    message!("O jogador guarda o nome inteiro.", "The player keeps his whole name.")
});
const WIN: Rule = Rule::new("vitoria", || {
    message!(
        "Uma vitória soma o ganho ao saldo, e conta só como vitória.",
        "A win adds the gain to the balance, and counts only as a win."
    )
});
const DEFEAT: Rule = Rule::new("derrota", || {
    message!(
        "Uma derrota tira a perda do saldo, e conta só como derrota.",
        "A defeat takes the loss from the balance, and counts only as a defeat."
    )
});
const TIE: Rule = Rule::new("empate", || {
    message!(
        "Um empate não muda o saldo, e conta só como empate.",
        "A tie leaves the balance as it is, and counts only as a tie."
    )
});
const RESULT: Rule = Rule::new("resultado", || {
    message!(
        "O resultado é o saldo menos o depósito, que nunca muda.",
        "The result is the balance minus the deposit, which never changes."
    )
});
const RATE: Rule = Rule::new("aproveitamento", || {
    message!(
        "O aproveitamento vai de 0 a 100: vitórias sobre vitórias mais derrotas, sem os empates.",
        "The rate goes from 0 to 100: wins over wins plus defeats, without the ties."
    )
});
const OUR_RATE: Rule = Rule::new("decisao-aproveitamento", || {
    message!(
        "Sem vitórias nem derrotas, o aproveitamento é 0. Se é arredondado, vai ao valor mais próximo.",
        "With no wins and no defeats, the rate is 0. If it is rounded, it goes to the nearest value."
    )
});

#[derive(Clone, Default)]
struct Player(Option<Jogador>);

impl Model for Player {
    fn step(&mut self, command: &str) -> Option<Step> {
        let rule = match (&words(command)[..], &mut self.0) {
            (["jogador", deposit, name @ ..], player) => {
                *player = Some(Jogador::new(&name.join(" "), money::read(deposit)?).ok()?);
                NEW
            }
            (["vitoria", gain], Some(it)) => {
                it.informar_vitoria(money::read(gain)?).ok().map(|()| WIN)?
            }
            (["derrota", loss], Some(it)) => {
                it.informar_derrota(money::read(loss)?).ok().map(|()| DEFEAT)?
            }
            (["empate"], Some(player)) => {
                player.informar_empate();
                TIE
            }
            (["nome"], Some(player)) => return Some(name(command, player)),
            (["resultado"], Some(player)) => return Some(result(command, player)),
            (["aproveitamento"], Some(player)) => return Some(rate(command, player)),
            _ => return None,
        };
        Some(score(command, self.0.as_ref()?, rule))
    }
}

fn score(command: &str, player: &Jogador, rule: Rule) -> Step {
    let (wins, defeats, ties) = (player.vitorias(), player.derrotas(), player.empates());
    let expected = format!("{} {wins} {defeats} {ties}", money::written(player.saldo()));
    Step::new(command, expected, vec![rule], move |answer, expected| {
        let Some(got) = numbers(answer).filter(|it| it.len() == 4) else {
            return Some(Mistake::new(rule, unreadable(answer)));
        };
        let is_right = |(got, right): (&f64, &str)| is_near(right, *got, money::MARGIN);
        let wrong = got.iter().zip(words(expected)).position(|pair| !is_right(pair))?;
        let what = [
            message!("o saldo", "the balance"),
            message!("o número de vitórias", "the number of wins"),
            message!("o número de derrotas", "the number of defeats"),
            message!("o número de empates", "the number of ties"),
        ];
        let got = format!("{:.*}", if wrong == 0 { 2 } else { 0 }, got[wrong]);
        Some(Mistake::new(rule, differs(&what[wrong], &got, words(expected)[wrong])))
    })
}

fn name(command: &str, player: &Jogador) -> Step {
    Step::new(command, player.nome().into(), vec![NAME], |got, expected| {
        let sentence = differs(&message!("o nome", "the name"), got, expected);
        (!is_same_text(got, expected)).then(|| Mistake::new(NAME, sentence))
    })
}

fn result(command: &str, player: &Jogador) -> Step {
    let (result, balance, deposit) = (player.resultado(), player.saldo(), player.deposito());
    Step::new(command, money::written(result), vec![RESULT], move |got, expected| {
        let (balance, deposit) = (money::written(balance), money::written(deposit));
        let what = message!(
            "com saldo de {balance} e depósito de {deposit}, o resultado",
            "with a balance of {balance} and a deposit of {deposit}, the result"
        );
        let is_right = is_near(got, money::reais(result), money::MARGIN);
        (!is_right).then(|| Mistake::new(RESULT, differs(&what, got, expected)))
    })
}

fn rate(command: &str, player: &Jogador) -> Step {
    let (rate, wins) = (player.aproveitamento(), player.vitorias());
    let decided = wins + player.derrotas();
    let needs = if decided == 0 { vec![RATE, OUR_RATE] } else { vec![RATE] };
    let step = Step::new(command, format!("{rate:.2}"), needs, move |got, expected| {
        // A half may go either way, since floating point seldom holds it exactly.
        let is_rounded = |unit: f64| {
            let is_nearest = |it: &f64| (it - rate).abs() < 0.501 * unit;
            let around = [(rate / unit).floor() * unit, (rate / unit).ceil() * unit];
            around.into_iter().filter(is_nearest).any(|it| is_near(got, it, 0.0051))
        };
        if [1.0, 0.1, 0.01].into_iter().any(is_rounded) {
            return None;
        }
        let what = message!(
            "com vitória em {wins} de {decided} partidas sem empate, o aproveitamento",
            "with wins in {wins} of {decided} hands that were not tied, the rate"
        );
        let rule = if is_near(got, rate, 1.0) { OUR_RATE } else { RATE };
        Some(Mistake::new(rule, differs(&what, got, expected)))
    });
    Step { also: Vec::from_iter((rate.fract() != 0.0).then_some(OUR_RATE)), ..step }
}

fn differs(what: &Message, got: &str, expected: &str) -> Message {
    let got = quoted(got);
    let expected = quoted(expected);
    message!(
        "{what} é {got}, mas devia ser {expected}",
        "{what} is {got}, but should be {expected}",
        what = what
    )
}

fn cases(chance: &mut Chance) -> Vec<Script> {
    const HANDS: [&str; 3] = ["vitoria 10", "derrota 5", "empate"];
    const QUESTIONS: [&str; 3] = ["nome", "resultado", "aproveitamento"];
    let mut games = vec![vec!["jogador 100 Ana"]];
    for index in 0..1 + 3 + 9 {
        let game = games[index].clone();
        games.extend(HANDS.map(|hand| [&game[..], &[hand]].concat()));
    }
    games.extend([
        vec!["jogador 20.50 Maria da Conceição", "vitoria 1.50", "derrota 22"],
        vec!["jogador 100 Ana", "derrota 60", "derrota 39.50"],
    ]);
    let questions = |game: &Vec<&'static str>| QUESTIONS.map(|it| [&game[..], &[it]].concat());
    let asked = Vec::from_iter(games.iter().flat_map(questions));
    let fixed = games.into_iter().take(4).chain(asked);
    let mut cases = Vec::from_iter(fixed.map(|it| it.into_iter().map(String::from).collect()));

    cases.extend((0..8).map(|_| {
        let first = format!("jogador {} Rui", money::halves(chance.between(200, 2000)));
        let commands = (0..50).map(|_| {
            let amount = money::halves(chance.between(2, 120));
            match chance.pick(&["vitoria", "derrota", "empate", "resultado", "aproveitamento"]) {
                hand @ ("vitoria" | "derrota") => format!("{hand} {amount}"),
                other => other.into(),
            }
        });
        Script::from_iter(std::iter::once(first).chain(commands))
    }));
    cases
}
