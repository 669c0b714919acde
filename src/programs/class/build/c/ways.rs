//! The ways in which a student's own machine may have built his C.

use super::Driver;
use crate::programs::class::source::Source;
use crate::programs::class::toolchain::Dialect;

pub struct Way<'s> {
    /// The files that are given to the compiler.
    pub units: Vec<&'s Source<'s>>,
    pub header: Header,
    pub dialect: Dialect,
}

/// Which copy of the driver's header the student's files get.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Header {
    Ours,
    /// Ours, as long as the code calls no function that only his declares.
    OursIfEnough,
    /// His, if he has one.
    Theirs,
}

/// The ways to try, with the one that is closest to the student's own last.
pub fn ways<'s>(
    units: &[&'s Source<'s>],
    sources: &[&'s Source<'s>],
    driver: Option<&Driver>,
) -> Vec<Way<'s>> {
    let is_included = |unit: &Source| units.iter().any(|outer| outer.includes(unit));
    let mut outermost: Vec<&Source> =
        units.iter().copied().filter(|unit| !is_included(unit)).collect();
    if outermost.is_empty() {
        outermost.push(units[0]);
    }
    // A file that is included by another may rely on what comes before it there.
    let includer = match outermost[..] {
        [unit] if driver.is_some() && !unit.is_header() => {
            sources.iter().find(|outer| outer.includes(unit))
        }
        _ => None,
    };

    let mut ways = Vec::new();
    for dialect in dialects(units) {
        for &header in headers(units, sources, driver) {
            ways.push(Way { units: outermost.clone(), header, dialect });
        }
        ways.extend(includer.map(|&outer| Way {
            units: vec![outer],
            header: Header::Theirs,
            dialect,
        }));
    }
    ways
}

/// Our header comes first. But a student may have moved his structs or his functions into his.
fn headers(units: &[&Source], sources: &[&Source], driver: Option<&Driver>) -> &'static [Header] {
    let Some(driver) = driver else { return &[Header::Theirs] };
    let ours = &driver.header;
    match sources.iter().find(|source| source.has_name(driver.header_name)) {
        None => &[Header::Ours],
        Some(own) if units.contains(own) => &[Header::Theirs],
        Some(own)
            if own.code.words().eq(ours.words()) && own.code.directives().eq(ours.directives()) =>
        {
            &[Header::Ours]
        }
        Some(_) => &[Header::OursIfEnough, Header::Theirs],
    }
}

fn dialects(units: &[&Source]) -> Vec<Dialect> {
    let mut dialects = vec![Dialect::C];
    if units.iter().any(|unit| may_be_cpp(unit)) {
        dialects.push(Dialect::Cpp);
    } else if units.iter().any(|unit| may_be_c23(unit)) {
        dialects.push(Dialect::CWithBool);
    }
    dialects
}

/// Dev-C++ saves as `.cpp` by default.
fn may_be_cpp(unit: &Source) -> bool {
    let is_named_as_c = unit.name().ends_with(".c") || unit.name().ends_with(".h");
    !is_named_as_c
        || unit.code.includes().any(|include| include.is_system && !include.file.contains('.'))
}

/// Whether it uses one of the newer keywords, and does not end a `typedef` or an `enum` with it.
fn may_be_c23(unit: &Source) -> bool {
    let words = unit.code.words();
    words.clone().any(|word| matches!(word, "bool" | "true" | "false" | "nullptr"))
        && !words.clone().zip(words.skip(1)).any(|pair| pair == ("bool", ";"))
}
