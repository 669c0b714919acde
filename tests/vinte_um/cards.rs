//! Cards, their names and their count.

use std::collections::HashSet;

use fliperama::Carta;
use fliperama::vinte_um::{Mao, MaoError, Naipe, ParseCartaError};

use crate::{cards, reference};

#[test]
fn a_card_has_a_short_and_a_full_name() {
    for (suit, number, short, full) in [
        ('C', 3, "3C", "Três de Copas"),
        ('O', 11, "JO", "Valete de Ouros"),
        ('P', 10, "10P", "Dez de Paus"),
        ('E', 1, "AE", "Ás de Espadas"),
        ('P', 12, "QP", "Rainha de Paus"),
        ('e', 13, "KE", "Rei de Espadas"),
    ] {
        let card = Carta::new(suit, number);
        assert_eq!((card.naipe().letra(), card.numero()), (suit.to_ascii_uppercase(), number));
        assert_eq!([card.nome(), card.to_string(), card.nome_por_extenso()], [short, short, full]);
    }
    let words = [2, 4, 5, 6, 7, 8, 9].map(|number| Carta::new('P', number).nome_por_extenso());
    assert_eq!(words.concat().replace("de Paus", ""), "Dois Quatro Cinco Seis Sete Oito Nove ");
    assert_eq!(format!("{0:>4} {0:?}", Carta::new('C', 3)), "  3C Carta(3C)");
}

#[test]
fn an_invalid_suit_or_number_gives_the_two_of_copas() {
    for (suit, number) in
        [('X', 5), ('\0', 5), ('Ç', 5), ('P', 0), ('P', 14), ('E', -1), ('O', 257), ('?', i32::MIN)]
    {
        assert_eq!(Carta::new(suit, number).nome(), "2C", "{suit:?} {number}");
    }
}

#[test]
fn the_strict_constructor_reports_a_bad_number() {
    for number in [0, 14, -1, 257, i32::MAX] {
        let error = Carta::try_new(Naipe::Paus, number).unwrap_err();
        assert!(error.to_string().ends_with(&format!("1 to 13, not {number}")));
    }
    assert_eq!(Carta::try_new(Naipe::Ouros, 13), Ok(Carta::new('O', 13)));
}

#[test]
fn the_52_cards_are_read_back_from_both_names_in_any_case() {
    assert_eq!(Carta::todas().collect::<HashSet<_>>().len(), 52);
    assert!(Carta::todas().is_sorted());
    for card in Carta::todas() {
        for name in [card.nome(), card.nome_por_extenso()] {
            for text in [name.to_uppercase(), name.to_lowercase(), name] {
                assert_eq!(text.parse(), Ok(card), "{text}");
            }
        }
    }
}

#[test]
fn names_are_read_as_people_type_them() {
    for (text, short) in [
        ("Dama de Paus", "QP"),
        ("dama DE ouros", "QO"),
        ("as de espadas", "AE"),
        ("TRES DE COPAS", "3C"),
        ("Tre\u{302}s de Copas", "3C"),
        ("A\u{301}s de Paus", "AP"),
        ("  Rei \t de  Copas\r\n", "KC"),
        ("7 de Ouros", "7O"),
        (" 10o ", "10O"),
    ] {
        assert_eq!(text.parse::<Carta>().map(Carta::nome).as_deref(), Ok(short), "{text}");
    }
}

#[test]
fn other_names_are_refused_with_the_cause() {
    use ParseCartaError::*;
    for (texts, error, cause) in [
        (&["", " ", "ç", "10", "QP JP", "Rei do Paus", "Rei de Paus e"][..], Formato, "not a card"),
        (&["1P", "11O", "0C", "P", "010P", "Coringa de Paus"], Numero, "unknown number"),
        (&["QH", "10S", "Aç", "Rei de Rosas"], Naipe, "unknown suit"),
    ] {
        for text in texts {
            assert_eq!(text.parse::<Carta>(), Err(error), "{text}");
        }
        assert!(error.to_string().contains(cause));
    }
}

#[test]
fn an_ace_is_11_where_that_does_not_bust() {
    for (names, total) in [
        ("AP", 11),
        ("AP AC", 12),
        ("AP AC AE", 13),
        ("AP AC 9O", 21),
        ("AP KC AE", 12),
        ("AP 6C", 17),
        ("AP 6C 5O", 12),
        ("AP KC QO", 21),
    ] {
        assert_eq!(Mao::new(&cards(names)).unwrap().total(), total, "{names}");
    }
}

#[test]
fn every_hand_counts_as_the_reference_does() {
    let check = |held: &[Carta]| {
        let (mao, total) = (Mao::new(held).unwrap(), reference::total(held));
        assert_eq!(
            (mao.cartas(), mao.total() as i32, mao.estourou(), mao.blackjack()),
            (held, total, total > 21, reference::is_blackjack(held))
        );
    };
    let mut triples = 0;
    for a in Carta::todas() {
        check(&[a]);
        for b in Carta::todas().filter(|&b| b != a) {
            check(&[a, b]);
            for c in Carta::todas().filter(|&c| c != a && c != b) {
                check(&[a, b, c]);
                triples += 1;
            }
        }
    }
    assert_eq!(triples, 52 * 51 * 50);
}

#[test]
fn a_hand_is_one_to_three_different_cards() {
    let refusal = |names| Mao::new(&cards(names)).unwrap_err();
    assert_eq!(refusal(""), MaoError::Tamanho(0));
    assert_eq!(refusal("2P 3P 4P 5P").to_string(), "a hand has one to three cards, not 4");
    assert_eq!(refusal("2P 3P 2P").to_string(), "the card 2P comes twice");
    assert_eq!(format!("{:?}", Mao::new(&cards("2C 3P")).unwrap()), "Mao(2C 3P)");
}
