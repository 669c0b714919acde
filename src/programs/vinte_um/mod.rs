//! Vinte e Um at the console.

mod answers;
mod drawing;
mod table;

use std::path::PathBuf;

use fliperama::vinte_um::Config;
use fliperama::words::vinte_um as words;

use crate::programs::cli::{self, Fallible, Status, lang, seed_or_fresh, warn};
use crate::programs::files::{self, RecordFiles};
use crate::programs::setting_flags::SettingFlags;
use crate::programs::summary::Summary;
use crate::programs::terminal::console::{self, Console};
use crate::programs::terminal::signals;
use crate::programs::text;
use table::{Arrival, Table};

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Vinte e Um: um blackjack de três cartas contra a banca, partida após partida.\n\n\
     Chegue mais perto de 21 que o oponente, que sempre pega três cartas, sem passar de 21. \
     O ás vale 1 ou 11. A vitória paga 1:1, ou 3:2 com um BlackJack: 21 só com cartas pretas. \
     Basta a primeira letra de cada resposta. Num terminal, ENTER repete a última aposta e ? \
     mostra as regras. Para sair a qualquer momento, digite sair ou aperte ESC.",
    "Vinte e Um: a three-card blackjack against the house, hand after hand.\n\n\
     Get nearer to 21 than the opponent, who always takes three cards, without passing it. \
     An ace is 1 or 11. A win pays 1:1, or 3:2 with a BlackJack: 21 in black cards alone. \
     An answer's first letter is enough. On a terminal, ENTER repeats the last bet and ? \
     shows the rules. To leave at any time, type quit or press ESC."
))]
pub struct Args {
    #[arg(help = lang().pick(
        "Dá as cartas desta semente [padrão: uma nova, mostrada na saída de erros]",
        "Deal the cards of this seed [default: a new seed, shown on standard error]"
    ))]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    settings: SettingFlags<Config>,
    #[arg(help = lang().pick(
        "Mostra a melhor jogada antes de cada escolha",
        "Show best play before each choice"
    ))]
    #[arg(long)]
    hints: bool,
    #[arg(help = lang().pick(
        "Grava o jogo, com todas as partidas, para o `replay`; um jogo antigo de uma pessoa muda de nome",
        "Save the game, with all its hands, for `replay`; a person's older game there is renamed"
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
        "Termina com o resumo numa linha de JSON, com o dinheiro em centavos",
        "End with the summary as a line of JSON, money in centavos"
    ))]
    #[arg(long)]
    json: bool,
}

pub fn main(args: Args) -> Status {
    signals::finish(run(&args), &console::WAYS_TO_LEAVE)
}

fn run(args: &Args) -> Fallible {
    let settings = args.settings.read()?;
    let config = settings.to_config()?;
    let mut files = args.record.as_deref().map(RecordFiles::open).transpose()?;
    let resumed = args.resume.as_deref().map(files::resume).transpose()?;
    let seed =
        resumed.as_ref().map_or_else(|| seed_or_fresh(args.seed), |saved| saved.recorder.seed());
    if let (Some(files), Some(saved)) = (&mut files, &resumed) {
        files.set_resumed_from(saved);
    }

    let mut console = Console::open()?;
    let mut table = Table::new(&mut console, cli::lang(), args.hints);
    let mut saved = Ok(None);
    let arrival = match resumed {
        Some(saved) => table.welcome_back(saved.recorder)?,
        None => table.welcome(config, &settings, seed)?,
    };
    let (name, closing, jogador) = match arrival {
        Arrival::Seated(mut recorder) => {
            let played = table.play(&mut recorder);
            // Saved before anything more is printed, since the output may be gone.
            saved = files.as_mut().map_or(Ok(None), |files| files.save_or_warn(&recorder));
            if let Err(error) = played {
                return saved.and(Err(error.into()));
            }
            let jogador = recorder.game().jogador().clone();
            (jogador.nome().into(), words::closing(recorder.game(), cli::lang()), Some(jogador))
        }
        Arrival::Left { name } => {
            if files.is_some() {
                warn(message!(
                    "nada foi gravado: o jogo não começou",
                    "no record was written: the game did not start"
                ));
            }
            (name.clone(), words::farewell(&name, None, cli::lang()), None)
        }
    };
    let closing = table.fitted(closing);
    let summary = Summary::vinte_um(&name, jogador.as_ref());
    // The name keeps its accents on any terminal.
    let closing =
        closing.split(&name).map(|part| console.legible(part)).collect::<Vec<_>>().join(&name);
    let json = if args.json { format!("\n{}", text::json(&summary)) } else { String::new() };
    let said = console.quote(closing + &json).map_err(Into::into);
    saved.and(said).and(console.close())
}
