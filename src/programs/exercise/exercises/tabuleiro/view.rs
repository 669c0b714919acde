//! A position as an answer gives it, and its drawing.

use fliperama::board_game::{Game, Square};
use fliperama::words::Explain;
use fliperama::words::{Lang, Message, board_game};

use super::rules::{LEAD, NUMBERS, PLAYS, TURNS};
use crate::programs::exercise::answers::unreadable;
use crate::programs::exercise::model::{Check, Mistake, Step, words};

/// How many squares are drawn, since a broken ring may have any number.
const MAX_DRAWN: usize = 60;

#[derive(PartialEq)]
pub struct View {
    pub squares: String,
    pub pieces: Vec<i64>,
    /// Whose turn it is, unless the game is over.
    pub turn: Option<i64>,
}

impl View {
    pub fn of(game: &Game) -> Self {
        Self {
            squares: board_game::squares(game),
            pieces: game.setup().pieces.into_iter().map(|piece| piece as i64).collect(),
            turn: game.current_player().map(|player| player.number() as i64),
        }
    }

    pub fn answer(&self) -> String {
        let pieces = Vec::from_iter(self.pieces.iter().map(i64::to_string)).join(" ");
        let turn = self.turn.map_or("fim".into(), |player| format!("vez {player}"));
        format!("{} | {pieces} | {turn}", self.squares)
    }

    /// The error says what the kit's driver found wrong with the ring, or that this is no answer.
    pub fn read(answer: &str, players: usize) -> Result<Self, Message> {
        let view = || {
            let [squares, pieces, turn] = Vec::from_iter(answer.split('|'))[..] else {
                return None;
            };
            let pieces: Option<Vec<_>> =
                words(pieces).iter().map(|piece| piece.parse().ok()).collect();
            let turn = match &*words(turn).concat().to_lowercase() {
                "fim" => None,
                turn => Some(turn.strip_prefix("vez")?.parse().ok()?),
            };
            Some(Self {
                squares: words(squares).concat(),
                pieces: pieces.filter(|pieces| pieces.len() == players)?,
                turn,
            })
        };
        view().ok_or_else(|| match words(answer)[..] {
            ["defeito", "primeira", _] => {
                message!("a primeira casa é nula", "the first square is null")
            }
            ["defeito", "proximo", square] => message!(
                "o `proximo` da casa {square} não leva de volta à primeira",
                "the `proximo` of square {square} does not lead back to the first"
            ),
            ["defeito", "anterior", square] => message!(
                "o `anterior` da casa que vem depois da {square} não leva de volta a ela",
                "the `anterior` of the square after square {square} does not lead back to it"
            ),
            ["defeito", "numero", square] => message!(
                "a {square}ª casa do anel não tem o número {square}",
                "the square at place {square} of the ring does not have the number {square}"
            ),
            _ => unreadable(answer),
        })
    }

    /// What is wrong with whose turn it is, or with whether the game is over.
    pub fn turn_mistake(&self, game: &Game, order: Check) -> Option<Mistake> {
        let standings = game.standings();
        let leader = standings[0].owned();
        let second = standings[1].owned();
        let free = game.free_square_count();
        let plays = game.config().rounds();
        let (check, sentence) = match (self.turn, Self::of(game).turn) {
            (got, expected) if got == expected => return None,
            (Some(got), Some(expected)) => (
                order,
                message!(
                    "a vez é do jogador {got}, mas devia ser do {expected}",
                    "it is the turn of player {got}, but should be that of player {expected}"
                ),
            ),
            (Some(_), None) if super::lead(game) > 0 => (
                LEAD,
                message!(
                    "o jogo devia acabar: as propriedades do líder ({leader}) passam as do segundo ({second}) mais as casas livres ({free})",
                    "the game should be over: the leader's properties ({leader}) exceed the runner-up's ({second}) plus the free squares ({free})"
                ),
            ),
            (Some(_), None) => (
                PLAYS,
                message!(
                    "o jogo devia acabar: todos já tiveram as suas jogadas ({plays})",
                    "the game should be over: everyone has had his plays ({plays})"
                ),
            ),
            (None, _) if leader == 0 || super::is_late(game) => (
                PLAYS,
                message!(
                    "o jogo acabou antes de se completarem as jogadas ({plays})",
                    "the game ended before its plays ({plays}) were used up"
                ),
            ),
            (None, _) => (
                LEAD,
                message!(
                    "o jogo acabou, mas as propriedades do líder ({leader}) não passam as do segundo ({second}) mais as casas livres ({free})",
                    "the game ended, but the leader's properties ({leader}) do not exceed the runner-up's ({second}) plus the free squares ({free})"
                ),
            ),
        };
        Some(Mistake { is_isolated: true, ..Mistake::new(check, sentence) })
    }

    /// The first square that differs from those of `expected`, or else that their number does.
    pub fn squares_fault(&self, expected: &Self) -> Option<Message> {
        let got = self.squares.chars().count();
        let wanted = expected.squares.len();
        if got != wanted {
            return Some(message!(
                "o tabuleiro tem {got} casas, mas devia ter {wanted}",
                "the board has {got} squares, but should have {wanted}"
            ));
        }
        let mut pairs = (1..).zip(self.squares.chars().zip(expected.squares.chars()));
        let (number, (got, wanted)) = pairs.find(|(_, (got, wanted))| got != wanted)?;
        Some(Message::new(|lang| {
            let got = status(got, lang);
            let wanted = status(wanted, lang);
            message!(
                "a casa {number} ficou {got}, mas devia ficar {wanted}",
                "square {number} is {got}, but should be {wanted}"
            )
            .explain(lang)
        }))
    }

    pub fn pieces_fault(&self, expected: &Self) -> Option<Message> {
        let mut pairs = (1..).zip(self.pieces.iter().zip(&expected.pieces));
        let (player, (got, wanted)) = pairs.find(|(_, (got, wanted))| got != wanted)?;
        Some(message!(
            "a peça do jogador {player} está na casa {got}, mas devia estar na {wanted}",
            "the piece of player {player} is on square {got}, but should be on {wanted}"
        ))
    }

    /// The squares, and under them the numbers of the players who stand there.
    fn rows(&self, label: &str) -> String {
        let players_on = |square| {
            (1..)
                .zip(&self.pieces)
                .filter(move |&(_, &piece)| piece == square)
                .map(|(player, _)| player.to_string())
        };
        let squares = self.squares.chars().take(MAX_DRAWN).map(|square| format!(" [{square}]"));
        let pieces = (1..=MAX_DRAWN as i64).map(|square| {
            format!(
                "{:>4}",
                match String::from_iter(players_on(square)) {
                    players if matches!(players.len(), 1 | 2) => format!("@{players:<2}"),
                    players => players,
                }
            )
        });
        format!(
            "{label:<9}{}\n{:9}{}",
            String::from_iter(squares),
            "",
            String::from_iter(pieces).trim_end()
        )
    }
}

fn status(square: char, lang: Lang) -> String {
    match Square::from_char(square) {
        Some(Square::Free) => lang.pick("livre", "free").into(),
        Some(Square::Marked(player)) => {
            format!("{} {player}", lang.pick("marcada pelo jogador", "marked by player"))
        }
        Some(Square::Owned(player)) => {
            format!("{} {player}", lang.pick("como propriedade do jogador", "owned by player"))
        }
        None => format!("`{square}`"),
    }
}

/// The boards one above another. Any may be missing.
pub fn draw(before: Option<&View>, expected: &View, got: Option<&View>) -> Message {
    Message::new(|lang| {
        let labels =
            lang.pick(["casa", "antes", "certo", "o seu"], ["square", "before", "right", "yours"]);
        let views = [before, Some(expected), got];
        let width = views.iter().flatten().map(|view| view.squares.len().min(MAX_DRAWN)).max();
        let numbers =
            String::from_iter((1..=width.unwrap_or(0)).map(|number| format!("{number:>3} ")));
        let rows = views
            .iter()
            .zip(&labels[1..])
            .filter_map(|(view, label)| Some(view.as_ref()?.rows(label)));
        let legend = lang.pick(
            "[.] livre   [a] marca do jogador 1   [A] propriedade dele   @1 peça dele",
            "[.] free   [a] player 1's mark   [A] his property   @1 his piece",
        );
        format!("{:<9}{numbers}\n{}\n{legend}", labels[0], Vec::from_iter(rows).join("\n"))
    })
}

/// The step that sets a position up.
pub fn opening(command: &str, game: Game) -> Step {
    let relies_on = Vec::from_iter((super::lead(&game) == 0).then_some(LEAD));
    let expected = View::of(&game);
    let step = Step::new(command, &expected.answer(), NUMBERS, move |answer| {
        let got = View::read(answer, game.players().len());
        let mistake = match &got {
            Err(sentence) => Mistake::new(NUMBERS, sentence.clone()),
            Ok(got) => match got.squares_fault(&expected).or_else(|| got.pieces_fault(&expected)) {
                Some(sentence) => Mistake::new(NUMBERS, sentence),
                None => got.turn_mistake(&game, TURNS)?,
            },
        };
        Some(Mistake { drawing: Some(draw(None, &expected, got.as_ref().ok())), ..mistake })
    });
    Step { relies_on, ..step }
}
