//! The player of Vinte e Um.

mod score;

use fliperama::vinte_um::Jogador;
use fliperama::words::Message;

use super::money;
use crate::programs::exercise::answers::{is_near, is_same_text, quoted};
use crate::programs::exercise::chance::Chance;
use crate::programs::exercise::edits::lowered;
use crate::programs::exercise::model::{
    self, CKit, Check, Exercise, JavaKit, Mistake, Model, Script, Step, kit_file, words,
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
    c: CKit {
        driver: kit_file!("main.c"),
        header: kit_file!("jogador.h"),
        own: kit_file!("jogador.c"),
    },
    java: JavaKit { driver: kit_file!("Main.java"), own: kit_file!("Jogador.java") },
    checks: &[NEW, NAME, WIN, DEFEAT, TIE, RESULT, RATE, OUR_RATE],
    lines_per_answer: 1,
    is_empty_answer: |answer| matches!(answer, "0.00 0 0 0" | "0.00" | "(vazio)"),
    cases,
    follow: model::follow::<Player>,
    simpler: |script| (0..script.len()).flat_map(|line| lowered(script, line, 1, 1)).collect(),
};

const NEW: Check = Check::new("criacao", || {
    message!(
        "Um jogador novo tem o saldo igual ao depósito, e os três contadores em zero.",
        "A new player's balance is his deposit, and his three counters are zero."
    )
});
const NAME: Check = Check::new("nome", || {
    message!("O jogador guarda o nome inteiro.", "The player keeps his whole name.")
})
.depends_on(&[NEW]);
const WIN: Check = Check::new("vitoria", || {
    message!(
        "Uma vitória soma o ganho ao saldo, e conta só como vitória.",
        "A win adds the gain to the balance, and counts only as a win."
    )
})
.depends_on(&[NEW]);
const DEFEAT: Check = Check::new("derrota", || {
    message!(
        "Uma derrota tira a perda do saldo, e conta só como derrota.",
        "A defeat takes the loss from the balance, and counts only as a defeat."
    )
})
.depends_on(&[NEW]);
const TIE: Check = Check::new("empate", || {
    message!(
        "Um empate não muda o saldo, e conta só como empate.",
        "A tie leaves the balance as it is, and counts only as a tie."
    )
})
.depends_on(&[NEW]);
const RESULT: Check = Check::new("resultado", || {
    message!(
        "O resultado é o saldo menos o depósito, que nunca muda.",
        "The result is the balance minus the deposit, which never changes."
    )
})
.depends_on(&[NEW]);
const RATE: Check = Check::new("aproveitamento", || {
    message!(
        "O aproveitamento vai de 0 a 100: vitórias sobre vitórias mais derrotas, sem os empates.",
        "The rate goes from 0 to 100: wins over wins plus defeats, without the ties."
    )
})
.depends_on(&[NEW]);
const OUR_RATE: Check = Check::ruling("decisao-aproveitamento", || {
    message!(
        "Sem vitórias nem derrotas, o aproveitamento é 0. Se é arredondado, vai ao valor mais próximo.",
        "With no wins and no defeats, the rate is 0. If it is rounded, it goes to the nearest value."
    )
});

#[derive(Clone, Default)]
struct Player(Option<Jogador>);

impl Model for Player {
    fn step(&mut self, command: &str) -> Option<Step> {
        let step = match (&words(command)[..], &mut self.0) {
            (["jogador", deposit, name @ ..], player) => {
                let new = Jogador::new(&name.join(" "), money::read(deposit)?).ok()?;
                return Some(score::step(command, player.insert(new), NEW));
            }
            (["vitoria", gain], Some(player)) => {
                player.informar_vitoria(money::read(gain)?).ok()?;
                score::step(command, player, WIN)
            }
            (["derrota", loss], Some(player)) => {
                player.informar_derrota(money::read(loss)?).ok()?;
                score::step(command, player, DEFEAT)
            }
            (["empate"], Some(player)) => {
                player.informar_empate();
                score::step(command, player, TIE)
            }
            (["nome"], Some(player)) => name(command, player),
            (["resultado"], Some(player)) => result(command, player),
            (["aproveitamento"], Some(player)) => rate(command, player),
            _ => return None,
        };
        Some(Step { is_continuation: true, ..step })
    }
}

fn name(command: &str, player: &Jogador) -> Step {
    let name = player.nome().to_owned();
    Step::new(command, player.nome(), NAME, move |got| {
        (!is_same_text(got, &name))
            .then(|| mistake(NAME, &message!("o nome", "the name"), got, &name))
    })
}

fn result(command: &str, player: &Jogador) -> Step {
    let result = player.resultado();
    let balance = money::written(player.saldo());
    let deposit = money::written(player.deposito());
    let step = Step::new(command, &money::written(result), RESULT, move |got| {
        let what = message!(
            "com saldo de {balance} e depósito de {deposit}, o resultado",
            "with a balance of {balance} and a deposit of {deposit}, the result"
        );
        let is_right = is_near(got, money::reais(result), money::MARGIN);
        (!is_right).then(|| mistake(RESULT, &what, got, &money::written(result)))
    });
    Step { proves: Vec::from_iter((result.centavos() != 0).then_some(RESULT)), ..step }
}

fn rate(command: &str, player: &Jogador) -> Step {
    let rate = player.aproveitamento();
    let wins = player.vitorias();
    let decided = wins + player.derrotas();
    let mut step = Step::new(command, &format!("{rate:.2}"), RATE, move |got| {
        // A half may go either way, since floating point seldom holds it exactly.
        let is_rounded = |unit: f64| {
            let is_nearest = |rounded: &f64| (rounded - rate).abs() < 0.501 * unit;
            let around = [(rate / unit).floor() * unit, (rate / unit).ceil() * unit];
            around.into_iter().filter(is_nearest).any(|rounded| is_near(got, rounded, 0.0051))
        };
        if [1.0, 0.1, 0.01].into_iter().any(is_rounded) {
            return None;
        }
        let what = message!(
            "com vitória em {wins} de {decided} partidas sem empate, o aproveitamento",
            "with wins in {wins} of {decided} hands that were not tied, the rate"
        );
        let check = if is_near(got, rate, 1.0) { OUR_RATE } else { RATE };
        Some(mistake(check, &what, got, &format!("{rate:.2}")))
    });
    if decided == 0 {
        step.relies_on.push(OUR_RATE);
    }
    if wins == 0 {
        step.proves.clear();
    }
    if rate.fract() != 0.0 {
        step.proves.push(OUR_RATE);
    }
    step
}

/// Each of a player's figures is apart from the others, so a wrong one spoils nothing else.
fn mistake(check: Check, what: &Message, got: &str, expected: &str) -> Mistake {
    let got = quoted(got);
    let expected = quoted(expected);
    let sentence = message!(
        "{what} é {got}, mas devia ser {expected}",
        "{what} is {got}, but should be {expected}",
        what = what
    );
    Mistake { is_isolated: true, ..Mistake::new(check, sentence) }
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
    let questions =
        |game: &Vec<&'static str>| QUESTIONS.map(|question| [&game[..], &[question]].concat());
    let asked = Vec::from_iter(games.iter().flat_map(questions));
    let fixed = games.into_iter().take(4).chain(asked);
    let mut cases = Vec::from_iter(fixed.map(|game| game.into_iter().map(String::from).collect()));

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
