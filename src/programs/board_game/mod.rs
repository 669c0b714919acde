//! The board game at the console.

mod canvas;
mod dialogue;
mod drawing;
mod setup;

use std::io;
use std::path::PathBuf;

use fliperama::board_game::{Config, Direction, Event, Game, Move, Player, choose_direction};
use fliperama::record::Recorder;
use fliperama::words::board_game as words;

use crate::programs::cli::{self, Fallible, Status, lang, seed_or_fresh};
use crate::programs::files::{self, RecordFiles};
use crate::programs::setting_flags::SettingFlags;
use crate::programs::summary::Summary;
use crate::programs::terminal::{console, signals};
use crate::programs::{board_tables, text};
use dialogue::Dialogue;

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Um jogo de tabuleiro num anel de casas, para 2 a 4 jogadores.\n\n\
     Lance o dado e ande no sentido horário (h) ou anti-horário (a). Uma casa livre \
     fica marcada por você, e ao cair de novo nela você a conquista. Cair na marca de \
     outro a apaga; cair na propriedade dele custa uma rodada. Conquistar ao lado de \
     uma casa sua cria outra, e cercar a casa de outro a destrói. Vence quem tem mais \
     casas. O que não vier nas opções é perguntado. Num terminal, as setas para a \
     direita e para a esquerda escolhem o sentido, ? mostra as regras e ESC sai.",
    "A board game on a ring of squares, for 2 to 4 players.\n\n\
     Roll, then walk clockwise (h) or anticlockwise (a). A free square becomes your \
     mark, and landing on your mark makes it yours. Landing on another's mark wipes \
     it; landing on his property costs you a turn. A conquest beside your property \
     grows a new square, and one that traps another's square destroys it. Whoever \
     owns most squares wins. Any part of the set-up that is not given is asked for. \
     On a terminal, the right and left arrows choose the way, ? shows the rules and ESC quits."
))]
pub struct Args {
    #[command(flatten)]
    settings: SettingFlags<Config>,
    #[arg(help = lang().pick(
        "Os jogadores que são o computador, como 2 ou 1,3",
        "The players that the computer plays, such as 2 or 1,3"
    ))]
    #[arg(long, value_name = "SEATS", value_delimiter = ',')]
    computer: Vec<usize>,
    #[arg(help = lang().pick("A mesma semente dá os mesmos dados", "The same seed gives the same rolls"))]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[arg(help = lang().pick(
        "Grava o jogo, para o `replay`; um jogo antigo de uma pessoa muda de nome",
        "Save the game, for `replay`; a person's older game there is renamed"
    ))]
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    #[arg(help = lang().pick(
        "Continua o jogo gravado em FILE; --record grava então o jogo inteiro",
        "Go on with the saved game in FILE; --record then saves all of it"
    ))]
    #[arg(long, value_name = "FILE", conflicts_with_all = SettingFlags::<Config>::with_seed())]
    resume: Option<PathBuf>,
    #[arg(help = lang().pick(
        "Termina com o estado final, numa linha de JSON",
        "End with the final state, as a line of JSON"
    ))]
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args) -> Status {
    signals::finish(run(&args), &console::WAYS_TO_LEAVE)
}

fn run(args: &Args) -> Fallible {
    let given = setup::given(args)?;
    let mut files = args.record.as_deref().map(RecordFiles::open).transpose()?;
    let resumed = args.resume.as_deref().map(files::resume::<Game>).transpose()?;
    let mut dialogue = Dialogue::open(cli::lang())?;
    let start =
        match resumed {
            Some(saved) => {
                if let Some(files) = &mut files {
                    files.set_resumed_from(&saved);
                }
                let numbers =
                    if args.computer.is_empty() { &saved.computers() } else { &args.computer };
                let computers = setup::seats(numbers, saved.recorder.game().config().players())?;
                Some((computers, saved.recorder))
            }
            None => setup::complete(&given, &args.computer, &mut dialogue)?.map(
                |(config, computers)| (computers, Recorder::new(config, seed_or_fresh(args.seed))),
            ),
        };
    let Some((computers, mut recorder)) = start else {
        dialogue.say(cli::lang().pick("Jogo cancelado.", "Game cancelled."))?;
        return dialogue.console.close();
    };
    // A person's game that the computer finishes must not be saved as the computer's own.
    let is_handed_over =
        args.resume.is_some() && computers.len() == recorder.game().config().players();
    if let Some(files) = &mut files
        && !is_handed_over
    {
        files.set_computers(&computers);
    }
    let played = play(&mut recorder, &computers, &mut dialogue);
    // Saved before anything more is printed, since the output may be a closed pipe.
    let saved = files.as_mut().map_or(Ok(None), |files| files.save_or_warn(&recorder));
    let shown = played.and_then(|()| Ok(conclude(recorder.game(), args, &saved, &dialogue)?));
    saved.and(shown).and(dialogue.console.close())
}

/// Plays until the game or the input ends.
fn play(recorder: &mut Recorder<Game>, computers: &[Player], dialogue: &mut Dialogue) -> Fallible {
    let lang = dialogue.lang;
    dialogue.say(words::opening(recorder.game().config(), lang))?;
    for &player in computers {
        let role = lang.pick("é o computador", "is the computer");
        dialogue.say(format!("{} {role}.", words::name(player, lang)))?;
    }
    while let Some(player) = recorder.game().current_player() {
        if signals::has_come() {
            break;
        }
        // A saved game may have stopped between a roll and its move.
        if recorder.game().die().is_none() {
            recorder.roll()?;
        }
        let game = recorder.game();
        let round = game.round();
        let way = if computers.contains(&player) {
            Some(choose_direction(game)?)
        } else {
            ask_player(game, player, dialogue)?
        };
        let Some(way) = way else { break };
        if let Event::Moved(report) = recorder.play(Move::Go(way))? {
            dialogue.say(words::report(round, &report, lang))?;
        }
    }
    Ok(())
}

fn ask_player(game: &Game, player: Player, dialogue: &mut Dialogue) -> Fallible<Option<Direction>> {
    let lang = dialogue.lang;
    dialogue.say("")?;
    if let Some(screen) = dialogue.console.screen {
        dialogue.say(drawing::draw(game, player, lang, screen))?;
    }
    if let Some(die) = game.die() {
        dialogue.say(words::rolled(player, die, lang))?;
    }
    for way in Direction::ALL {
        dialogue.say(board_tables::option(way, game.preview(way)?, lang))?;
    }
    Ok(dialogue.ask_direction()?)
}

fn conclude(
    game: &Game,
    args: &Args,
    saved: &Fallible<Option<PathBuf>>,
    dialogue: &Dialogue,
) -> io::Result<()> {
    let lang = cli::lang();
    dialogue.say("")?;
    if let Some(screen) = dialogue.console.screen {
        dialogue.say(drawing::draw(game, game.standings()[0].player(), lang, screen))?;
        if !drawing::shows_every_square(game) {
            dialogue.say(format!("\n{}", board_tables::board(game, lang)))?;
        }
    } else {
        dialogue.say(board_tables::summary(game, lang))?;
    }
    dialogue.say(format!("\n{}", words::verdict(game, lang)))?;
    if let Ok(Some(path)) = saved {
        let label = lang.pick("Jogo gravado em", "Game saved in");
        dialogue.console.quote(text::escaped(&format!("{label} {}", text::name(path))))?;
    }
    if args.json { dialogue.say(text::json(&Summary::board_game(game))) } else { Ok(()) }
}
