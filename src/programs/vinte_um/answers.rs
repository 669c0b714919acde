//! Understanding what the player types. An `Err` explains to him what is wrong.

use fliperama::vinte_um::{
    APOSTA_MINIMA, Config, ConfigError, Dinheiro, JogadaError, Jogador, LIMITE_DA_BANCA, Opcao,
    ParseDinheiroError,
};
use fliperama::words::{Explain, Label, Lang, vinte_um as words};

use crate::programs::text;
use crate::programs::text::normalized;

pub fn name(lang: Lang, config: Config, answer: &str) -> Result<Config, String> {
    let name = if text::is_visible(answer) { answer } else { "" };
    config.with_nome(name).map_err(|error| match error {
        ConfigError::NomeLongo => {
            let most = Jogador::MAX_NOME;
            message!(
                "O nome pode ter até {most} caracteres.",
                "The name may have up to {most} characters."
            )
            .explain(lang)
        }
        _ => lang.pick("Digite o seu nome.", "Type your name.").into(),
    })
}

pub fn deposit(lang: Lang, config: Config, answer: &str) -> Result<Config, String> {
    config.with_deposito(amount(lang, answer)?).map_err(|error| match error {
        ConfigError::DepositoBaixo => message!(
            "O depósito mínimo é {APOSTA_MINIMA}.",
            "The smallest deposit is {APOSTA_MINIMA}."
        )
        .explain(lang),
        _ => message!(
            "O depósito deve ser menor que {LIMITE_DA_BANCA}.",
            "The deposit must be below {LIMITE_DA_BANCA}."
        )
        .explain(lang),
    })
}

pub fn amount(lang: Lang, answer: &str) -> Result<Dinheiro, String> {
    let explanation = |error| match error {
        ParseDinheiroError::Ambiguo => lang.pick(
            "Valor ambíguo: milhares ou três casas decimais? Escreva 1234 ou 1,23.",
            "Ambiguous amount: thousands or three decimals? Write 1234 or 1.23.",
        ),
        ParseDinheiroError::CasasDecimais => lang.pick(
            "Use no máximo duas casas decimais, como em 10,50.",
            "Use two decimals at most, as in 10.50.",
        ),
        ParseDinheiroError::Separador => lang.pick(
            "Há um ponto, vírgula ou espaço fora do lugar. Escreva como em 1.234,56.",
            "A dot, comma or space is misplaced. Write it as in 1,234.56.",
        ),
        ParseDinheiroError::GrandeDemais => {
            lang.pick("Esse valor é grande demais.", "That amount is too large.")
        }
        _ => lang.pick(
            "Digite um valor em algarismos, como 10 ou 10,50.",
            "Type an amount in digits, such as 10 or 10.50.",
        ),
    };
    answer.parse().map_err(|error| explanation(error).into())
}

/// The echo of an amount, so that a script's transcript shows how it was read.
pub fn as_read(answer: &str) -> String {
    answer.parse().map_or_else(|_| answer.to_owned(), words::without_currency)
}

pub fn bad_bet(lang: Lang, error: JogadaError) -> String {
    match error {
        JogadaError::ApostaBaixa => {
            message!("A aposta mínima é {APOSTA_MINIMA}.", "The smallest bet is {APOSTA_MINIMA}.")
                .explain(lang)
        }
        JogadaError::ApostaAlta(saldo) => message!(
            "A aposta máxima é o seu saldo, {saldo}.",
            "The largest bet is your balance, {saldo}."
        )
        .explain(lang),
        _ => error.explain(lang),
    }
}

pub fn choice(lang: Lang, answer: &str) -> Result<Opcao, String> {
    let help = lang.pick(
        "Responda Manter (M), Carta (C) ou Desistir (D).",
        "Answer Stand (S), Hit (H) or Fold (F).",
    );
    meant(lang, answer, &Opcao::TODAS, words::choice).ok_or_else(|| help.into())
}

pub fn again(lang: Lang, answer: &str) -> Result<bool, String> {
    let help =
        lang.pick("Responda Sim (S ou ENTER) ou Não (N).", "Answer Yes (Y or ENTER) or No (N).");
    match meant(lang, answer, &[Label::Yes, Label::No], Label::text) {
        None if !answer.is_empty() => Err(help.into()),
        word => Ok(word != Some(Label::No)),
    }
}

/// The option whose word, or its beginning, is the answer. Portuguese is always understood, so that
/// one script drives both languages.
fn meant<T: Copy, W: AsRef<str>>(
    lang: Lang,
    answer: &str,
    options: &[T],
    word: fn(T, Lang) -> W,
) -> Option<T> {
    let answer = Some(normalized(answer)).filter(|answer| !answer.is_empty())?;
    let begins = |option, lang| normalized(word(option, lang).as_ref()).starts_with(&answer);
    options.iter().copied().find(|&option| begins(option, lang) || begins(option, Lang::Pt))
}
