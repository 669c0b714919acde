//! Drawing cards and odds on a terminal, and wrapping lines to its width.

use fliperama::vinte_um::{Analise, Carta, Mao, Naipe, Opcao, Partida};
use fliperama::words::{Explain, Label, Lang, vinte_um as words};

use crate::programs::terminal::capabilities::{Capabilities, Colors};

const CARD_WIDTH: usize = 7;
/// Where the player's side starts: past the opponent's three cards and a gap.
const SIDE_WIDTH: usize = Mao::MAX_CARTAS * (CARD_WIDTH + 1) + 4;

type Picture = [String; 5];

/// The opponent's cards and the player's, side by side under their totals.
pub fn table(partida: &Partida, lang: Lang, screen: Capabilities) -> String {
    let faces = |mao: &Mao| -> Vec<_> {
        mao.cartas().iter().map(|&carta| face(carta, lang, screen)).collect()
    };
    let mut opponent = faces(partida.oponente());
    let player = faces(partida.mao());
    opponent.resize(Mao::MAX_CARTAS, back(screen));

    let title = |who: Label, mao: &Mao| format!("{}: {}", who.text(lang), mao.total());
    let mut text = format!(
        "{:SIDE_WIDTH$}{}",
        title(Label::Opponent, partida.oponente()),
        title(Label::You, partida.mao()),
    );
    for row in 0..Picture::default().len() {
        let side = |cards: &[Picture]| -> Vec<_> { cards.iter().map(|c| c[row].clone()).collect() };
        text += &format!("\n{}     {}", side(&opponent).join(" "), side(&player).join(" "));
    }
    text
}

fn face(carta: Carta, lang: Lang, screen: Capabilities) -> Picture {
    let number = carta.simbolo();
    let suit = suit_sign(carta.naipe(), lang, screen);
    let rows = [format!("{number:<5}"), format!("{suit:^5}"), format!("{number:>5}")];
    // On white, so that black cards show on a dark terminal too.
    let ink = match (screen.colors, carta.naipe().preto()) {
        (Colors::Extended, true) => "38;5;16;48;5;231",
        (Colors::Extended, false) => "38;5;160;48;5;231",
        (_, true) => "30;47",
        (_, false) => "31;47",
    };
    framed(rows, ink, screen)
}

fn back(screen: Capabilities) -> Picture {
    let pattern = if screen.unicode { "░░░░░" } else { "/////" };
    framed([pattern; 3].map(String::from), "34", screen)
}

/// A BlackJack depends on the cards' colour, so without colours the red suits are drawn hollow.
fn suit_sign(naipe: Naipe, lang: Lang, screen: Capabilities) -> &'static str {
    match (naipe, screen.colors) {
        _ if !screen.unicode => &words::suit(naipe, lang)[..1],
        (Naipe::Paus, _) => "♣",
        (Naipe::Espadas, _) => "♠",
        (Naipe::Ouros, Colors::None) => "♢",
        (Naipe::Copas, Colors::None) => "♡",
        (Naipe::Ouros, _) => "♦",
        (Naipe::Copas, _) => "♥",
    }
}

fn framed(rows: [String; 3], ink: &str, screen: Capabilities) -> Picture {
    let (top, side, bottom) = if screen.unicode {
        ("╭─────╮", '│', "╰─────╯")
    } else {
        ("+-----+", '|', "+-----+")
    };
    let [upper, middle, lower] = rows.map(|row| format!("{side}{row}{side}"));
    [top.into(), upper, middle, lower, bottom.into()].map(|row| match screen.colors {
        Colors::None => row,
        _ => format!("\x1b[{ink}m{row}\x1b[0m"),
    })
}

/// The best choice, and a row of odds for each of the three.
pub fn hint(analise: &Analise, lang: Lang) -> String {
    let best = words::choice(analise.melhor(), lang);
    let mut text = message!(
        "Dica: {best}. Ganho esperado de cada opção:",
        "Hint: {best}. Expected gain of each choice:"
    )
    .explain(lang);
    let gain = |opcao| format!("{:+}", analise.previsao(opcao).ganho());
    let width = Opcao::TODAS.into_iter().map(|opcao| gain(opcao).len()).max().unwrap_or(0);
    for opcao in Opcao::TODAS {
        let previsao = analise.previsao(opcao);
        let percent = |cases| (100.0 * f64::from(cases) / f64::from(previsao.casos())).round();
        let [win, tie, lose] =
            [previsao.vitorias(), previsao.empates(), previsao.derrotas()].map(percent);
        let odds = message!(
            "vence {win:3}%  empata {tie:3}%  perde {lose:3}%",
            "win {win:3}%  tie {tie:3}%  lose {lose:3}%"
        )
        .explain(lang);
        let mark = if opcao == analise.melhor() { '>' } else { ' ' };
        text += &format!(
            "\n  {mark} {:8} {:>width$}   {odds}",
            words::choice(opcao, lang),
            gain(opcao)
        );
    }
    text
}
