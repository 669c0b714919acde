//! The words of the first screen, the help, the pauses and the end.
//!
//! A function that gives a list gives the same message in ever shorter forms. The last form fits
//! the smallest window, 40x14.

use fliperama::maze::Tile;
use fliperama::pacman::{Character, Difficulty, Game, INVINCIBLE_STEPS};
use ratatui_core::text::Line;

use crate::common::pacman::panel::Panel;
use crate::common::pacman::words::{Words, join};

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

pub fn title(words: Words, chosen: Difficulty) -> Vec<Panel> {
    let theme = words.theme;
    let logo = theme.either(&LOGO[..], &["", "P A C - M A N", ""]).iter();
    let logo =
        logo.map(|row| words.styled(&format!("{row:^TITLE_WIDTH$}"), theme.title()).centered());
    let keys = [
        join([move_key(words), words.key("ENTER", "pausar", "pause")], GAP),
        join([help_key(words), words.map_key(), words.quit_key()], GAP),
    ];
    let choice = [words.plain("Dificuldade", "Difficulty").centered(), difficulties(words, chosen)];
    let full = paragraphs([
        logo.collect(),
        legend(words),
        keys.map(Line::centered).into(),
        choice.into(),
        vec![press_an_arrow(words)],
    ]);
    let mut short = short_legend(words);
    short.extend([difficulties(words, chosen), press_an_arrow(words)]);
    vec![panel("fliperama", full), panel("PAC-MAN", short)]
}

/// Before a later phase, or the next life.
pub fn ready(words: Words, game: &Game) -> Panel {
    let (lang, phase) = (words.lang, game.phase());
    let (title, news) = match game.capture() {
        Some(capture) => {
            let title = match game.lives() {
                1 => lang.pick("ÚLTIMA VIDA", "LAST LIFE").into(),
                lives => lang.pick(format!("RESTAM {lives} VIDAS"), format!("{lives} LIVES LEFT")),
            };
            (title, words.captor(capture))
        }
        None => {
            let (cleared, bonus) = (phase - 1, game.config().phase_bonus());
            let news = words.plain(
                &format!("Fase {cleared} concluída: bônus +{bonus}"),
                &format!("Phase {cleared} cleared: bonus +{bonus}"),
            );
            (format!("{} {phase}", lang.pick("FASE", "PHASE")), news)
        }
    };
    panel(&title, vec![news.centered(), press_an_arrow(words)])
}

pub fn paused(words: Words) -> Panel {
    panel(words.lang.pick("PAUSA", "PAUSED"), vec![words.key("ENTER", "continua", "resumes")])
}

/// `flags` are those that would start this game again.
pub fn game_over(words: Words, game: &Game, standing: Standing, flags: &[String]) -> Vec<Panel> {
    let captor = game.capture().map(|capture| words.captor(capture).centered());
    let figures = [
        words.figure("Pontos", "Score", game.score()),
        words.figure("Fase", "Phase", game.phase()),
    ];
    let best = match standing {
        Standing::NewBest => {
            words.styled(words.lang.pick("NOVO RECORDE!", "NEW BEST!"), words.theme.invincible())
        }
        Standing::Short { best } => words.figure("Recorde", "Best", best),
        Standing::Unranked => {
            words.plain("Este jogo não vale recorde", "This game sets no best score")
        }
    };
    let result = vec![join(figures, GAP).centered(), best.centered()];
    let keys = play_again_keys(words);
    let flags = flags.iter().map(|flag| words.styled(flag, words.theme.text().bold()).centered());
    let later =
        words.plain("Para jogá-la outro dia, use", "To play it another day, use").centered();
    let others = words.plain("e as outras opções que você usou", "and your other flags").centered();
    let others = game.config().difficulty().is_none().then_some(others);
    let later = [later].into_iter().chain(flags.clone()).chain(others).collect();

    let title = words.lang.pick("FIM DE JOGO", "GAME OVER");
    let short = captor.iter().chain(&result).chain(&keys).cloned().chain(flags).collect();
    vec![
        panel(title, paragraphs([Vec::from_iter(captor), result, keys, later])),
        panel(title, short),
    ]
}

/// The cause is among the notices, where it has the whole width of the window.
pub fn forfeit(words: Words) -> Panel {
    let title = words.lang.pick("O BOT PERDEU POR W.O.", "THE BOT FORFEITS");
    panel(title, play_again_keys(words))
}

pub fn help(words: Words, game: &Game, steps_per_second: u32) -> Vec<Panel> {
    let (points, bonus) = (game.config().fruit_points(), game.config().phase_bonus());
    let seconds = INVINCIBLE_STEPS.div_ceil(steps_per_second);
    let mut rules = vec![
        words.plain(
            &format!("Coma todas as frutas. Cada uma vale {points}, e a última traz um bônus de {bonus}."),
            &format!("Eat all the fruit. Each one scores {points}, and the last brings a bonus of {bonus}."),
        ),
        words.plain(
            &format!("Uma fruta especial deixa você invencível por {seconds} s. Um monstro que"),
            &format!("A special fruit makes you invincible for {seconds} s. A monster that touches"),
        ),
        words.plain(
            "tocar você nesse tempo fica inofensivo por um tempo.",
            "you in that time is harmless for a while.",
        ),
    ];
    if words.theme.has_squares() {
        rules.push(words.plain(
            "No mapa, as frutas são cinza e você é o quadrado amarelo.",
            "On the map, fruit is grey and you are the yellow square.",
        ));
    }
    let aims = [
        (Character::Chaser, "vai atrás de você", "follows you"),
        (Character::Ambusher, "mira à sua frente", "aims ahead of you"),
        (Character::Flanker, "chega pelo lado", "comes from the side"),
        (Character::Shy, "recua de perto", "backs off when near"),
    ];
    let monsters = aims.map(|(character, portuguese, english)| {
        join([words.character(character), words.plain(portuguese, english)], ": ")
    });
    let shared = words.styled("M2", words.theme.dangerous(Character::Chaser).1);
    let shared =
        join([shared, words.plain("dois monstros juntos", "two monsters on one tile")], " ");
    let columns = legend(words).into_iter().zip(monsters.into_iter().chain([shared]));
    let table = columns.map(|(left, right)| {
        let padding = " ".repeat(TITLE_WIDTH - left.width());
        join([left, padding.into(), right], "")
    });
    let keys = vec![
        words.key(
            words.lang.pick("Setas ", "Arrows"),
            "mover (ou WASD, hjkl)",
            "move (or WASD, hjkl)",
        ),
        words.key("ENTER ", "pausar e continuar", "pause and resume"),
        words.key("TAB   ", "mostrar ou ocultar o mapa", "show or hide the map"),
        words.key("1 2 3 ", "dificuldade, antes de jogar", "difficulty, before a game"),
        words.key("ESC   ", "sair", "quit"),
    ];
    let back = vec![words.key("ENTER", "volta ao jogo", "returns to the game").centered()];

    let title = words.lang.pick("AJUDA", "HELP");
    let short = [short_legend(words), vec![Line::default()], keys.clone(), back.clone()].concat();
    vec![panel(title, paragraphs([rules, table.collect(), keys, back])), panel(title, short)]
}

pub fn move_key(words: Words) -> Line<'static> {
    words.key(words.lang.pick("Setas", "Arrows"), "mover", "move")
}

pub fn help_key(words: Words) -> Line<'static> {
    words.key("?", "ajuda", "help")
}

fn play_again_keys(words: Words) -> Vec<Line<'static>> {
    vec![
        words.key("ENTER", "joga de novo", "plays again"),
        words.key("R    ", "repete esta semente", "repeats this seed"),
    ]
}

fn legend(words: Words) -> Vec<Line<'static>> {
    let theme = words.theme;
    vec![
        words.legend(theme.plain_pacman(), "Pac-Man: você", "Pac-Man: you"),
        words.legend(theme.fruit(Tile::Fruit), "fruta: coma todas", "fruit: eat it all"),
        words.legend(
            theme.fruit(Tile::SpecialFruit),
            "fruta especial: invencível",
            "special fruit: invincible",
        ),
        words.legend(theme.dangerous(Character::Chaser), "monstro: fuja", "monster: keep away"),
        words.legend(theme.harmless(), "monstro inofensivo", "harmless monster"),
    ]
}

fn short_legend(words: Words) -> Vec<Line<'static>> {
    let theme = words.theme;
    let good = [
        words.legend(theme.plain_pacman(), "você", "you"),
        words.legend(theme.fruit(Tile::Fruit), "fruta", "fruit"),
        words.legend(theme.fruit(Tile::SpecialFruit), "especial", "special"),
    ];
    let monsters = [
        words.legend(theme.dangerous(Character::Chaser), "monstro", "monster"),
        words.legend(theme.harmless(), "inofensivo", "harmless"),
    ];
    vec![join(good, GAP).centered(), join(monsters, GAP).centered()]
}

fn difficulties(words: Words, chosen: Difficulty) -> Line<'static> {
    let choices = Difficulty::ALL.iter().zip(1..).map(|(&difficulty, key)| {
        let name = words.difficulty(difficulty);
        match difficulty == chosen {
            true => words.styled(&format!("[{key} {name}]"), words.theme.title()),
            false => words.key(&format!(" {key}"), &format!("{name} "), &format!("{name} ")),
        }
    });
    join(choices, " ").centered()
}

fn press_an_arrow(words: Words) -> Line<'static> {
    let text = words.lang.pick("Aperte uma seta para começar", "Press an arrow to start");
    words.styled(text, words.theme.text().bold()).centered()
}

/// Groups of lines, each after a blank line.
fn paragraphs<const N: usize>(groups: [Vec<Line<'static>>; N]) -> Vec<Line<'static>> {
    groups.into_iter().flat_map(|group| [Line::default()].into_iter().chain(group)).collect()
}

fn panel(title: &str, lines: Vec<Line<'static>>) -> Panel {
    Panel { title: title.into(), lines }
}
