//! The words of the first screen, the help, the pauses and the end.
//!
//! A function that gives a list gives the same message in ever shorter forms. The last form fits
//! the smallest window, 40x14.

use fliperama::maze::{Direction, Tile};
use fliperama::pacman::{Character, Difficulty, Game};
use fliperama::words::{Label, pacman as words};
use ratatui_core::text::Line;

use crate::programs::cli;
use crate::programs::pacman_view::panel::Panel;
use crate::programs::terminal::labels::{Labels, join};

const LOGO: [&str; 3] = [
    "█▀▀▄ ▄▀▀▄ ▄▀▀▀    █▄ ▄█ ▄▀▀▄ █▄  █",
    "█▄▄▀ █▄▄█ █    ▀▀ █ ▀ █ █▄▄█ █ ▀▄█",
    "█    █  █ ▀▄▄▄    █   █ █  █ █   █",
];
/// With its border, the first screen's panel is then as wide as the map that it covers.
const TITLE_WIDTH: usize = 36;
const GAP: &str = "   ";

/// How a finished game stands against the best score.
#[derive(Clone, Copy)]
pub enum Standing {
    NewBest,
    Short { best: u64 },
    Unranked,
}

pub fn title(labels: Labels, chosen: Difficulty, lives: u32) -> Vec<Panel> {
    let theme = labels.theme;
    let logo = theme.either(&LOGO[..], &["", "P A C - M A N", ""]).iter();
    let logo =
        logo.map(|row| labels.styled(&format!("{row:^TITLE_WIDTH$}"), theme.title()).centered());
    let keys = [
        join([move_key(labels), labels.key("ENTER", message!("pausar", "pause"))], GAP),
        join([help_key(labels), labels.map_key(), labels.quit_key()], GAP),
    ];
    let lives = join(
        [labels.figure(Label::Lives, lives), labels.key("+ -", message!("muda", "change"))],
        GAP,
    )
    .centered();
    let choice =
        [labels.label(Label::Difficulty).centered(), difficulties(labels, chosen), lives.clone()];
    let full = paragraphs([
        logo.collect(),
        legend(labels),
        keys.map(Line::centered).into(),
        choice.into(),
        vec![press_an_arrow(labels)],
    ]);
    let mut short = short_legend(labels);
    short.extend([difficulties(labels, chosen), lives, press_an_arrow(labels)]);
    vec![panel("fliperama", full), panel("PAC-MAN", short)]
}

/// Before a later phase, the next life, or the rest of a saved game.
pub fn ready(labels: Labels, game: &Game, is_resumed: bool) -> Panel {
    let lang = labels.lang;
    let (title, news) = match game.capture() {
        _ if is_resumed => (
            lang.pick("JOGO GRAVADO", "SAVED GAME").into(),
            labels.figure(Label::Step, game.steps()),
        ),
        Some(capture) => (words::lives_left(game, lang), labels.captor(capture)),
        None => {
            let title = format!("{} {}", Label::Phase.text(lang).to_uppercase(), game.phase());
            (title, labels.text(&words::phase_cleared(game, lang)))
        }
    };
    panel(&title, vec![news.centered(), press_an_arrow(labels)])
}

pub fn paused(labels: Labels) -> Panel {
    panel(
        Label::Paused.text(labels.lang),
        vec![labels.key("ENTER", message!("continua", "resumes"))],
    )
}

/// `flags` are those that would start this game again.
pub fn game_over(labels: Labels, game: &Game, standing: Standing, flags: &[String]) -> Vec<Panel> {
    let captor = game.capture().map(|capture| labels.captor(capture).centered());
    let figures =
        [labels.figure(Label::Score, game.score()), labels.figure(Label::Phase, game.phase())];
    let best = match standing {
        Standing::NewBest => {
            labels.styled(Label::NewBestScore.text(labels.lang), labels.theme.invincible())
        }
        Standing::Short { best } => labels.figure(Label::BestScore, best),
        Standing::Unranked => labels.label(Label::NoBestScore),
    };
    let result = vec![join(figures, GAP).centered(), best.centered()];
    let keys = play_again_keys(labels);
    let flags = flags.iter().map(|flag| labels.styled(flag, labels.theme.text().bold()).centered());
    let later = labels
        .plain(message!("Para jogá-la outro dia, use", "To play it another day, use"))
        .centered();
    let others = labels
        .plain(message!("e as outras opções que você usou", "and your other flags"))
        .centered();
    let others = game.config().difficulty().is_none().then_some(others);
    let later = [later].into_iter().chain(flags.clone()).chain(others).collect();

    let title = Label::GameOver.text(labels.lang);
    let short = captor.iter().chain(&result).chain(&keys).cloned().chain(flags).collect();
    vec![
        panel(title, paragraphs([Vec::from_iter(captor), result, keys, later])),
        panel(title, short),
    ]
}

/// The cause is among the notices, where it has the whole width of the window.
pub fn forfeit(labels: Labels) -> Panel {
    let title = labels.lang.pick("O BOT PERDEU POR W.O.", "THE BOT FORFEITS");
    panel(title, play_again_keys(labels))
}

pub fn help(labels: Labels, game: &Game, steps_per_second: u32) -> Vec<Panel> {
    let rules = words::rules(game.config(), steps_per_second, labels.lang);
    let mut rules = Vec::from_iter(rules.lines().map(|line| labels.text(line)));
    if labels.theme.has_squares() {
        rules.push(labels.plain(message!(
            "No mapa, as paredes são azuis, e as frutas são o pontilhado cinza.",
            "On the map, walls are blue, and fruit is the grey dotted line."
        )));
    }
    let characters = [Character::Chaser, Character::Ambusher, Character::Flanker, Character::Shy];
    let monsters = characters.map(|character| {
        join([labels.character(character), labels.text(words::habit(character, labels.lang))], ": ")
    });
    let shared = labels.styled("M2", labels.theme.dangerous(Character::Chaser).1);
    let shared = join(
        [shared, labels.plain(message!("dois monstros juntos", "two monsters on one tile"))],
        " ",
    );
    let up = labels.theme.arrow(Direction::Up);
    let sign = labels.styled(&format!("M{up}"), labels.theme.dangerous(Character::Chaser).1);
    let sign =
        join([sign, labels.plain(message!("monstro fora da vista", "monster out of view"))], " ");
    let fruit = labels.legend(
        (up, labels.theme.fruit(Tile::Fruit).1),
        message!("fruta fora da vista", "fruit out of view"),
    );
    let columns =
        legend(labels).into_iter().chain([fruit]).zip(monsters.into_iter().chain([shared, sign]));
    let table = columns.map(|(left, right)| {
        let padding = " ".repeat(TITLE_WIDTH - left.width());
        join([left, padding.into(), right], "")
    });
    let keys = vec![
        labels.key(
            labels.lang.pick("Setas ", "Arrows"),
            message!("mover (ou WASD, hjkl)", "move (or WASD, hjkl)"),
        ),
        labels.key("ENTER ", message!("pausar e continuar", "pause and resume")),
        labels.key("TAB   ", message!("mostrar ou ocultar o mapa", "show or hide the map")),
        labels.key("1 2 3 ", message!("dificuldade, antes de jogar", "difficulty, before a game")),
        labels.key("+ -   ", message!("vidas, antes de jogar", "lives, before a game")),
        labels.key("ESC   ", message!("sair", "quit")),
    ];
    let back =
        vec![labels.key("ENTER", message!("volta ao jogo", "returns to the game")).centered()];

    let title = labels.lang.pick("AJUDA", "HELP");
    let short = [short_legend(labels), vec![Line::default()], keys.clone(), back.clone()].concat();
    vec![panel(title, paragraphs([rules, table.collect(), keys, back])), panel(title, short)]
}

pub fn move_key(labels: Labels) -> Line<'static> {
    labels.key(labels.lang.pick("Setas", "Arrows"), message!("mover", "move"))
}

pub fn help_key(labels: Labels) -> Line<'static> {
    labels.key("?", message!("ajuda", "help"))
}

fn play_again_keys(labels: Labels) -> Vec<Line<'static>> {
    vec![
        labels.key("ENTER", message!("joga de novo", "plays again")),
        labels.key("R    ", message!("repete esta semente", "repeats this seed")),
    ]
}

fn legend(labels: Labels) -> Vec<Line<'static>> {
    let theme = labels.theme;
    vec![
        labels.legend(theme.plain_pacman(), message!("Pac-Man: você", "Pac-Man: you")),
        labels.legend(theme.fruit(Tile::Fruit), message!("fruta: coma todas", "fruit: eat it all")),
        labels.legend(
            theme.fruit(Tile::SpecialFruit),
            message!("fruta especial: invencível", "special fruit: invincible"),
        ),
        labels.legend(
            theme.dangerous(Character::Chaser),
            message!("monstro: fuja", "monster: keep away"),
        ),
        labels.legend(theme.harmless(), message!("monstro inofensivo", "harmless monster")),
    ]
}

fn short_legend(labels: Labels) -> Vec<Line<'static>> {
    let theme = labels.theme;
    let good = [
        labels.legend(theme.plain_pacman(), message!("você", "you")),
        labels.legend(theme.fruit(Tile::Fruit), message!("fruta", "fruit")),
        labels.legend(theme.fruit(Tile::SpecialFruit), message!("especial", "special")),
    ];
    let monsters = [
        labels.legend(theme.dangerous(Character::Chaser), message!("monstro", "monster")),
        labels.legend(theme.harmless(), message!("inofensivo", "harmless")),
    ];
    vec![join(good, GAP).centered(), join(monsters, GAP).centered()]
}

fn difficulties(labels: Labels, chosen: Difficulty) -> Line<'static> {
    let choices = Difficulty::ALL.iter().zip(1..).map(|(&difficulty, key)| {
        let name = words::difficulty(difficulty, labels.lang);
        if difficulty == chosen {
            return labels.styled(&format!("[{key} {name}]"), labels.theme.title());
        }
        labels.key(&format!(" {key}"), cli::verbatim(format!("{name} ")))
    });
    join(choices, " ").centered()
}

fn press_an_arrow(labels: Labels) -> Line<'static> {
    let text = Label::PressAnArrow.text(labels.lang);
    labels.styled(text, labels.theme.text().bold()).centered()
}

/// Groups of lines, each after a blank line.
fn paragraphs<const N: usize>(groups: [Vec<Line<'static>>; N]) -> Vec<Line<'static>> {
    groups.into_iter().flat_map(|group| [Line::default()].into_iter().chain(group)).collect()
}

fn panel(title: &str, lines: Vec<Line<'static>>) -> Panel {
    Panel { title: title.into(), lines }
}
