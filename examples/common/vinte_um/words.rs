//! The dialogue, in both languages. A text of several lines has no final newline.

use fliperama::vinte_um::{
    APOSTA_MINIMA, Carta, Desfecho, Dinheiro, Fim, Jogada, Jogo, Mao, Naipe, Opcao, Partida,
};

use super::super::lang::{Lang, without_accents};
use super::summary::Summary;

const ENGLISH_NUMBERS: [&str; 13] = [
    "Ace", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine", "Ten", "Jack", "Queen",
    "King",
];

#[derive(Clone, Copy)]
pub struct Words {
    pub lang: Lang,
    /// False on a terminal that cannot show them.
    pub has_accents: bool,
}

impl Words {
    pub fn new(lang: Lang) -> Self {
        Self { lang, has_accents: true }
    }

    pub fn pick<T: Into<String>>(self, portuguese: T, english: T) -> String {
        let text = self.lang.pick(portuguese, english).into();
        if self.has_accents { text } else { without_accents(&text) }
    }

    pub fn title(self) -> String {
        self.pick("Vinte e Um\n========", "Twenty-One\n==========")
    }

    pub fn ask_name(self) -> String {
        self.pick("Nome do jogador: ", "Player's name: ")
    }

    pub fn ask_deposit(self) -> String {
        self.pick("Depósito: R$ ", "Deposit: R$ ")
    }

    pub fn next_hand(self, jogo: &Jogo) -> String {
        format!("{} #{}", self.lang.pick("Partida", "Hand"), jogo.jogador().partidas() + 1)
    }

    pub fn ask_bet(self) -> String {
        self.pick("Sua aposta: R$ ", "Your bet: R$ ")
    }

    pub fn ask_choice(self) -> String {
        let choices = Opcao::TODAS.map(|opcao| self.choice(opcao)).join(", ");
        format!("{} ({choices})? ", self.pick("Sua opção", "Your choice"))
    }

    /// In both languages the three words have different first letters, so one letter is an answer.
    pub fn choice(self, opcao: Opcao) -> String {
        let english = match opcao {
            Opcao::Manter => "Stand",
            Opcao::Carta => "Hit",
            Opcao::Desistir => "Fold",
        };
        self.pick(&*opcao.to_string(), english)
    }

    pub fn ask_again(self) -> String {
        self.pick("Deseja jogar novamente (SIM/Não)? ", "Play again (YES/No)? ")
    }

    pub fn yes(self) -> String {
        self.pick("Sim", "Yes")
    }

    pub fn no(self) -> String {
        self.pick("Não", "No")
    }

    pub fn suit(self, naipe: Naipe) -> &'static str {
        let english = match naipe {
            Naipe::Paus => "Clubs",
            Naipe::Ouros => "Diamonds",
            Naipe::Copas => "Hearts",
            Naipe::Espadas => "Spades",
        };
        self.lang.pick(naipe.nome(), english)
    }

    /// What a move showed and, if it settled the hand, the result and the balance.
    pub fn after(self, jogada: Jogada, partida: &Partida, jogo: &Jogo) -> String {
        let mut lines = Vec::new();
        if let Jogada::Apostar(_) = jogada {
            let lead = self.pick("A carta do oponente é", "The opponent's card is");
            lines.push(format!("{lead}: {}.", self.cards(partida.oponente())));
        }
        if let Jogada::Apostar(_) | Jogada::Escolher(Opcao::Carta) = jogada {
            let lead = match partida.mao().cartas() {
                [_] => self.pick("Sua carta é", "Your card is"),
                _ => self.pick("Suas cartas são", "Your cards are"),
            };
            lines.push(format!("{lead}: {}.", self.cards(partida.mao())));
        }
        if let Some(desfecho) = partida.desfecho() {
            if desfecho != Desfecho::Desistencia {
                lines.push(self.player_total(partida.mao()));
            }
            if partida.oponente().cartas().len() > 1 {
                lines.push(self.opponent_total(partida.oponente()));
            }
            lines.push(self.verdict(desfecho, partida.mao()));
            lines.push(self.balance(jogo));
        }
        lines.join("\n")
    }

    /// The farewell. If the player did not choose to leave, it first says why the game ends.
    pub fn closing(self, jogo: &Jogo) -> String {
        let reason = match jogo.fim() {
            Some(Fim::SemDinheiro) => self.pick(
                format!("Seu saldo não cobre a aposta mínima de {APOSTA_MINIMA}.\n"),
                format!("Your balance does not cover the smallest bet, {APOSTA_MINIMA}.\n"),
            ),
            Some(Fim::QuebrouABanca) => {
                self.pick("Você quebrou a banca!\n", "You broke the bank!\n")
            }
            _ if jogo.em_partida() => {
                let unsettled = self.pick(
                    "A partida foi interrompida, e a aposta não foi cobrada.",
                    "The hand was interrupted, and the bet was not taken.",
                );
                format!("{unsettled}\n{}\n", self.balance(jogo))
            }
            _ => String::new(),
        };
        reason + &self.farewell(&Summary::of(jogo.jogador()))
    }

    pub fn farewell(self, summary: &Summary) -> String {
        let count = |count, portuguese, english| {
            let [none, one, many]: [&str; 3] = self.lang.pick(portuguese, english);
            match count {
                0 => none.to_owned(),
                1 => format!("1 {one}"),
                _ => format!("{count} {many}"),
            }
        };
        let Summary { name, deposit, result, wins, defeats, ties, win_rate, .. } = *summary;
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
        let rest = self.pick(
            format!(
                "teve: {tally} (Aproveitamento de {percent}%).\n\
                 Seu resultado foi de {result} sobre o depósito inicial de {deposit}.\n\
                 *Volte sempre!*"
            ),
            format!(
                "had: {tally} (Win rate of {percent}%).\n\
                 Your result was {result} on an initial deposit of {deposit}.\n\
                 *Come again!*"
            ),
        );
        let name = if name.is_empty() { self.lang.pick("O jogador", "The player") } else { name };
        format!("{name} {rest}")
    }

    fn card(self, carta: Carta) -> String {
        let number = ENGLISH_NUMBERS[carta.numero() as usize - 1];
        self.pick(carta.nome_por_extenso(), format!("{number} of {}", self.suit(carta.naipe())))
    }

    fn cards(self, mao: &Mao) -> String {
        let names: Vec<_> = mao.cartas().iter().map(|&carta| self.card(carta)).collect();
        match &names[..] {
            [first @ .., last] if !first.is_empty() => {
                format!("{} {} {last}", first.join(", "), self.lang.pick("e", "and"))
            }
            _ => names.concat(),
        }
    }

    fn player_total(self, mao: &Mao) -> String {
        let lead = match mao.cartas() {
            [_] => self.pick("Sua carta forma um total de", "Your card makes a total of"),
            _ => self.pick("Suas cartas formam um total de", "Your cards make a total of"),
        };
        format!("{lead} {} {}.", mao.total(), self.lang.pick("pontos", "points"))
    }

    fn opponent_total(self, mao: &Mao) -> String {
        let (cards, total) = (self.cards(mao), mao.total());
        self.pick(
            format!("As cartas do oponente são {cards} com um total de {total} pontos."),
            format!("The opponent's cards are {cards}, a total of {total} points."),
        )
    }

    fn verdict(self, desfecho: Desfecho, mao: &Mao) -> String {
        match desfecho {
            Desfecho::BlackJack => self
                .pick("BlackJack! Parabéns, você venceu!", "BlackJack! Congratulations, you won!"),
            Desfecho::Vitoria => self.pick("Parabéns, você venceu!", "Congratulations, you won!"),
            Desfecho::Empate => {
                self.pick("Empate: você recebe a aposta de volta.", "A tie: you get your bet back.")
            }
            Desfecho::Derrota if mao.estourou() => {
                self.pick("Você passou de 21 e perdeu.", "You went over 21 and lost.")
            }
            Desfecho::Derrota => self.pick("Que pena, você perdeu.", "Too bad, you lost."),
            Desfecho::Desistencia => {
                self.pick("Você desistiu e perdeu a aposta.", "You folded and lost the bet.")
            }
        }
    }

    fn balance(self, jogo: &Jogo) -> String {
        format!("{}: {}", self.lang.pick("Saldo", "Balance"), jogo.jogador().saldo())
    }
}

/// An amount as it follows a prompt that ends in `R$`.
pub fn without_currency(amount: Dinheiro) -> String {
    amount.to_string().replace("R$ ", "")
}
