//! The table that compares bots, as text or CSV.

use fliperama::words::Explain;
use unicode_width::UnicodeWidthStr;

use super::standings::Row;
use crate::programs::cli::lang;
use crate::programs::files::{Cell, Csv};

pub fn text(rows: &[Row]) -> String {
    let heading = lang().pick(
        ["bot", "jogos", "média", "intervalo de 95%", "fases", "passou", "W.O.", "ms por jogada"],
        [
            "bot",
            "games",
            "mean score",
            "95% interval",
            "phases",
            "cleared",
            "forfeits",
            "ms a move",
        ],
    );
    let mut lines = vec![heading.map(String::from)];
    lines.extend(rows.iter().map(|row| {
        [
            row.bot.to_owned(),
            row.games.to_string(),
            format!("{:.1}", row.mean_score),
            interval(row.interval_low, row.interval_high).unwrap_or("-".into()),
            format!("{:.2}", row.mean_phases_cleared),
            format!("{:.0}%", 100.0 * row.cleared_share),
            row.forfeits.to_string(),
            row.ms_per_move.map_or("-".into(), |time| format!("{time:.3}")),
        ]
    }));
    let widest = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
    let aligned = |(column, cell): (usize, &String)| {
        let padding = " ".repeat(widest(column) - cell.width());
        if column == 0 { format!("{cell}{padding}") } else { format!("  {padding}{cell}") }
    };
    let cells =
        lines.iter().flat_map(|line| line.iter().enumerate().map(aligned).chain(["\n".into()]));
    cells.collect::<String>() + &leads(rows)
}

fn leads(rows: &[Row]) -> String {
    let lines = rows.iter().zip(&rows[1..]).map(|(row, Row { bot: next, .. })| {
        let (bot, lead) = (row.bot, row.lead.unwrap_or_default());
        let range =
            interval(row.lead_low, row.lead_high).map(|it| format!(" ({it})")).unwrap_or_default();
        let verdict = match row.settled {
            Some(true) => lang().pick("a ordem está decidida", "the order is settled"),
            _ => lang().pick("a ordem não está decidida", "the order is not settled"),
        };
        message!(
            "  {bot} supera {next} em {lead:.1}{range}: {verdict}\n",
            "  {bot} leads {next} by {lead:.1}{range}: {verdict}\n"
        )
        .explain(lang())
    });
    let heading = lang().pick(
        "\nDiferenças semente a semente, com o intervalo de 95%:\n",
        "\nDifferences seed by seed, with the 95% interval:\n",
    );
    (rows.len() > 1).then(|| heading.to_owned()).into_iter().chain(lines).collect()
}

fn interval(low: Option<f64>, high: Option<f64>) -> Option<String> {
    Some(format!("{:.1} {} {:.1}", low?, lang().pick("a", "to"), high?))
}

pub fn csv(rows: &[Row], csv: Csv) -> String {
    let heading = "bot,games,mean_score,interval_low,interval_high,mean_phases_cleared,forfeits,\
                   ms_per_move,cleared_share,lead,lead_low,lead_high,settled";
    let line = |row: &Row| {
        let cells = [
            Cell::Text(row.bot),
            Cell::Integer(row.games),
            Cell::Decimal(Some(row.mean_score)),
            Cell::Decimal(row.interval_low),
            Cell::Decimal(row.interval_high),
            Cell::Decimal(Some(row.mean_phases_cleared)),
            Cell::Integer(row.forfeits),
            Cell::Decimal(row.ms_per_move),
            Cell::Decimal(Some(row.cleared_share)),
            Cell::Decimal(row.lead),
            Cell::Decimal(row.lead_low),
            Cell::Decimal(row.lead_high),
            row.settled.map_or(Cell::Decimal(None), |settled| Cell::Integer(settled.into())),
        ];
        csv.row(cells)
    };
    csv.heading(heading.split(',')) + &rows.iter().map(line).collect::<String>()
}
