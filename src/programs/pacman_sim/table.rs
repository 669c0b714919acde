//! The table that compares bots, as text.

use fliperama::words::Explain;
use unicode_width::UnicodeWidthStr;

use super::entrants::Unscored;
use super::figures::{Figures, LeadFigures};
use super::standings::Place;
use crate::programs::cli::lang;

pub fn text(places: &[Place], unscored: &[Unscored]) -> String {
    let lang = lang();
    let mut grid = vec![with_name("bot", Figures::headings(lang))];
    let mut endings = Vec::new();
    let mut leads = Vec::new();
    for place in places {
        let name = &place.entrant.name;
        let figures = Figures::of(place);
        grid.push(with_name(name, figures.columns(lang)));
        endings.push(format!("{name}: {}", figures.endings.0.text(lang)));
        leads.extend(figures.lead.map(|lead| lead_in_words(name, lead)));
    }
    let reason =
        |student: &Unscored| format!("{}: {}", student.name, student.refusal.reason.text(lang));
    let reasons: Vec<String> = unscored.iter().map(reason).collect();
    let leads_heading = lang.pick(
        "Diferenças semente a semente, com o intervalo de 95%",
        "Differences seed by seed, with the 95% interval",
    );
    aligned(&grid)
        + &section(leads_heading, &leads)
        + &section(lang.pick("Como os jogos terminaram", "How the games ended"), &endings)
        + &section(lang.pick("Sem pontuação", "No score"), &reasons)
}

fn with_name(name: &str, columns: [&str; 7]) -> Vec<String> {
    [name].into_iter().chain(columns).map(String::from).collect()
}

/// The names are on the left of their column, and the figures on the right of theirs.
fn aligned(grid: &[Vec<String>]) -> String {
    let widest = |column: usize| grid.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let mut text = String::new();
    for line in grid {
        for (column, cell) in line.iter().enumerate() {
            let padding = " ".repeat(widest(column) - cell.width());
            match column {
                0 => text += &format!("{cell}{padding}"),
                _ => text += &format!("  {padding}{cell}"),
            }
        }
        text.push('\n');
    }
    text
}

fn lead_in_words(
    name: &str,
    LeadFigures { over, points, interval, verdict }: LeadFigures,
) -> String {
    let interval = interval.map(|interval| format!(" ({})", interval.0.text(lang())));
    let interval = interval.unwrap_or_default();
    message!(
        "{name} supera {over} em {points}{interval}: {verdict}",
        "{name} leads {over} by {points}{interval}: {verdict}",
        verdict = verdict.0
    )
    .explain(lang())
}

/// A section with no lines is left out.
pub fn section(heading: &str, lines: &[String]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    format!("\n{heading}:\n  {}\n", lines.join("\n  "))
}
