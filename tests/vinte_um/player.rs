//! A `Jogador` on its own, and the configuration that makes one.

use fliperama::vinte_um::{Config, ConfigError, Distribuicao, LIMITE_DA_BANCA, SaldoError};
use fliperama::{Carta, Jogador};

use crate::centavos;

fn marco() -> Jogador {
    Jogador::new("Marco", centavos(20_000)).unwrap()
}

#[test]
fn reports_move_the_balance_and_one_counter() {
    let mut jogador = marco();
    assert_eq!((jogador.saldo(), jogador.resultado()), (centavos(20_000), centavos(0)));
    jogador.informar_vitoria(centavos(1500)).unwrap();
    (0..3).for_each(|_| jogador.informar_derrota(centavos(700)).unwrap());
    (0..2).for_each(|_| jogador.informar_empate());

    assert_eq!((jogador.nome(), jogador.deposito()), ("Marco", centavos(20_000)));
    assert_eq!((jogador.saldo(), jogador.resultado()), (centavos(19_400), centavos(-600)));
    let counters = [jogador.vitorias(), jogador.derrotas(), jogador.empates(), jogador.partidas()];
    assert_eq!(counters, [1, 3, 2, 6]);
    assert_eq!(jogador.aproveitamento(), 25.0);
}

#[test]
fn aproveitamento_is_zero_until_a_win_and_ignores_ties() {
    let mut jogador = marco();
    jogador.informar_empate();
    assert_eq!(jogador.aproveitamento(), 0.0);
    jogador.informar_vitoria(centavos(0)).unwrap();
    assert_eq!(jogador.aproveitamento(), 100.0);
    jogador.informar_derrota(centavos(0)).unwrap();
    assert_eq!(jogador.aproveitamento(), 50.0);
}

#[test]
fn the_balance_neither_overflows_nor_goes_below_zero() {
    let mut jogador = marco();
    for (result, error, cause) in [
        (jogador.informar_vitoria(centavos(-1)), SaldoError::ValorNegativo, "negative"),
        (jogador.informar_derrota(centavos(i64::MIN)), SaldoError::ValorNegativo, "negative"),
        (jogador.informar_derrota(centavos(20_001)), SaldoError::Insuficiente, "above the balance"),
        (jogador.informar_vitoria(centavos(i64::MAX - 19_999)), SaldoError::GrandeDemais, "large"),
    ] {
        assert_eq!(result, Err(error));
        assert!(error.to_string().contains(cause));
    }
    assert_eq!(jogador, marco());

    jogador.informar_vitoria(centavos(i64::MAX - 20_000)).unwrap();
    assert_eq!(jogador.resultado(), centavos(i64::MAX - 20_000));
    jogador.informar_derrota(centavos(i64::MAX)).unwrap();
    assert_eq!((jogador.saldo(), jogador.resultado()), (centavos(0), centavos(-20_000)));
}

#[test]
fn a_deposit_is_from_one_real_to_below_a_trillion() {
    let limit = LIMITE_DA_BANCA.centavos();
    assert_eq!(limit, 1_000_000_000_000 * 100);
    for (amount, expected) in [
        (i64::MIN, Err(ConfigError::DepositoBaixo)),
        (99, Err(ConfigError::DepositoBaixo)),
        (100, Ok(centavos(100))),
        (limit - 1, Ok(centavos(limit - 1))),
        (limit, Err(ConfigError::DepositoAlto)),
    ] {
        let amount = centavos(amount);
        assert_eq!(Jogador::new("Ana", amount).map(|jogador| jogador.saldo()), expected);
        assert_eq!(Config::default().with_deposito(amount).map(|c| c.deposito()), expected);
    }
    assert_eq!(ConfigError::DepositoBaixo.to_string(), "the smallest deposit is R$ 1,00");
}

#[test]
fn a_name_keeps_its_accents_and_has_no_control_characters() {
    let longest = "é".repeat(Jogador::MAX_NOME);
    for (name, expected) in [
        (" João da Conceição\n", Ok("João da Conceição")),
        (&longest, Ok(&*longest)),
        (&format!("{longest}a"), Err(ConfigError::NomeLongo)),
        (" \t", Err(ConfigError::NomeVazio)),
        ("a\x1b[2Jb", Err(ConfigError::NomeComControle)),
        ("a\0b", Err(ConfigError::NomeComControle)),
        ("a\u{9b}b", Err(ConfigError::NomeComControle)),
        ("a\u{202e}b", Err(ConfigError::NomeComControle)),
    ] {
        let expected = expected.map(str::to_owned);
        assert_eq!(Jogador::new(name, centavos(100)).map(|j| j.nome().to_owned()), expected);
        assert_eq!(Config::default().with_nome(name).map(|c| c.nome().to_owned()), expected);
    }
}

#[test]
fn the_default_is_two_random_cards_and_200_reais() {
    let config = Config::default();
    assert_eq!((config.nome(), config.deposito()), ("Jogador", centavos(20_000)));
    assert_eq!((config.distribuicao(), config.tamanho_da_pilha()), (Distribuicao::DuasCartas, 0));
}

#[test]
fn a_stack_has_a_limit_and_an_endless_one_is_refused() {
    let endless = std::iter::repeat(Carta::new('P', 1));
    let longest = Config::default().with_pilha(endless.clone().take(Config::MAX_PILHA)).unwrap();
    assert_eq!(longest.tamanho_da_pilha(), Config::MAX_PILHA);
    assert_eq!(Config::default().with_pilha(endless), Err(ConfigError::PilhaLonga));
}
