//! Amounts in commands and answers. Students keep them in floating point, as reais.

use fliperama::vinte_um::Dinheiro;

/// Half a centavo.
pub const MARGIN: f64 = 0.005;

pub fn read(word: &str) -> Option<Dinheiro> {
    Some(Dinheiro::de_centavos((word.parse::<f64>().ok()? * 100.0).round() as i64))
}

pub fn reais(amount: Dinheiro) -> f64 {
    amount.centavos() as f64 / 100.0
}

pub fn written(amount: Dinheiro) -> String {
    format!("{:.2}", reais(amount))
}

/// So many halves of a real, which even a `float` adds up exactly.
pub fn halves(count: usize) -> String {
    format!("{}{}", count / 2, if count % 2 == 1 { ".50" } else { "" })
}
