//! How long best play takes, and a whole hand: `cargo bench --bench vinte_um`.

#![allow(missing_docs, reason = "criterion's macros make public functions")]

use std::hint::black_box;

use criterion::{Criterion, criterion_group, criterion_main};
use fliperama::vinte_um::{APOSTA_MINIMA, Config, Dinheiro, Distribuicao, Jogo, Opcao};

/// Low cards are the slowest to analyse, since no draw busts them.
fn best_play(c: &mut Criterion) {
    for (name, deal) in
        [("two cards", Distribuicao::DuasCartas), ("one card", Distribuicao::UmaCarta)]
    {
        let stack = ["KC", "AP", "2E"].map(|name| name.parse().unwrap());
        let config = Config::default().with_distribuicao(deal).with_pilha(stack).unwrap();
        let mut jogo = Jogo::new(config, 0);
        jogo.apostar(APOSTA_MINIMA).unwrap();
        c.bench_function(&format!("vinte_um/best play, {name}"), |b| {
            b.iter(|| black_box(&jogo).analise());
        });
    }
}

fn hand(c: &mut Criterion) {
    let config = Config::default().with_deposito(Dinheiro::de_reais(i32::MAX)).unwrap();
    let mut jogo = Jogo::new(config, 0);
    c.bench_function("vinte_um/bet and stand", |b| {
        b.iter(|| (jogo.apostar(APOSTA_MINIMA).unwrap(), jogo.escolher(Opcao::Manter).unwrap()));
    });
}

criterion_group!(benches, best_play, hand);
criterion_main!(benches);
