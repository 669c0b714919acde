//! The table of Vinte e Um.

use super::canvas::{Canvas, Point};
use crate::vinte_um::{Carta, Jogo, Mao, Naipe};

const CARD_WIDTH: isize = 50;
const CARD_HEIGHT: isize = 70;
const GAP: isize = 10;

/// Vinte e Um: the opponent's cards, the player's below them, and the balance.
pub fn vinte_um(jogo: &Jogo) -> String {
    let mut canvas = Canvas::default();
    canvas.label(Point { x: 120, y: 185 }, "white", jogo.jogador().saldo());
    if let Some(partida) = jogo.partida() {
        draw_hand(&mut canvas, partida.oponente(), GAP);
        draw_hand(&mut canvas, partida.mao(), GAP + CARD_HEIGHT + GAP);
    }
    canvas.into_document(240, 205, "darkgreen")
}

/// A row with the hand's total, and then its cards.
fn draw_hand(canvas: &mut Canvas, mao: &Mao, top: isize) {
    canvas.label(Point { x: CARD_WIDTH / 2, y: top + CARD_HEIGHT / 2 }, "white", mao.total());
    let mut left = CARD_WIDTH;
    for &carta in mao.cartas() {
        draw_card(canvas, carta, Point { x: left, y: top });
        left += CARD_WIDTH + GAP;
    }
}

fn draw_card(canvas: &mut Canvas, carta: Carta, corner: Point) {
    let Point { x, y } = corner;
    canvas.add(format_args!(
        r#"<rect x="{x}" y="{y}" width="{CARD_WIDTH}" height="{CARD_HEIGHT}" rx="5" fill="white"/>"#
    ));
    let (suit, ink) = match carta.naipe() {
        Naipe::Paus => ('♣', "black"),
        Naipe::Ouros => ('♦', "red"),
        Naipe::Copas => ('♥', "red"),
        Naipe::Espadas => ('♠', "black"),
    };
    let middle = Point { x: x + CARD_WIDTH / 2, y: y + CARD_HEIGHT / 2 };
    canvas.label(middle, ink, format_args!("{}{suit}", carta.simbolo()));
}
