//! Understanding what the player types. An `Err` explains to him what is wrong.

use fliperama::vinte_um::{
    APOSTA_MINIMA, Config, ConfigError, Dinheiro, JogadaError, Jogador, LIMITE_DA_BANCA, Opcao,
    ParseDinheiroError,
};

use crate::common::lang::{Lang, normalized};
use crate::common::text;
use crate::common::vinte_um::words::{Words, without_currency};

pub fn name(words: Words, config: Config, answer: &str) -> Result<Config, String> {
    let name = if text::is_visible(answer) { answer } else { "" };
    config.with_nome(name).map_err(|error| match error {
        ConfigError::NomeLongo => words.pick(
            format!("O nome pode ter até {} caracteres.", Jogador::MAX_NOME),
            format!("The name may have up to {} characters.", Jogador::MAX_NOME),
        ),
        _ => words.pick("Digite o seu nome.", "Type your name."),
    })
}

pub fn deposit(words: Words, config: Config, answer: &str) -> Result<Config, String> {
    config.with_deposito(amount(words, answer)?).map_err(|error| match error {
        ConfigError::DepositoBaixo => words.pick(
            format!("O depósito mínimo é {APOSTA_MINIMA}."),
            format!("The smallest deposit is {APOSTA_MINIMA}."),
        ),
        _ => words.pick(
            format!("O depósito deve ser menor que {LIMITE_DA_BANCA}."),
            format!("The deposit must be below {LIMITE_DA_BANCA}."),
        ),
    })
}

pub fn amount(words: Words, answer: &str) -> Result<Dinheiro, String> {
    answer.parse().map_err(|error| match error {
        ParseDinheiroError::Ambiguo => words.pick(
            "Valor ambíguo: milhares ou três casas decimais? Escreva 1234 ou 1,23.",
            "Ambiguous amount: thousands or three decimals? Write 1234 or 1.23.",
        ),
        ParseDinheiroError::CasasDecimais => words.pick(
            "Use no máximo duas casas decimais, como em 10,50.",
            "Use two decimals at most, as in 10.50.",
        ),
        ParseDinheiroError::Separador => words.pick(
            "Há um ponto, vírgula ou espaço fora do lugar. Escreva como em 1.234,56.",
            "A dot, comma or space is misplaced. Write it as in 1,234.56.",
        ),
        ParseDinheiroError::GrandeDemais => {
            words.pick("Esse valor é grande demais.", "That amount is too large.")
        }
        _ => words.pick(
            "Digite um valor em algarismos, como 10 ou 10,50.",
            "Type an amount in digits, such as 10 or 10.50.",
        ),
    })
}

/// The echo of an amount, so that a script's transcript shows how it was read.
pub fn as_read(answer: &str) -> String {
    answer.parse().map_or_else(|_| answer.to_owned(), without_currency)
}

pub fn bad_bet(words: Words, error: JogadaError) -> String {
    match error {
        JogadaError::ApostaBaixa => words.pick(
            format!("A aposta mínima é {APOSTA_MINIMA}."),
            format!("The smallest bet is {APOSTA_MINIMA}."),
        ),
        JogadaError::ApostaAlta(saldo) => words.pick(
            format!("A aposta máxima é o seu saldo, {saldo}."),
            format!("The largest bet is your balance, {saldo}."),
        ),
        _ => error.to_string(),
    }
}

pub fn choice(words: Words, answer: &str) -> Result<Opcao, String> {
    let found = Opcao::TODAS.into_iter().find(|&opcao| means(words, answer, |w| w.choice(opcao)));
    found.ok_or_else(|| {
        words.pick(
            "Responda Manter (M), Carta (C) ou Desistir (D).",
            "Answer Stand (S), Hit (H) or Fold (F).",
        )
    })
}

pub fn again(words: Words, answer: &str) -> Result<bool, String> {
    if answer.is_empty() || means(words, answer, Words::yes) {
        Ok(true)
    } else if means(words, answer, Words::no) {
        Ok(false)
    } else {
        Err(words
            .pick("Responda Sim (S ou ENTER) ou Não (N).", "Answer Yes (Y or ENTER) or No (N)."))
    }
}

/// Whether the answer is a word or its beginning. Portuguese is always understood, so that one
/// script drives both languages.
fn means(words: Words, answer: &str, word: impl Fn(Words) -> String) -> bool {
    let answer = normalized(answer);
    let begins = |words| normalized(&word(words)).starts_with(&answer);
    !answer.is_empty() && (begins(words) || begins(Words::new(Lang::Pt)))
}
