//! What the board game says, in both languages. Only a line of the board can be wider than
//! 80 columns.

use super::{Explain, Label, Lang};
use crate::board_game::{
    Change, Config, Criterion, Direction, Effect, Ending, Game, Landing, Player, Report, Square,
};

/// The squares, and below them a line for each piece, with its player's number under its square.
pub fn text(game: &Game) -> String {
    let mut text = squares(game);
    for player in game.players() {
        if let Some(square) = game.piece(player) {
            text += &format!("\n{:>width$}", player.number(), width = square);
        }
    }
    text
}

/// A character for each square, from square 1 on.
pub fn squares(game: &Game) -> String {
    game.board().iter().copied().map(Square::character).collect()
}

/// The rules.
pub fn rules(lang: Lang) -> &'static str {
    lang.pick(
        "Regras: ande o valor do dado, no sentido que escolher. Ao parar em uma casa:\n\
         - livre (.), você a marca (a); marcada por outro, ela volta a ficar livre;\n\
         - marcada por você, você a conquista, e ela vira sua propriedade (A);\n\
         - de outro dono, você perde a vez na próxima rodada.\n\
         Conquistar ao lado de uma casa sua cria outra, também sua, entre as duas.\n\
         Conquistar cercando uma casa de outro dono, entre duas suas, a destrói.\n\
         O jogo acaba com as rodadas, ou quando o líder tem mais casas que as do\n\
         segundo somadas às livres. Vence quem tem mais casas próprias. O desempate\n\
         é por casas marcadas, e depois por ligações (pares de casas suas vizinhas).",
        "Rules: walk as far as the die says, in either direction. If the square is:\n\
         - free (.), you mark it (a); marked by another player, it is free again;\n\
         - marked by you, you conquer it, and it becomes your property (A);\n\
         - another player's property, you lose your turn in the next round.\n\
         A conquest beside your property adds a new square of yours between the two.\n\
         A conquest that traps another's square between two of yours destroys it.\n\
         The game ends after its rounds, or when the leader owns more squares than the\n\
         runner-up's plus the free ones. Whoever owns most squares wins. Ties go to\n\
         most marked squares, and then to most links (pairs of neighbours owned).",
    )
}

/// A player's number and letter.
pub fn name(player: Player, lang: Lang) -> String {
    format!("{} {} ({})", Label::Player.text(lang), player.number(), player.letter())
}

/// A direction's name.
pub fn direction(way: Direction, lang: Lang) -> &'static str {
    match way {
        Direction::Clockwise => lang.pick("horário", "clockwise"),
        Direction::Anticlockwise => lang.pick("anti-horário", "anticlockwise"),
    }
}

/// The first line of a game.
pub fn opening(config: &Config, lang: Lang) -> String {
    let squares = config.squares();
    let players = config.players();
    let rounds = config.rounds();
    let s = if rounds == 1 { "" } else { "s" };
    message!(
        "Jogo de tabuleiro: {squares} casas, {players} jogadores, {rounds} rodada{s}.",
        "Board game: {squares} squares, {players} players, {rounds} round{s}."
    )
    .explain(lang)
}

/// The round, and the counts of squares.
pub fn heading(game: &Game, lang: Lang) -> String {
    let round = game.round();
    let rounds = game.config().rounds();
    let squares = game.board().len();
    let free = game.free_square_count();
    message!(
        "Rodada {round} de {rounds}   Casas: {squares}   Livres: {free}",
        "Round {round} of {rounds}   Squares: {squares}   Free: {free}"
    )
    .explain(lang)
}

/// Says what a player rolled.
pub fn rolled(player: Player, die: u8, lang: Lang) -> String {
    let who = name(player, lang);
    message!("{who} tirou {die}.", "{who} rolled {die}.").explain(lang)
}

/// The square that a move would land on, and what would happen there.
pub fn prospect(landing: Landing, lang: Lang) -> String {
    let mut effect = match landing.effect() {
        Effect::Marked => message!("livre: você a marca", "free: you mark it").explain(lang),
        Effect::Freed(other) => {
            let other = other.letter();
            message!("marca de {other}: você a libera", "{other}'s mark: you free it").explain(lang)
        }
        Effect::Conquered => message!("você a conquista", "you conquer it").explain(lang),
        Effect::Nothing => {
            message!("já é sua: nada muda", "yours already: nothing changes").explain(lang)
        }
        Effect::TurnLost(owner) => {
            let owner = owner.letter();
            message!(
                "propriedade de {owner}: você perde a vez",
                "{owner}'s property: you lose a turn"
            )
            .explain(lang)
        }
    };
    for change in landing.changes() {
        effect += &match change {
            Change::Grown { .. } => message!(", ganha 1 casa", ", gain a square").explain(lang),
            Change::Destroyed { square, .. } => {
                message!(", destrói a {square}", ", destroy {square}").explain(lang)
            }
        };
    }
    let square = landing.square();
    message!("casa {square}, {effect}", "square {square}, {effect}").explain(lang)
}

/// The rule that adds or removes a square, with its number in the assignment.
pub fn rule(change: Change, lang: Lang) -> &'static str {
    match change {
        Change::Grown { .. } => lang.pick(
            "Regra 6: entre duas casas vizinhas do mesmo dono nasce outra.",
            "Rule 6: a new square grows between two neighbours with one owner.",
        ),
        Change::Destroyed { .. } => lang.pick(
            "Regra 7: uma casa cercada por duas de outro dono é destruída.",
            "Rule 7: a square trapped between two of another owner is destroyed.",
        ),
    }
}

/// Describes what a move of this round did, with one sentence on each line.
pub fn report(round: u32, report: &Report, lang: Lang) -> String {
    let who = name(report.player(), lang);
    let die = report.die();
    let way = direction(report.direction(), lang);
    let square = report.landing().square();
    let verb = match report.landing().effect() {
        Effect::Marked => lang.pick("marca a", "marks"),
        Effect::Freed(_) => lang.pick("libera a", "frees"),
        Effect::Conquered => lang.pick("conquista a", "conquers"),
        Effect::Nothing => lang.pick("para na sua", "stops on own"),
        Effect::TurnLost(_) => lang.pick("cai na", "lands on"),
    };
    let walk = message!(
        "[{round}] {who} anda {die} no sentido {way} e {verb} casa {square}.",
        "[{round}] {who} walks {die} {way} and {verb} square {square}."
    )
    .explain(lang);
    let mut lines = vec![walk];
    lines.extend(consequences(report, lang));
    lines.join("\n    ")
}

/// A sentence for each thing that a move did besides taking its square.
fn consequences(report: &Report, lang: Lang) -> Vec<String> {
    let landing = report.landing();
    let mut lines = Vec::new();
    if let Effect::TurnLost(owner) = landing.effect() {
        let owner = name(owner, lang);
        lines.push(
            message!(
                "Ela é propriedade do {owner}: perde a vez na próxima rodada.",
                "It is the property of {owner}: the next turn is lost."
            )
            .explain(lang),
        );
    }
    let conquered = landing.square();
    for change in landing.changes() {
        lines.push(match change {
            Change::Grown { neighbor } => message!(
                "Ganha uma casa nova, entre a {conquered} e a {neighbor}.",
                "A new square is won, between {conquered} and {neighbor}."
            )
            .explain(lang),
            Change::Destroyed { square, owner } => {
                let owner = name(owner, lang);
                message!(
                    "Cerca e destrói a casa {square}, do {owner}.",
                    "Square {square} of {owner} is trapped and destroyed."
                )
                .explain(lang)
            }
        });
    }
    for player in report.displaced() {
        let who = name(player, lang);
        lines.push(
            message!(
                "A peça do {who} passa à casa seguinte, no sentido horário.",
                "The piece of {who} goes to the next square clockwise."
            )
            .explain(lang),
        );
    }
    if landing.changes().next().is_some() {
        lines.push(
            message!("As casas são renumeradas.", "The squares are renumbered.").explain(lang),
        );
    }
    for player in report.skipped() {
        let who = name(player, lang);
        lines.push(message!("{who} fica sem jogar.", "{who} sits out a turn.").explain(lang));
    }
    lines
}

/// Why the game stopped, who won, and by which criterion.
pub fn verdict(game: &Game, lang: Lang) -> String {
    let round = game.round();
    let Some(outcome) = game.outcome() else {
        return message!("Jogo interrompido na rodada {round}.", "Game stopped in round {round}.")
            .explain(lang);
    };
    let ending = match outcome.ending() {
        Ending::RoundsPlayed => {
            lang.pick("Fim de jogo: acabaram as rodadas.", "Game over: all rounds were played.")
        }
        Ending::DecisiveLead => lang.pick(
            "Fim de jogo: o líder tem mais casas que as do segundo somadas às livres.",
            "Game over: the leader owns more than the runner-up's squares plus the free ones.",
        ),
    };
    let winners: Vec<_> = outcome.winners().map(|winner| name(winner, lang)).collect();
    let who = winners.join(", ");
    let result = match outcome.decided_by() {
        Some(Criterion::Owned) => message!(
            "Vence o {who}, com mais casas próprias.",
            "{who} wins, with most owned squares."
        )
        .explain(lang),
        Some(Criterion::Marked) => message!(
            "Vence o {who}, no desempate por casas marcadas.",
            "{who} wins the tie-break on marked squares."
        )
        .explain(lang),
        Some(Criterion::Links) => message!(
            "Vence o {who}, no desempate por ligações.",
            "{who} wins the tie-break on links."
        )
        .explain(lang),
        None => message!(
            "Empate nos três critérios. Dividem a vitória:\n{who}.",
            "Tied on all three criteria. The win is shared by:\n{who}."
        )
        .explain(lang),
    };
    format!("{ending}\n{result}")
}
