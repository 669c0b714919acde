//! Help for the player: the rules for `?`, and best play for `--hints`.

use fliperama::vinte_um::{Analise, Opcao};

use crate::common::vinte_um::words::Words;

pub fn rules(words: Words) -> String {
    words.pick(
        "Regras: chegue mais perto de 21 que o oponente, sem passar de 21.\n\
         - Valete, rainha e rei valem 10. O ás vale 11, ou 1 se a mão passar de 21.\n\
         - Manter (M) fica com as suas cartas. Carta (C) pede outra, até ter três.\n\
         - Desistir (D) perde a aposta. Passar de 21 também.\n\
         - O oponente sempre termina com três cartas, e perde se passar de 21.\n\
         - A vitória paga o valor da aposta, e o empate não custa nada.\n\
         - Vencer com BlackJack, 21 só com cartas pretas, paga uma vez e meia.\n\
         Ctrl-C encerra o jogo a qualquer momento.",
        "Rules: get nearer to 21 than the opponent, without passing 21.\n\
         - Jack, queen and king count 10. An ace is 11, or 1 if the hand would pass 21.\n\
         - Stand (S) keeps your cards. Hit (H) takes another, until you have three.\n\
         - Fold (F) loses the bet. So does passing 21.\n\
         - The opponent always ends with three cards, and loses if he passes 21.\n\
         - A win pays the amount of the bet, and a tie costs nothing.\n\
         - A win with a BlackJack, 21 in black cards alone, pays one and a half times.\n\
         Ctrl-C ends the game at any time.",
    )
}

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
