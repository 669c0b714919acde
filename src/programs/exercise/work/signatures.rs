//! Comparing a student's functions with the kit's header, when the compiler has not.
//!
//! C links a call to any function of that name. If the two disagree, the answers are garbage that says
//! nothing about the student's work.

use std::ops::Range;

use super::{Kit, Version};
use crate::programs::class::code::{Code, Function};

/// How a value is passed.
#[derive(PartialEq)]
enum Shape {
    Nothing,
    Double,
    Float,
    /// A whole number or a struct.
    Value,
    /// With how many levels it has.
    Pointer(usize),
}

/// The name of a function or a type that is not as the driver uses it.
pub fn first_difference(kit: &Kit, version: &Version) -> Option<String> {
    let header = &kit.header;
    let differs = |ours: &&Function| {
        version.units.iter().any(|unit| {
            let Some(theirs) = unit.code.definition(&ours.name) else { return false };
            let result = shape(header, ours.head.clone());
            parameters(header, ours) != parameters(&unit.code, theirs)
                || result != Shape::Nothing && result != shape(&unit.code, theirs.head.clone())
        })
    };
    let function = header.functions().iter().find(differs).map(|function| function.name.clone());
    function.or_else(|| changed_type(header, version))
}

/// A struct or an enum that the driver fills in itself, and that the student's files do not repeat exactly.
fn changed_type(header: &Code, version: &Version) -> Option<String> {
    let ours: Vec<&str> = header.words().collect();
    let theirs: Vec<&str> = version.sources.iter().flat_map(|source| source.code.words()).collect();
    (0..ours.len()).filter(|&start| ours[start] == "{").find_map(|start| {
        let end = start + ours[start..].iter().position(|&word| word == "}")?;
        let body = &ours[start..=end];
        let is_repeated = theirs.windows(body.len()).any(|window| window == body);
        (!is_repeated).then(|| ours[end + 1].to_owned())
    })
}

fn parameters(code: &Code, function: &Function) -> Vec<Shape> {
    let Range { mut start, end } = function.parameters;
    let mut shapes = Vec::new();
    for comma in (start..end).filter(|&index| code.word(index) == ",").chain([end]) {
        if start < comma {
            shapes.push(shape(code, start..comma));
        }
        start = comma + 1;
    }
    shapes.retain(|shape| *shape != Shape::Nothing);
    shapes
}

fn shape(code: &Code, tokens: Range<usize>) -> Shape {
    let has = |name: &str| code.words_in(tokens.clone()).any(|word| word == name);
    match code.words_in(tokens.clone()).filter(|word| matches!(*word, "*" | "[" | "&")).count() {
        0 if has("void") => Shape::Nothing,
        0 if has("double") => Shape::Double,
        0 if has("float") => Shape::Float,
        0 => Shape::Value,
        levels => Shape::Pointer(levels),
    }
}
