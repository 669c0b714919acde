//! Amounts, shown and read.

use fliperama::vinte_um::Dinheiro;
use fliperama::vinte_um::ParseDinheiroError::*;
use proptest::prelude::*;

use crate::{centavos, common};

#[test]
fn money_is_shown_the_brazilian_way() {
    for (amount, text) in [
        (0, "R$ 0,00"),
        (5, "R$ 0,05"),
        (-5, "-R$ 0,05"),
        (-1000, "-R$ 10,00"),
        (99_999, "R$ 999,99"),
        (123_456, "R$ 1.234,56"),
        (10_000_000, "R$ 100.000,00"),
        (100_000_000, "R$ 1.000.000,00"),
        (i64::MIN, "-R$ 92.233.720.368.547.758,08"),
    ] {
        assert_eq!(centavos(amount).to_string(), text);
    }
    assert_eq!(
        format!("{0:+}|{0:>9}|{0:.2}|{0:?}", Dinheiro::de_reais(3)),
        "+R$ 3,00|  R$ 3,00|R$ 3,00|Dinheiro(R$ 3,00)"
    );
}

#[test]
fn amounts_are_read_as_people_type_them() {
    for (amount, texts) in [
        (20_000, &["200", "200,00", "200.00", "0200", "+200", "R$ +200"][..]),
        (1050, &["10,5", "10.5", "10,50"]),
        (1000, &[" R$ 10,00 ", "r$10", "R$\u{a0}10,00", "10\r\n"]),
        (123_456, &["1.234,56", "1,234.56", "1 234,56", "1\u{202f}234.56", "1234,56"]),
        (100_000, &["1.000", "1 000", "1,000.0"]),
        (100_000_000, &["1.000.000", "1,000,000", "1 000 000"]),
        (50, &[",5", ".50", "0,50"]),
        (-1000, &["-R$ 10,00", "R$ -10", "- R$ 10", "-10", "\u{2212}10"]),
        (i64::MAX, &["92233720368547758,07"]),
    ] {
        for text in texts {
            assert_eq!(text.parse(), Ok(centavos(amount)), "{text:?}");
        }
    }
}

#[test]
fn anything_doubtful_is_refused_with_the_cause() {
    for (error, cause, texts) in [
        (Vazio, "empty", &["", " \t"][..]),
        (Formato, "not an amount", &["1e3", "NaN", "dez", "R$", "-", ",", "--1", "-R$ -1", "١٢"]),
        (Ambiguo, "thousands or three decimals", &["1,234", "10,999", "100,000"]),
        (CasasDecimais, "three decimals", &["0.500", "0,500", ".500", "1234.567", "1.2345"]),
        (CasasDecimais, "three decimals", &["1.234,567", "1 2.345", "1 234.567"]),
        (Separador, "misplaced", &["1.23.4", "10,", "1 0", "1..000", "10, 5", "10 ,50", "1.0,00"]),
        (Separador, "misplaced", &["1234.567,00", "0.100,00", "1.000 000,00", "1.0 0.000"]),
        (GrandeDemais, "too large", &["99999999999999999999", "92233720368547758,08"]),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Dinheiro>(), Err(error), "{text:?}");
        }
        assert!(error.to_string().contains(cause));
    }
}

#[test]
fn arithmetic_reports_overflow() {
    assert_eq!(centavos(5).checked_add(centavos(2)), Some(centavos(7)));
    assert_eq!(centavos(5).checked_sub(centavos(7)), Some(centavos(-2)));
    assert_eq!(centavos(i64::MAX).checked_add(centavos(1)), None);
    assert_eq!(centavos(i64::MIN).checked_sub(centavos(1)), None);
    assert_eq!(Dinheiro::de_reais(i32::MIN).centavos(), -214_748_364_800);
}

proptest! {
    #![proptest_config(common::seeded(2000))]

    #[test]
    fn what_is_shown_reads_back(bits in prop_oneof![Just(i64::MIN), any::<i64>()], shift in 0..64) {
        let amount = centavos(bits >> shift);
        prop_assert_eq!(amount.to_string().parse(), Ok(amount));
    }

    #[test]
    fn what_is_read_keeps_its_digits(text in "[-R$é]{0,1}[0-9]{0,3}([., \u{a0}][0-9]{0,4}){0,3}") {
        if let Ok(amount) = text.parse::<Dinheiro>() {
            let digits: i64 = text.replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap();
            prop_assert!([digits, digits * 10, digits * 100].contains(&amount.centavos().abs()));
        }
    }
}
