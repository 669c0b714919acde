//! The casino of the first assignment, on `Carta`, `Jogador` and `Jogo`.
//!
//!     cargo run --example casino

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use fliperama::vinte_um::{Config, Dinheiro, Mao, Opcao};
use fliperama::words::{Explain, Lang};
use fliperama::{Carta, Jogador, Jogo};

fn main() -> Result<(), Box<dyn Error>> {
    let seed = RandomState::new().hash_one(());
    let mut jogo = Jogo::new(Config::default(), seed);

    while !jogo.is_over() {
        println!("\nSaldo: {}", jogo.jogador().saldo());
        let Some(answer) = ask("Sua aposta (ENTER para sair): R$ ")? else { break };
        // A refused bet changes nothing, so the player can simply try again.
        if let Err(error) = bet(&mut jogo, &answer) {
            println!("{error}");
            continue;
        }
        play_hand(&mut jogo)?;
    }

    let jogador: &Jogador = jogo.jogador();
    println!("Vitórias: {} em {} partidas", jogador.vitorias(), jogador.partidas());
    println!("Resultado: {}", jogador.resultado());
    Ok(())
}

/// Starts a hand. An error says, in Portuguese, why the amount was refused.
fn bet(jogo: &mut Jogo, amount: &str) -> Result<(), String> {
    let amount: Dinheiro = amount.parse().map_err(in_portuguese)?;
    jogo.apostar(amount).map_err(in_portuguese)?;
    Ok(())
}

fn play_hand(jogo: &mut Jogo) -> Result<(), Box<dyn Error>> {
    while let Some(partida) = jogo.partida() {
        show("Oponente", partida.oponente());
        show("Você", partida.mao());
        if let Some(ganho) = partida.ganho() {
            println!("Ganho: {ganho}");
            break;
        }
        let opcao = match ask("Manter (m), carta (c) ou desistir (d)? ")?.as_deref() {
            Some("m") | None => Opcao::Manter,
            Some("c") => Opcao::Carta,
            Some("d") => Opcao::Desistir,
            Some(_) => continue,
        };
        jogo.escolher(opcao)?;
    }
    Ok(())
}

fn show(who: &str, mao: &Mao) {
    let names: Vec<String> = mao.cartas().iter().copied().map(Carta::nome_por_extenso).collect();
    println!("{who}: {} ({} pontos)", names.join(", "), mao.total());
}

fn in_portuguese(error: impl Explain) -> String {
    error.explain(Lang::Pt)
}

/// The player's answer, or `None` for an empty line or the end of the input.
fn ask(question: &str) -> io::Result<Option<String>> {
    print!("{question}");
    io::stdout().flush()?;
    let answer = io::stdin().lines().next().transpose()?.unwrap_or_default();
    Ok(Some(answer.trim().to_lowercase()).filter(|answer| !answer.is_empty()))
}
