//! What Vinte e Um says.

use super::{Label, Lang};
use crate::vinte_um::{
    APOSTA_MINIMA, Carta, Desfecho, Dinheiro, Fim, Jogada, Jogador, Jogo, Mao, Naipe, Opcao,
    Partida,
};

const ENGLISH_NUMBERS: [&str; 13] = [
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen",
    "King",
];

/// Both sides' cards and totals, or the balance before the first bet.
pub fn text(jogo: &Jogo, lang: Lang) -> String {
    let Some(partida) = jogo.partida() else { return balance(jogo, lang) };
    let side = |who, mao: &Mao| format!("{who}: {mao} ({})", mao.total());
    let opponent = side(Label::Opponent.text(lang), partida.oponente());
    format!("{opponent}\n{}", side(Label::Player.text(lang), partida.mao()))
}

/// The rules.
pub fn rules(lang: Lang) -> &'static str {
    lang.pick(
        "Regras: chegue mais perto de 21 que o oponente, sem passar de 21.\n\
         - Valete, rainha e rei valem 10. O ás vale 11, ou 1 se a mão passar de 21.\n\
         - Manter (M) fica com as suas cartas. Carta (C) pede outra, até ter três.\n\
         - Desistir (D) perde a aposta. Passar de 21 também.\n\
         - O oponente sempre termina com três cartas, e perde se passar de 21.\n\
         - A vitória paga o valor da aposta, e o empate não custa nada.\n\
         - Vencer com BlackJack, 21 só com cartas pretas, paga uma vez e meia.",
        "Rules: get nearer to 21 than the opponent, without passing 21.\n\
         - Jack, queen and king count 10. An ace is 11, or 1 if the hand would pass 21.\n\
         - Stand (S) keeps your cards. Hit (H) takes another, until you have three.\n\
         - Fold (F) loses the bet. So does passing 21.\n\
         - The opponent always ends with three cards, and loses if he passes 21.\n\
         - A win pays the amount of the bet, and a tie costs nothing.\n\
         - A win with a BlackJack, 21 in black cards alone, pays one and a half times.",
    )
}

/// The game's name, underlined.
pub fn title(lang: Lang) -> String {
    format!("{}\n{}", Label::VinteUm.text(lang), lang.pick("========", "=========="))
}

/// The number of the hand to come.
pub fn next_hand(jogo: &Jogo, lang: Lang) -> String {
    format!("{} #{}", lang.pick("Partida", "Hand"), jogo.jogador().partidas() + 1)
}

/// The question in each turn.
pub fn ask_choice(lang: Lang) -> String {
    let choices = Opcao::TODAS.map(|opcao| choice(opcao, lang)).join(", ");
    format!("{} ({choices})? ", tr!(lang, "Sua opção", "Your choice"))
}

/// A choice's name. In both languages the three begin with different letters.
pub fn choice(opcao: Opcao, lang: Lang) -> String {
    let english = match opcao {
        Opcao::Manter => "Stand",
        Opcao::Carta => "Hit",
        Opcao::Desistir => "Fold",
    };
    lang.pick(opcao.to_string(), english.into())
}

/// A suit's name.
pub fn suit(naipe: Naipe, lang: Lang) -> &'static str {
    let english = match naipe {
        Naipe::Paus => "Clubs",
        Naipe::Ouros => "Diamonds",
        Naipe::Copas => "Hearts",
        Naipe::Espadas => "Spades",
    };
    lang.pick(naipe.nome(), english)
}

/// What a move showed and, if it settled the hand, the result and the balance.
pub fn after(jogada: Jogada, partida: &Partida, jogo: &Jogo, lang: Lang) -> String {
    let mut lines = Vec::new();
    if let Jogada::Apostar(_) = jogada {
        let lead = tr!(lang, "A carta do oponente é", "The opponent's card is");
        lines.push(format!("{lead}: {}.", cards(partida.oponente(), lang)));
    }
    if let Jogada::Apostar(_) | Jogada::Escolher(Opcao::Carta) = jogada {
        let lead = match partida.mao().cartas() {
            [_] => tr!(lang, "Sua carta é", "Your card is"),
            _ => tr!(lang, "Suas cartas são", "Your cards are"),
        };
        lines.push(format!("{lead}: {}.", cards(partida.mao(), lang)));
    }
    if let Some(desfecho) = partida.desfecho() {
        if desfecho != Desfecho::Desistencia {
            lines.push(player_total(partida.mao(), lang));
        }
        if partida.oponente().cartas().len() > 1 {
            lines.push(opponent_total(partida.oponente(), lang));
        }
        lines.push(verdict(desfecho, partida.mao(), lang));
        lines.push(balance(jogo, lang));
    }
    lines.join("\n")
}

/// The farewell. If the player did not choose to leave, it first says why the game ends.
pub fn closing(jogo: &Jogo, lang: Lang) -> String {
    let reason = match jogo.fim() {
        Some(Fim::SemDinheiro) => tr!(
            lang,
            "Seu saldo não cobre a aposta mínima de {APOSTA_MINIMA}.\n",
            "Your balance does not cover the smallest bet, {APOSTA_MINIMA}.\n"
        ),
        Some(Fim::QuebrouABanca) => {
            tr!(lang, "Você quebrou a banca!\n", "You broke the bank!\n")
        }
        _ if jogo.em_partida() => {
            let unsettled = tr!(
                lang,
                "A partida foi interrompida, e a aposta não foi cobrada.",
                "The hand was interrupted, and the bet was not taken."
            );
            format!("{unsettled}\n{}\n", balance(jogo, lang))
        }
        _ => String::new(),
    };
    reason + &farewell(jogo.jogador().nome(), Some(jogo.jogador()), lang)
}

/// The tally and the result. Somebody who left before the deposit is no `Jogador`, and gets zeros.
pub fn farewell(name: &str, jogador: Option<&Jogador>, lang: Lang) -> String {
    let count = |count, portuguese, english| {
        let [none, one, many]: [&str; 3] = lang.pick(portuguese, english);
        match count {
            0 => none.to_owned(),
            1 => format!("1 {one}"),
            _ => format!("{count} {many}"),
        }
    };
    let (wins, defeats, ties, win_rate) = jogador
        .map(|it| (it.vitorias(), it.derrotas(), it.empates(), it.aproveitamento()))
        .unwrap_or_default();
    let (deposit, result) = jogador.map(|it| (it.deposito(), it.resultado())).unwrap_or_default();
    let tally = [
        count(wins, ["nenhuma vitória", "vitória", "vitórias"], ["no wins", "win", "wins"]),
        count(
            defeats,
            ["nenhuma derrota", "derrota", "derrotas"],
            ["no defeats", "defeat", "defeats"],
        ),
        count(ties, ["nenhum empate", "empate", "empates"], ["no ties", "tie", "ties"]),
    ];
    let (tally, percent) = (tally.join(", "), win_rate.round());
    let rest = tr!(
        lang,
        "teve: {tally} (Aproveitamento de {percent}%).\n\
         Seu resultado foi de {result} sobre o depósito inicial de {deposit}.\n\
         *Volte sempre!*",
        "had: {tally} (Win rate of {percent}%).\n\
         Your result was {result} on an initial deposit of {deposit}.\n\
         *Come again!*"
    );
    let name = if name.is_empty() { lang.pick("O jogador", "The player") } else { name };
    format!("{name} {rest}")
}

/// A card's full name.
pub fn card(carta: Carta, lang: Lang) -> String {
    let number = ENGLISH_NUMBERS[carta.numero() as usize - 1];
    lang.pick(carta.nome_por_extenso(), format!("{number} of {}", suit(carta.naipe(), lang)))
}

fn cards(mao: &Mao, lang: Lang) -> String {
    let names: Vec<_> = mao.cartas().iter().map(|&carta| card(carta, lang)).collect();
    match &names[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {} {last}", first.join(", "), lang.pick("e", "and"))
        }
        _ => names.concat(),
    }
}

fn player_total(mao: &Mao, lang: Lang) -> String {
    let lead = match mao.cartas() {
        [_] => tr!(lang, "Sua carta forma um total de", "Your card makes a total of"),
        _ => tr!(lang, "Suas cartas formam um total de", "Your cards make a total of"),
    };
    format!("{lead} {} {}.", mao.total(), lang.pick("pontos", "points"))
}

fn opponent_total(mao: &Mao, lang: Lang) -> String {
    let (cards, total) = (cards(mao, lang), mao.total());
    tr!(
        lang,
        "As cartas do oponente são {cards} com um total de {total} pontos.",
        "The opponent's cards are {cards}, a total of {total} points."
    )
}

/// How a hand ended for the player, who held `mao`.
pub fn verdict(desfecho: Desfecho, mao: &Mao, lang: Lang) -> String {
    match desfecho {
        Desfecho::BlackJack => {
            tr!(lang, "BlackJack! Parabéns, você venceu!", "BlackJack! Congratulations, you won!")
        }
        Desfecho::Vitoria => tr!(lang, "Parabéns, você venceu!", "Congratulations, you won!"),
        Desfecho::Empate => {
            tr!(lang, "Empate: você recebe a aposta de volta.", "A tie: you get your bet back.")
        }
        Desfecho::Derrota if mao.estourou() => {
            tr!(lang, "Você passou de 21 e perdeu.", "You went over 21 and lost.")
        }
        Desfecho::Derrota => tr!(lang, "Que pena, você perdeu.", "Too bad, you lost."),
        Desfecho::Desistencia => {
            tr!(lang, "Você desistiu e perdeu a aposta.", "You folded and lost the bet.")
        }
    }
}

fn balance(jogo: &Jogo, lang: Lang) -> String {
    format!("{}: {}", Label::Balance.text(lang), jogo.jogador().saldo())
}

/// An amount as it follows a prompt that ends in `R$`.
pub fn without_currency(amount: Dinheiro) -> String {
    amount.to_string().replace("R$ ", "")
}
