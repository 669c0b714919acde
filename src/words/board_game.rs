//! What the board game says, in both languages. No line is wider than 80 columns.

use super::{Label, Lang};
use crate::board_game::{
    Change, Config, Criterion, Direction, Effect, Ending, Game, Landing, Player, Report, Square,
};

/// The squares, and below them a line for each piece, with its player's number under its square.
pub fn text(game: &Game) -> String {
    let pieces = game.players().filter_map(|player| Some((player.number(), game.piece(player)?)));
    pieces.fold(squares(game), |text, (number, square)| format!("{text}\n{number:>square$}"))
}

/// A character for each square, from square 1 on.
pub fn squares(game: &Game) -> String {
    game.board().iter().map(Square::to_string).collect()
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
    let (squares, players, rounds) = (config.squares(), config.players(), config.rounds());
    let s = if rounds == 1 { "" } else { "s" };
    tr!(
        lang,
        "Jogo de tabuleiro: {squares} casas, {players} jogadores, {rounds} rodada{s}.",
        "Board game: {squares} squares, {players} players, {rounds} round{s}."
    )
}

/// The round, and the counts of squares.
pub fn heading(game: &Game, lang: Lang) -> String {
    let (round, rounds) = (game.round(), game.config().rounds());
    let (squares, free) = (game.board().len(), game.free_square_count());
    tr!(
        lang,
        "Rodada {round} de {rounds}   Casas: {squares}   Livres: {free}",
        "Round {round} of {rounds}   Squares: {squares}   Free: {free}"
    )
}

/// Says what a player rolled.
pub fn rolled(player: Player, die: u8, lang: Lang) -> String {
    let who = name(player, lang);
    tr!(lang, "{who} tirou {die}.", "{who} rolled {die}.")
}

/// The square that a move would land on, and to what effect.
pub fn prospect(landing: Landing, lang: Lang) -> String {
    let mut effect = match landing.effect() {
        Effect::Marked => tr!(lang, "livre: você a marca", "free: you mark it"),
        Effect::Freed(other) => {
            let other = other.letter();
            tr!(lang, "marca de {other}: você a libera", "{other}'s mark: you free it")
        }
        Effect::Conquered => tr!(lang, "você a conquista", "you conquer it"),
        Effect::Nothing => tr!(lang, "já é sua: nada muda", "yours already: nothing changes"),
        Effect::TurnLost(owner) => {
            let owner = owner.letter();
            tr!(
                lang,
                "propriedade de {owner}: você perde a vez",
                "{owner}'s property: you lose a turn"
            )
        }
    };
    for change in landing.changes() {
        effect += &match change {
            Change::Grown { .. } => tr!(lang, ", ganha 1 casa", ", gain a square"),
            Change::Destroyed { square, .. } => {
                tr!(lang, ", destrói a {square}", ", destroy {square}")
            }
        };
    }
    let square = landing.square();
    tr!(lang, "casa {square}, {effect}", "square {square}, {effect}")
}

/// The rule that changes the ring in this way.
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
    let (who, die) = (name(report.player(), lang), report.die());
    let (way, square) = (direction(report.direction(), lang), report.landing().square());
    let deed = match report.landing().effect() {
        Effect::Marked => lang.pick("marca a", "marks"),
        Effect::Freed(_) => lang.pick("libera a", "frees"),
        Effect::Conquered => lang.pick("conquista a", "conquers"),
        Effect::Nothing => lang.pick("para na sua", "rests on own"),
        Effect::TurnLost(_) => lang.pick("cai na", "lands on"),
    };
    let walk = tr!(
        lang,
        "[{round}] {who} anda {die} no sentido {way} e {deed} casa {square}.",
        "[{round}] {who} walks {die} {way} and {deed} square {square}."
    );
    [vec![walk], consequences(report, lang)].concat().join("\n    ")
}

fn consequences(report: &Report, lang: Lang) -> Vec<String> {
    let (landing, mut lines) = (report.landing(), Vec::new());
    if let Effect::TurnLost(owner) = landing.effect() {
        let owner = name(owner, lang);
        lines.push(tr!(
            lang,
            "Ela é propriedade do {owner}: perde a vez na próxima rodada.",
            "It is the property of {owner}: the next turn is lost."
        ));
    }
    let conquered = landing.square();
    lines.extend(landing.changes().map(|change| match change {
        Change::Grown { neighbor } => tr!(
            lang,
            "Ganha uma casa nova, entre a {conquered} e a {neighbor}.",
            "A new square is won, between {conquered} and {neighbor}."
        ),
        Change::Destroyed { square, owner } => {
            let owner = name(owner, lang);
            tr!(
                lang,
                "Cerca e destrói a casa {square}, do {owner}.",
                "Square {square} of {owner} is trapped and destroyed."
            )
        }
    }));
    lines.extend(report.displaced().map(|player| name(player, lang)).map(|who| {
        tr!(
            lang,
            "A peça do {who} passa à casa seguinte, no sentido horário.",
            "The piece of {who} goes to the next square clockwise."
        )
    }));
    if landing.changes().next().is_some() {
        lines.push(tr!(lang, "As casas são renumeradas.", "The squares are renumbered."));
    }
    let skipped = report.skipped().map(|player| name(player, lang));
    lines.extend(skipped.map(|who| tr!(lang, "{who} fica sem jogar.", "{who} sits out a turn.")));
    lines
}

/// Why the game stopped, who won, and by which criterion.
pub fn verdict(game: &Game, lang: Lang) -> String {
    let round = game.round();
    let Some(outcome) = game.outcome() else {
        return tr!(lang, "Jogo interrompido na rodada {round}.", "Game stopped in round {round}.");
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
        Some(Criterion::Owned) => tr!(
            lang,
            "Vence o {who}, com mais casas próprias.",
            "{who} wins, with most owned squares."
        ),
        Some(Criterion::Marked) => tr!(
            lang,
            "Vence o {who}, no desempate por casas marcadas.",
            "{who} wins the tie-break on marked squares."
        ),
        Some(Criterion::Links) => tr!(
            lang,
            "Vence o {who}, no desempate por ligações.",
            "{who} wins the tie-break on links."
        ),
        None => tr!(
            lang,
            "Empate nos três critérios. Dividem a vitória:\n{who}.",
            "Level on all three criteria. The win is shared by:\n{who}."
        ),
    };
    format!("{ending}\n{result}")
}
