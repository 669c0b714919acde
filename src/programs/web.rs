//! Writes the web page.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::programs::cli::{Fallible, Status, lang};
use crate::programs::files::{PLAIN_PAGE, PageFile};
use crate::programs::terminal::signals;
use crate::programs::text;

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Grava a página que joga os três jogos e mostra qualquer gravação. \
     É um só arquivo, que o navegador abre sem servidor e sem internet.",
    "Writes the page that plays the three games and replays any record. \
     It is one file, which a browser opens with no server and no network.",
))]
pub struct Args {
    #[arg(value_name = "FILE", default_value = "fliperama.html", help = lang().pick(
        "Onde gravar a página; se já há uma página anterior ali, ela é substituída",
        "Where to write it; an older page there is replaced",
    ))]
    file: PathBuf,
}

pub fn main(args: Args) -> Status {
    signals::finish(run(&args), &[])
}

fn run(Args { file }: &Args) -> Fallible {
    PageFile::open(file)?.write(PLAIN_PAGE)?;
    let advice = lang().pick("Abra no navegador", "Open in a browser");
    Ok(writeln!(io::stdout(), "{advice}: {}", text::name(file))?)
}
