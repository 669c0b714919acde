//! Whole numbers in JSON. The reader of best scores in `pacman_term` compiles this file too.

/// The value of `12`, `12.0` or `1.2e1`, since some tools rewrite every number as a double. Above
/// 2^53 a double may have been rounded, so only plain digits are accepted there.
pub(super) fn whole(number: &serde_json::Number) -> Option<u64> {
    const LARGEST_EXACT: f64 = (1_u64 << 53) as f64;
    let is_whole = |double: &f64| double.fract() == 0.0 && (0.0..=LARGEST_EXACT).contains(double);
    number.as_u64().or_else(|| number.as_f64().filter(is_whole).map(|double| double as u64))
}
