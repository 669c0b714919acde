//! The two languages that the games speak.

/// The language spoken to the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    /// Brazilian Portuguese
    #[default]
    #[value(alias = "pt-BR", alias = "pt-br")]
    Pt,
    /// English
    En,
}

impl Lang {
    pub fn pick<T>(self, portuguese: T, english: T) -> T {
        match self {
            Self::Pt => portuguese,
            Self::En => english,
        }
    }
}

/// Portuguese text as a terminal without UTF-8 can show it.
pub fn without_accents(text: &str) -> String {
    const ACCENTED: &str = "áàâãéêíóôõúüçÁÀÂÃÉÊÍÓÔÕÚÜÇ";
    const PLAIN: &str = "aaaaeeiooouucAAAAEEIOOOUUC";
    let is_combining = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let plain = |c| ACCENTED.chars().zip(PLAIN.chars()).find(|pair| pair.0 == c).map_or(c, |p| p.1);
    text.chars().filter(|c| !is_combining(c)).map(plain).collect()
}

/// A typed answer reduced for comparison: trimmed, in lower case, without accents.
pub fn normalized(answer: &str) -> String {
    without_accents(answer.trim()).to_lowercase()
}
