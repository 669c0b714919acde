//! Fixed texts: titles, questions, and the labels of numbers such as the score.

use super::Lang;

macro_rules! labels {
    ($($name:ident: $portuguese:literal, $english:literal;)*) => {
        /// A fixed text: a title, a question, or the label of a number such as the score.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Label {
            $(#[doc = $english] $name,)*
        }

        impl Label {
            /// The text in a language.
            pub fn text(self, lang: Lang) -> &'static str {
                match self {
                    $(Self::$name => lang.pick($portuguese, $english),)*
                }
            }
        }
    };
}

labels! {
    Score: "Pontos", "Score";
    BestScore: "Recorde", "Best";
    NewBestScore: "NOVO RECORDE!", "NEW BEST!";
    NoBestScore: "Este jogo não vale recorde", "This game sets no best score";
    Phase: "Fase", "Phase";
    Fruit: "Frutas", "Fruit";
    Lives: "Vidas", "Lives";
    Step: "Passo", "Step";
    Seed: "Semente", "Seed";
    Difficulty: "Dificuldade", "Difficulty";
    CustomGame: "Jogo personalizado", "Custom game";
    Bonus: "BÔNUS", "BONUS";
    Invincible: "INVENCÍVEL", "INVINCIBLE";
    InvincibilityEnding: "ACABANDO!", "ENDING!";
    CaughtBy: "Apanhado por", "Caught by";
    PressAnArrow: "Aperte uma seta para começar", "Press an arrow to start";
    Paused: "PAUSA", "PAUSED";
    GameOver: "FIM DE JOGO", "GAME OVER";
    SpecialFruit: "Fruta especial", "Special fruit";
    HarmlessMonster: "Monstro inofensivo", "Harmless monster";

    VinteUm: "Vinte e Um", "Twenty-One";
    AskName: "Nome do jogador: ", "Player's name: ";
    AskDeposit: "Depósito: R$ ", "Deposit: R$ ";
    AskBet: "Sua aposta: R$ ", "Your bet: R$ ";
    AskAgain: "Deseja jogar novamente (SIM/Não)? ", "Play again (YES/No)? ";
    Yes: "Sim", "Yes";
    No: "Não", "No";
    You: "Você", "You";
    Opponent: "Oponente", "Opponent";
    Balance: "Saldo", "Balance";
    Name: "Nome", "Name";
    Deposit: "Depósito", "Deposit";
    Bet: "Aposta", "Bet";
    Wins: "Vitórias", "Wins";
    Ties: "Empates", "Ties";
    Defeats: "Derrotas", "Defeats";
    ExpectedGain: "Ganho esperado", "Expected gain";

    Squares: "Casas", "Squares";
    Players: "Jogadores", "Players";
    Rounds: "Rodadas", "Rounds";
    BoardGame: "Jogo de tabuleiro", "Board game";
    Player: "Jogador", "Player";
    Square: "casa", "square";
    Owned: "próprias", "owned";
    Marked: "marcadas", "marked";
    Links: "ligações", "links";
}
