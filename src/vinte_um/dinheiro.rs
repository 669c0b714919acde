//! Money, as Brazilians write it.

use std::fmt;
use std::str::FromStr;

use crate::language::{Explain, Message};

/// An amount in whole centavos, positive or negative. Every `i64` is a valid amount.
///
/// It is shown as `R$ 1.234,56`, and `{:+}` adds a plus sign. Parsing accepts what people type: an
/// optional `R$` and sign, either decimal mark, and thousands grouped by dots, commas or spaces.
/// `1.000` is a thousand reais, as in Brazil; `1,000` is refused, because its comma could mark
/// thousands or decimals.
///
/// ```
/// use fliperama::vinte_um::Dinheiro;
///
/// let valor: Dinheiro = "1234.5".parse()?;
/// assert_eq!(valor.centavos(), 123_450);
/// assert_eq!(valor.to_string(), "R$ 1.234,50");
/// assert_eq!(Dinheiro::de_reais(-10).to_string(), "-R$ 10,00");
/// # Ok::<(), fliperama::vinte_um::ParseDinheiroError>(())
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Dinheiro(i64);

impl Dinheiro {
    /// R$ 0,00.
    pub const ZERO: Self = Self(0);

    /// An amount of this many centavos.
    pub const fn de_centavos(centavos: i64) -> Self {
        Self(centavos)
    }

    /// An amount of this many whole reais.
    pub const fn de_reais(reais: i32) -> Self {
        Self(reais as i64 * 100)
    }

    /// The amount in centavos.
    pub const fn centavos(self) -> i64 {
        self.0
    }

    /// The sum, or `None` if it overflows.
    #[must_use]
    pub fn checked_add(self, other: Self) -> Option<Self> {
        self.0.checked_add(other.0).map(Self)
    }

    /// The difference, or `None` if it overflows.
    #[must_use]
    pub fn checked_sub(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// The product, or `None` if it overflows.
    #[must_use]
    pub fn checked_mul(self, factor: i64) -> Option<Self> {
        self.0.checked_mul(factor).map(Self)
    }

    /// The quotient without its fraction of a centavo, or `None` if `divisor` is 0 or it overflows.
    ///
    /// ```
    /// use fliperama::vinte_um::Dinheiro;
    ///
    /// let two_thirds = Dinheiro::de_reais(1).checked_mul(2).and_then(|twice| twice.checked_div(3));
    /// assert_eq!(two_thirds, Some(Dinheiro::de_centavos(66)));
    /// ```
    #[must_use]
    pub fn checked_div(self, divisor: i64) -> Option<Self> {
        self.0.checked_div(divisor).map(Self)
    }
}

impl fmt::Display for Dinheiro {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.0.unsigned_abs();
        let mut reais = (size / 100).to_string();
        for place in (1..reais.len()).rev().skip(2).step_by(3) {
            reais.insert(place, '.');
        }
        // `pad` would cut the amount short if the format gave a precision. This does not.
        f.pad_integral(self.0 >= 0, "", &format!("R$ {reais},{:02}", size % 100))
    }
}

impl fmt::Debug for Dinheiro {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Dinheiro({self})")
    }
}

impl FromStr for Dinheiro {
    type Err = ParseDinheiroError;

    fn from_str(text: &str) -> Result<Self, ParseDinheiroError> {
        let text = text.trim();
        if text.is_empty() {
            return Err(ParseDinheiroError::Vazio);
        }
        let (sign, number) = split_sign_and_currency(text);
        let is_digit = |c: char| c.is_ascii_digit();
        if !number.contains(is_digit) || !number.chars().all(|c| is_digit(c) || is_separator(c)) {
            return Err(ParseDinheiroError::Formato);
        }
        let (reais, decimals) = split_decimals(number)?;
        if !is_well_grouped(reais) {
            return Err(ParseDinheiroError::Separador);
        }
        let padded = decimals.chars().chain(['0', '0']).take(2);
        let mut digits = reais.chars().chain(padded).filter_map(|c| c.to_digit(10));
        // Each digit carries the sign, so that the most negative amount can be read too.
        let append = |sum: i64, digit| sum.checked_mul(10)?.checked_add(sign * i64::from(digit));
        digits.try_fold(0, append).map(Self).ok_or(ParseDinheiroError::GrandeDemais)
    }
}

/// Takes `R$` and one sign off the front, in either order.
fn split_sign_and_currency(text: &str) -> (i64, &str) {
    fn signed(text: &str) -> Option<(i64, &str)> {
        let negative = text.strip_prefix(['-', '\u{2212}']).map(|rest| (-1, rest.trim_start()));
        negative.or_else(|| text.strip_prefix('+').map(|rest| (1, rest.trim_start())))
    }
    fn bare(text: &str) -> &str {
        text.strip_prefix("R$").or_else(|| text.strip_prefix("r$")).unwrap_or(text).trim_start()
    }
    match signed(text) {
        Some((sign, rest)) => (sign, bare(rest)),
        None => signed(bare(text)).unwrap_or((1, bare(text))),
    }
}

/// Spreadsheets and browsers group digits with no-break spaces.
fn is_separator(c: char) -> bool {
    matches!(c, '.' | ',' | ' ' | '\u{a0}' | '\u{202f}')
}

/// Decides whether the last dot or comma is a decimal mark, and splits there if it is.
fn split_decimals(number: &str) -> Result<(&str, &str), ParseDinheiroError> {
    let Some((place, mark)) = number.rmatch_indices(['.', ',']).next() else {
        return Ok((number, ""));
    };
    let before = &number[..place];
    let after = &number[place + 1..];
    match after.len() {
        _ if before.contains(mark) => Ok((number, "")),
        _ if after.is_empty() || after.contains(is_separator) => Err(ParseDinheiroError::Separador),
        1 | 2 => Ok((before, after)),
        3 if is_first_group(before) && mark == "." => Ok((number, "")),
        3 if is_first_group(before) => Err(ParseDinheiroError::Ambiguo),
        _ => Err(ParseDinheiroError::CasasDecimais),
    }
}

/// Whether the digits are not grouped at all, or in threes by one kind of separator.
fn is_well_grouped(reais: &str) -> bool {
    let Some(separator) = reais.chars().find(|&c| is_separator(c)) else { return true };
    let mut groups = reais.split(separator);
    groups.next().is_some_and(is_first_group)
        && groups.all(|group| group.len() == 3 && !group.contains(is_separator))
}

fn is_first_group(group: &str) -> bool {
    (1..=3).contains(&group.len()) && !group.starts_with('0') && !group.contains(is_separator)
}

/// Why a text is not an amount.
///
/// ```
/// use fliperama::vinte_um::{Dinheiro, ParseDinheiroError};
///
/// assert_eq!("1,234".parse::<Dinheiro>(), Err(ParseDinheiroError::Ambiguo));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseDinheiroError {
    /// It is empty or blank.
    Vazio,
    /// It is not written in digits: `dez`, `1e3`.
    Formato,
    /// Its comma could mark thousands or three decimals: `1,234`.
    Ambiguo,
    /// It has more than two decimals: `0.500`.
    CasasDecimais,
    /// A dot, comma or space is misplaced: `1.23.4`.
    Separador,
    /// Its centavos do not fit in an `i64`.
    GrandeDemais,
}

impl Explain for ParseDinheiroError {
    fn message(&self) -> Message {
        match self {
            Self::Vazio => message!("o valor está vazio", "the amount is empty"),
            Self::Formato => {
                message!("não é um valor, como 10 ou 10,50", "not an amount, such as 10 or 10,50")
            }
            Self::Ambiguo => message!(
                "a vírgula pode indicar milhares ou três casas decimais",
                "the comma could mean thousands or three decimals"
            ),
            Self::CasasDecimais => message!(
                "o valor tem três casas decimais ou mais",
                "the amount has three decimals or more"
            ),
            Self::Separador => message!(
                "o valor tem um separador fora do lugar",
                "the amount has a misplaced separator"
            ),
            Self::GrandeDemais => message!("o valor é grande demais", "the amount is too large"),
        }
    }
}

error_in_english!(ParseDinheiroError);
