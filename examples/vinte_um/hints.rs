//! Best play, for `--hints`.

use fliperama::vinte_um::{Analise, Opcao};

use crate::common::vinte_um::words::Words;

/// The best choice, and a row of odds for each of the three.
pub fn explain(words: Words, analise: &Analise) -> String {
    let best = words.choice(analise.melhor());
    let mut text = words.pick(
        format!("Dica: {best}. Ganho esperado de cada opção:"),
        format!("Hint: {best}. Expected gain of each choice:"),
    );
    let gain = |opcao| format!("{:+}", analise.previsao(opcao).ganho());
    let width = Opcao::TODAS.into_iter().map(|opcao| gain(opcao).len()).max().unwrap_or(0);
    for opcao in Opcao::TODAS {
        let previsao = analise.previsao(opcao);
        let percent = |cases| (100.0 * f64::from(cases) / f64::from(previsao.casos())).round();
        let [win, tie, lose] =
            [previsao.vitorias(), previsao.empates(), previsao.derrotas()].map(percent);
        let odds = words.pick(
            format!("vence {win:3}%  empata {tie:3}%  perde {lose:3}%"),
            format!("win {win:3}%  tie {tie:3}%  lose {lose:3}%"),
        );
        let mark = if opcao == analise.melhor() { '>' } else { ' ' };
        text += &format!("\n  {mark} {:8} {:>width$}   {odds}", words.choice(opcao), gain(opcao));
    }
    text
}
