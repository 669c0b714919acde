//! What to tell a student about a run that did not end well.

use fliperama::words::Message;

use crate::programs::class::run::{Ending, Run, SANITIZER_REPORT, TIME_FOR_A_RUN};
use crate::programs::cli;
use crate::programs::process::crash::Errors;

const SHOWN_FRAMES: usize = 10;

/// What a crash leaves in its status or on standard error, and what that means.
const CAUSES: [KnownCrash; 9] = [
    (&["use-after-free"], || {
        message!("usou um endereço depois do `free`", "it used an address after `free`")
    }),
    (&["double-free", "double free"], || {
        message!("deu `free` duas vezes no mesmo endereço", "it freed an address twice")
    }),
    (&["stack-overflow", "StackOverflow", "RecursionError"], || {
        message!("entrou em uma recursão sem fim", "it went into an endless recursion")
    }),
    (
        &["buffer-overflow", "buffer-underflow", "OutOfBounds", "out of bounds", "IndexError"],
        || {
            message!(
                "acessou uma posição fora de um vetor ou da memória alocada",
                "it went outside an array, or outside the memory that it allocated"
            )
        },
    ),
    (&["rss limit", "OutOfMemory"], || {
        message!(
            "esgotou a memória, talvez em um laço infinito",
            "it used up the memory, perhaps in an endless loop"
        )
    }),
    (&["NullPointer", "null pointer", "'NoneType'"], || {
        message!("seguiu uma referência nula", "it followed a null reference")
    }),
    (&["FPE", "by zero"], || message!("dividiu por zero", "it divided by zero")),
    (&["SEGV", "Segmentation", "0xc0000005"], || {
        message!(
            "seguiu um ponteiro nulo, inválido ou não inicializado",
            "it followed a pointer that is null, invalid or not initialized"
        )
    }),
    (&["Exception", "Traceback"], || message!("lançou uma exceção", "it threw an exception")),
];

/// Words that a crash leaves in standard error, and what they mean.
type KnownCrash = (&'static [&'static str], fn() -> Message);

/// What happened to a program that did not give its last answer, or did not end well after it.
pub fn sentence(run: &Run, has_answered: bool) -> Message {
    match run.ending {
        Ending::Flood => message!(
            "o programa não para de escrever: deve haver um laço infinito",
            "the program floods its output: it must be in an endless loop"
        ),
        Ending::Stuck if has_answered => message!(
            "o programa respondeu, mas não terminou no fim da entrada: deve haver um laço infinito",
            "the program answered, but did not stop at the end of its input: it must be in an endless loop"
        ),
        Ending::TooSlow => {
            let seconds = TIME_FOR_A_RUN.as_secs();
            message!(
                "o programa responde, mas é lento demais: todos os casos juntos têm {seconds} segundos",
                "the program answers, but is too slow: all the cases together have {seconds} seconds"
            )
        }
        Ending::Excess(excess) => message!(
            "o programa foi parado: {cause}",
            "the program was stopped: {cause}",
            cause = excess.message()
        ),
        Ending::Stuck => message!(
            "o tempo acabou sem resposta: deve haver um laço infinito, ou o programa é lento demais",
            "the time ran out with no answer: the program must be in an endless loop, or be far too slow"
        ),
        Ending::Exited(status) if status.success() => {
            message!("o programa terminou sem responder", "the program ended without an answer")
        }
        Ending::Exited(status) => {
            let evidence = format!("{status} {}", run.errors);
            let is_shown = |signs: &[&str]| signs.iter().any(|sign| evidence.contains(sign));
            let cause = match CAUSES.iter().find(|(signs, _)| is_shown(signs)) {
                Some((_, cause)) => cause(),
                None => cli::verbatim(status),
            };
            message!("o programa abortou: {cause}", "the program crashed: {cause}", cause = cause)
        }
    }
}

/// The end of standard error. Of a sanitizer's report it keeps only the student's own calls,
/// which are also the same in every run.
pub fn details(run: &Run) -> Vec<String> {
    let Some((_, report)) = run.errors.split_once(SANITIZER_REPORT) else {
        return Errors::new(&run.errors).lines;
    };
    let lines = report.lines().map(str::trim).take_while(|line| !line.contains("allocated by"));
    let kept = lines.filter_map(|line| {
        if line.starts_with("freed by") {
            return Some("free:".into());
        }
        let (function, place) = line.strip_prefix('#')?.split_once(" in ")?.1.split_once(' ')?;
        let file =
            place.rsplit(['/', '\\']).next().filter(|file| file.to_lowercase().contains(".c"))?;
        let is_system = function.starts_with('_') || place.contains("../");
        (!is_system).then(|| format!("  {function} ({file})"))
    });
    std::iter::once("AddressSanitizer:".into()).chain(kept.take(SHOWN_FRAMES)).collect()
}
