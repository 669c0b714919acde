//! The settings of Vinte e Um.

use std::sync::Arc;

use super::{Cause, Configurable, Kind, Setting, Value};
use crate::vinte_um::{Config, Distribuicao};

impl Configurable for Config {
    const SETTINGS: &[Setting<Self>] = &[
        Setting {
            name: "nome",
            flag: "name",
            title: || message!("Nome", "Name"),
            kind: Kind::Name,
            about: || message!("O nome do jogador", "The player's name"),
            not_with: &[],
            get: |config| Some(config.nome().into()),
            set: |config, value| {
                let Value::Text(name) = value else { return Err(Cause::WrongKind) };
                config.with_nome(&name).map_err(Cause::VinteUm)
            },
        },
        Setting {
            name: "deposito",
            flag: "deposit",
            title: || message!("Depósito (R$)", "Deposit (R$)"),
            kind: Kind::Money,
            about: || message!("O depósito, em reais", "The deposit, in reais"),
            not_with: &[],
            get: |config| Some(Value::Money(config.deposito())),
            set: |config, value| {
                let Value::Money(amount) = value else { return Err(Cause::WrongKind) };
                config.with_deposito(amount).map_err(Cause::VinteUm)
            },
        },
        Setting {
            name: "uma_carta",
            flag: "one-card",
            title: || message!("Começar com uma só carta", "Start with one card"),
            kind: Kind::Switch,
            about: || {
                message!(
                    "Dá ao jogador uma carta, em vez de duas",
                    "Deal the player one card instead of two"
                )
            },
            not_with: &[],
            get: |config| Some(Value::Switch(config.distribuicao() == Distribuicao::UmaCarta)),
            set: |config, value| {
                let Value::Switch(is_on) = value else { return Err(Cause::WrongKind) };
                let deal = if is_on { Distribuicao::UmaCarta } else { Distribuicao::DuasCartas };
                Ok(config.with_distribuicao(deal))
            },
        },
        Setting {
            name: "pilha",
            flag: "cards",
            title: || message!("Primeiras cartas", "First cards"),
            kind: Kind::Cards,
            about: || {
                message!(
                    "As primeiras cartas, na ordem em que aparecem, como 8P,QP,JP",
                    "The first cards, in the order in which they come into view, such as 8P,QP,JP"
                )
            },
            not_with: &[],
            get: |config| Some(Value::Cards(Arc::clone(config.stack()))),
            set: |config, value| {
                let Value::Cards(cards) = value else { return Err(Cause::WrongKind) };
                config.with_pilha(cards.iter().copied()).map_err(Cause::VinteUm)
            },
        },
    ];
}
