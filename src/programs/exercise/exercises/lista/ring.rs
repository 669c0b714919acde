//! Reading the two laps of an answer, and telling which link is wrong.

use fliperama::words::{Lang, Message};

use crate::programs::exercise::answers::{is_same_text, unreadable};

const EMPTY: &str = "vazia";
const LINKS: [&str; 2] = ["proximo", "anterior"];
/// How many nodes of a lap are drawn.
const DRAWN: usize = 7;

/// The values met in a lap. `None` is a null link.
type Lap = Vec<Option<i32>>;

/// Forwards and backwards.
fn laps(values: &[i32]) -> [Lap; 2] {
    let forwards = Lap::from_iter(values.iter().chain(values.first()).copied().map(Some));
    let backwards = forwards.iter().rev().copied().collect();
    [forwards, backwards]
}

pub fn answer(values: &[i32]) -> String {
    let written = |lap: Lap| {
        Vec::from_iter(lap.into_iter().flatten().map(|value| value.to_string())).join(" ")
    };
    if values.is_empty() { EMPTY.into() } else { laps(values).map(written).join(" | ") }
}

fn read(answer: &str) -> Option<[Lap; 2]> {
    if is_same_text(answer, EMPTY) {
        return Some(Default::default());
    }
    let node = |word: &str| match &*word.to_lowercase() {
        "nulo" | "null" | "none" => Some(None),
        number => number.parse().ok().map(Some),
    };
    let lap = |text: &str| {
        Some(text.split_whitespace().map(node).collect::<Option<Lap>>()?)
            .filter(|lap| !lap.is_empty())
    };
    let (forwards, backwards) = answer.split_once('|')?;
    Some([lap(forwards)?, lap(backwards)?])
}

/// What is wrong with an answer, and a drawing.
pub fn fault(values: &[i32], answer: &str) -> Option<(Message, Option<Message>)> {
    let Some(got) = read(answer) else { return Some((unreadable(answer), None)) };
    let expected = laps(values);
    let side = (0..2).find(|&side| got[side] != expected[side])?;
    let step = got[side].iter().zip(&expected[side]).take_while(|(a, b)| a == b).count();
    let drawing = Message::new(|lang| draw(&expected, &got, side, step, lang));
    Some((sentence(values, &got, side, step), Some(drawing)))
}

fn sentence(values: &[i32], got: &[Lap; 2], side: usize, step: usize) -> Message {
    let len = values.len();
    let lap = &got[side];
    let link = LINKS[side];
    let Some(&first) = values.first() else {
        return message!(
            "a lista devia estar vazia, mas não está",
            "the list should be empty, but is not"
        );
    };
    let found = Vec::from_iter(got[0].iter().flatten().copied());
    let is_ring = found.len() > 1 && laps(&found[..found.len() - 1]) == *got;
    let steps = lap.len().saturating_sub(1);
    if lap.last().is_none_or(Option::is_some) && steps != len {
        return message!(
            "o tamanho da lista é {steps}, mas devia ser {len}",
            "the list's size is {steps}, but should be {len}"
        );
    }
    let expected = laps(values)[side].iter().flatten().copied().collect::<Vec<_>>();
    let (Some(&node), Some(&wanted)) = (lap.get(step), expected.get(step)) else {
        return message!("a volta passa do primeiro nó", "the lap goes past the first node");
    };
    let leads = match node {
        Some(value) => message!("leva ao {value}", "leads to {value}"),
        None => message!("é nulo", "is null"),
    };
    match (step, side, node) {
        (0, _, None) => message!("o primeiro nó é nulo", "the first node is null"),
        (0, _, Some(value)) => message!(
            "o primeiro nó é o {value}, mas devia ser o {first}",
            "the first node is {value}, but should be {first}"
        ),
        (_, _, Some(value)) if is_ring => {
            let position = step + 1;
            message!(
                "o anel está bem ligado, mas a posição {position} tem o {value}, e não o {wanted}",
                "the ring is well linked, but position {position} has {value}, and not {wanted}"
            )
        }
        (_, 0, _) if step == len => message!(
            "o `proximo` do último nó não volta ao primeiro: ele {leads}",
            "the last node's `proximo` does not go back to the first: it {leads}",
            leads = leads
        ),
        (1, 1, _) => message!(
            "o `anterior` do primeiro nó não leva ao último: ele {leads}",
            "the first node's `anterior` does not lead to the last: it {leads}",
            leads = leads
        ),
        _ => {
            let from = expected[step - 1];
            message!(
                "o `{link}` do nó {from} {leads}, mas devia levar ao {wanted}",
                "the `{link}` of node {from} {leads}, but should lead to {wanted}",
                leads = leads
            )
        }
    }
}

/// The right ring, and under it the student's two laps, with a mark where one first goes astray.
fn draw(expected: &[Lap; 2], got: &[Lap; 2], side: usize, step: usize, lang: Lang) -> String {
    let ring = &expected[0][..expected[0].len().saturating_sub(1)];
    let (ring, _) = chain(ring, [step, ring.len().saturating_sub(step)][side], " <-> ");
    let mut lines = vec![lang.pick("O anel certo:", "The right ring:").to_owned()];
    match expected[0].is_empty() {
        true => lines.push(format!("  {EMPTY}")),
        false => lines
            .extend([format!("  +-> {ring} <-+"), format!("  +{}+", "-".repeat(ring.len() + 6))]),
    }
    lines.push(lang.pick("O seu, a partir do primeiro nó:", "Yours, from the first node:").into());
    for (index, lap) in got.iter().enumerate() {
        let (nodes, column) = chain(lap, if index == side { step } else { 0 }, " -> ");
        lines.push(format!(
            "  {:<10}{}",
            LINKS[index],
            if lap.is_empty() { EMPTY } else { &nodes }
        ));
        if index == side && step < lap.len() {
            lines.push(format!("{}^^^", " ".repeat(12 + column)));
        }
    }
    lines.join("\n")
}

/// The nodes around one, and the column where that one starts.
fn chain(nodes: &[Option<i32>], focus: usize, arrow: &str) -> (String, usize) {
    let start = focus.saturating_sub(DRAWN / 2).min(nodes.len().saturating_sub(DRAWN));
    let mut cells = Vec::from_iter((start > 0).then(|| "...".to_owned()));
    let mut column = 0;
    for (index, node) in nodes.iter().enumerate().skip(start).take(DRAWN) {
        if index == focus {
            column = cells.iter().map(|cell| cell.len() + arrow.len()).sum();
        }
        cells.push(node.map_or("nulo".into(), |value| format!("[{value}]")));
    }
    cells.extend((start + DRAWN < nodes.len()).then(|| "...".into()));
    (cells.join(arrow), column)
}
