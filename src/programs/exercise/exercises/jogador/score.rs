//! The answer that has the balance and the three counters.

use fliperama::vinte_um::Jogador;

use super::{DEFEAT, NEW, TIE, WIN, mistake};
use crate::programs::exercise::answers::{numbers, unreadable};
use crate::programs::exercise::exercises::money;
use crate::programs::exercise::model::{Answer, Check, Mistake, Step};

pub fn step(command: &str, player: &Jogador, check: Check) -> Step {
    let balance = money::written(player.saldo());
    let expected =
        format!("{balance} {} {} {}", player.vitorias(), player.derrotas(), player.empates());
    let right = figures(&expected).expect("it has four numbers");
    Step::with_judge(command, &expected, check, move |answer| mistakes(answer, right, check))
}

fn mistakes(answer: &Answer, right: [f64; 4], check: Check) -> Vec<Mistake> {
    let Some(got) = figures(answer.text) else {
        return vec![Mistake::new(check, unreadable(answer.text))];
    };
    let carried = if check == NEW { None } else { earlier_errors(answer) }.unwrap_or_default();
    let wrong =
        (0..4).filter(|&index| (got[index] - carried[index] - right[index]).abs() >= money::MARGIN);
    let of_figure = |index: usize| {
        let (what, counter) = match index {
            0 => (message!("o saldo", "the balance"), None),
            1 => (message!("o número de vitórias", "the number of wins"), Some(WIN)),
            2 => (message!("o número de derrotas", "the number of defeats"), Some(DEFEAT)),
            _ => (message!("o número de empates", "the number of ties"), Some(TIE)),
        };
        let written = |figure: f64| format!("{figure:.*}", if counter.is_some() { 0 } else { 2 });
        // A counter that is broken is wrong after any command.
        let excused_by =
            Vec::from_iter(counter.filter(|&counter| counter != check && check != NEW));
        Mistake {
            excused_by,
            ..mistake(check, &what, &written(got[index]), &written(right[index]))
        }
    };
    wrong.map(of_figure).collect()
}

/// How far off each figure already was. A command answers only for the change that it makes.
fn earlier_errors(answer: &Answer) -> Option<[f64; 4]> {
    let mut earlier = answer.earlier_steps.iter().zip(answer.earlier);
    let (step, text) = earlier.rfind(|(step, _)| [NEW, WIN, DEFEAT, TIE].contains(&step.tests))?;
    let got = figures(text)?;
    let right = figures(&step.expected)?;
    Some(std::array::from_fn(|index| got[index] - right[index]))
}

fn figures(answer: &str) -> Option<[f64; 4]> {
    let figures: [f64; 4] = numbers(answer)?.try_into().ok()?;
    figures.iter().all(|figure| figure.is_finite()).then_some(figures)
}
