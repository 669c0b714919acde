//! What Vinte e Um says.

use super::{Explain, Label, Lang, Message};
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
    // The Portuguese underline is shorter than the name, because the assignment prints it that way.
    let underline = lang.pick("========", "==========");
    format!("{}\n{underline}", Label::VinteUm.text(lang))
}

/// The number of the hand to come.
pub fn next_hand(jogo: &Jogo, lang: Lang) -> String {
    let number = jogo.jogador().partidas() + 1;
    message!("Partida #{number}", "Hand #{number}").explain(lang)
}

/// The question in each turn.
pub fn ask_choice(lang: Lang) -> String {
    let choices = Opcao::TODAS.map(|opcao| choice(opcao, lang)).join(", ");
    message!("Sua opção ({choices})? ", "Your choice ({choices})? ").explain(lang)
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
        lines.push(opponent_card(partida.oponente(), lang));
    }
    if let Jogada::Apostar(_) | Jogada::Escolher(Opcao::Carta) = jogada {
        lines.push(player_cards(partida.mao(), lang));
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
        Some(Fim::SemDinheiro) => message!(
            "Seu saldo não cobre a aposta mínima de {APOSTA_MINIMA}.\n",
            "Your balance does not cover the smallest bet, {APOSTA_MINIMA}.\n"
        )
        .explain(lang),
        Some(Fim::QuebrouABanca) => {
            message!("Você quebrou a banca!\n", "You broke the bank!\n").explain(lang)
        }
        _ if jogo.em_partida() => {
            let unsettled = message!(
                "A partida foi interrompida, e a aposta não foi cobrada.",
                "The hand was interrupted, and the bet was not taken."
            )
            .explain(lang);
            format!("{unsettled}\n{}\n", balance(jogo, lang))
        }
        _ => String::new(),
    };
    reason + &farewell(jogo.jogador().nome(), Some(jogo.jogador()), lang)
}

/// The counts of wins, defeats and ties, and the money won or lost. `jogador` is `None` if the player
/// left before making a deposit, and every number is then 0.
pub fn farewell(name: &str, jogador: Option<&Jogador>, lang: Lang) -> String {
    let name = if name.is_empty() { lang.pick("O jogador", "The player") } else { name };
    let wins = wins_in_words(jogador.map_or(0, Jogador::vitorias));
    let defeats = defeats_in_words(jogador.map_or(0, Jogador::derrotas));
    let ties = ties_in_words(jogador.map_or(0, Jogador::empates));
    let tally = [wins.text(lang), defeats.text(lang), ties.text(lang)].join(", ");
    let percent = jogador.map_or(0.0, Jogador::aproveitamento).round();
    let deposit = jogador.map(Jogador::deposito).unwrap_or_default();
    let result = jogador.map(Jogador::resultado).unwrap_or_default();
    message!(
        "{name} teve: {tally} (Aproveitamento de {percent}%).\n\
         Seu resultado foi de {result} sobre o depósito inicial de {deposit}.\n\
         *Volte sempre!*",
        "{name} had: {tally} (Win rate of {percent}%).\n\
         Your result was {result} on an initial deposit of {deposit}.\n\
         *Come again!*"
    )
    .explain(lang)
}

fn wins_in_words(count: u64) -> Message {
    match count {
        0 => message!("nenhuma vitória", "no wins"),
        1 => message!("1 vitória", "1 win"),
        _ => message!("{count} vitórias", "{count} wins"),
    }
}

fn defeats_in_words(count: u64) -> Message {
    match count {
        0 => message!("nenhuma derrota", "no defeats"),
        1 => message!("1 derrota", "1 defeat"),
        _ => message!("{count} derrotas", "{count} defeats"),
    }
}

fn ties_in_words(count: u64) -> Message {
    match count {
        0 => message!("nenhum empate", "no ties"),
        1 => message!("1 empate", "1 tie"),
        _ => message!("{count} empates", "{count} ties"),
    }
}

/// A card's full name.
pub fn card(carta: Carta, lang: Lang) -> String {
    let number = ENGLISH_NUMBERS[carta.numero() as usize - 1];
    lang.pick(carta.nome_por_extenso(), format!("{number} of {}", suit(carta.naipe(), lang)))
}

/// The cards' names as a list: "A, B and C".
fn cards(mao: &Mao, lang: Lang) -> String {
    let mut names: Vec<String> = mao.cartas().iter().map(|&carta| card(carta, lang)).collect();
    let last = names.pop().unwrap_or_default();
    if names.is_empty() {
        return last;
    }
    let others = names.join(", ");
    message!("{others} e {last}", "{others} and {last}").explain(lang)
}

fn opponent_card(mao: &Mao, lang: Lang) -> String {
    let card = cards(mao, lang);
    message!("A carta do oponente é: {card}.", "The opponent's card is: {card}.").explain(lang)
}

fn player_cards(mao: &Mao, lang: Lang) -> String {
    let cards = cards(mao, lang);
    let sentence = match mao.cartas().len() {
        1 => message!("Sua carta é: {cards}.", "Your card is: {cards}."),
        _ => message!("Suas cartas são: {cards}.", "Your cards are: {cards}."),
    };
    sentence.explain(lang)
}

fn player_total(mao: &Mao, lang: Lang) -> String {
    let total = mao.total();
    let sentence = match mao.cartas().len() {
        1 => message!(
            "Sua carta forma um total de {total} pontos.",
            "Your card makes a total of {total} points."
        ),
        _ => message!(
            "Suas cartas formam um total de {total} pontos.",
            "Your cards make a total of {total} points."
        ),
    };
    sentence.explain(lang)
}

fn opponent_total(mao: &Mao, lang: Lang) -> String {
    let cards = cards(mao, lang);
    let total = mao.total();
    message!(
        "As cartas do oponente são {cards} com um total de {total} pontos.",
        "The opponent's cards are {cards}, a total of {total} points."
    )
    .explain(lang)
}

/// How a hand ended for the player, who held `mao`.
pub fn verdict(desfecho: Desfecho, mao: &Mao, lang: Lang) -> String {
    let sentence = match desfecho {
        Desfecho::BlackJack => {
            message!("BlackJack! Parabéns, você venceu!", "BlackJack! Congratulations, you won!")
        }
        Desfecho::Vitoria => message!("Parabéns, você venceu!", "Congratulations, you won!"),
        Desfecho::Empate => {
            message!("Empate: você recebe a aposta de volta.", "A tie: you get your bet back.")
        }
        Desfecho::Derrota if mao.estourou() => {
            message!("Você passou de 21 e perdeu.", "You went over 21 and lost.")
        }
        Desfecho::Derrota => message!("Que pena, você perdeu.", "Too bad, you lost."),
        Desfecho::Desistencia => {
            message!("Você desistiu e perdeu a aposta.", "You folded and lost the bet.")
        }
    };
    sentence.explain(lang)
}

fn balance(jogo: &Jogo, lang: Lang) -> String {
    format!("{}: {}", Label::Balance.text(lang), jogo.jogador().saldo())
}

/// An amount as it follows a prompt that ends in `R$`.
pub fn without_currency(amount: Dinheiro) -> String {
    amount.to_string().replace("R$ ", "")
}
