//! The checks. The assignment's rules keep their numbers.

use crate::programs::exercise::model::Check;

pub const ALL: [Check; 20] = [
    NUMBERS,
    TURNS,
    CLOCKWISE,
    ANTICLOCKWISE,
    MARK,
    FREE,
    CONQUER,
    LOST_TURN,
    GROW,
    DESTROY,
    PLAYS,
    OWNED,
    MARKED,
    LINKS,
    LEAD,
    OUR_LANDING,
    OUR_GROWTH,
    OUR_DESTRUCTION,
    OUR_END,
    OUR_TIES,
];

pub const NUMBERS: Check = Check::new("regra-1", || {
    message!(
        "As casas formam um anel, ligado nos dois sentidos e numerado a partir de 1.",
        "The squares form a ring, which is linked both ways and numbered from 1."
    )
});
pub const TURNS: Check = Check::new("regra-2-vez", || {
    message!(
        "Os jogadores se revezam na ordem dos seus números.",
        "The players take turns in the order of their numbers."
    )
});
pub const CLOCKWISE: Check = Check::new("regra-2-horario", || {
    message!(
        "No sentido horário, a peça anda o valor do dado por `getProximo`.",
        "Clockwise, the piece goes as far as the die says by `getProximo`."
    )
})
.depends_on(&[NUMBERS]);
pub const ANTICLOCKWISE: Check = Check::new("regra-2-anti-horario", || {
    message!(
        "No sentido anti-horário, a peça anda o valor do dado por `getAnterior`.",
        "Anticlockwise, the piece goes as far as the die says by `getAnterior`."
    )
})
.depends_on(&[NUMBERS]);
pub const MARK: Check = Check::new("regra-3-marcar", || {
    message!(
        "Quem para em uma casa livre a marca para si.",
        "A player who lands on a free square marks it for himself."
    )
});
pub const FREE: Check = Check::new("regra-3-desmarcar", || {
    message!(
        "Quem para na marca de outro jogador a apaga, e a casa fica livre.",
        "A player who lands on another's mark wipes it, and the square is free."
    )
});
pub const CONQUER: Check = Check::new("regra-4", || {
    message!(
        "Quem para na sua própria marca conquista a casa, que vira sua propriedade.",
        "A player who lands on his own mark conquers the square, which becomes his property."
    )
});
pub const LOST_TURN: Check = Check::new("regra-5", || {
    message!(
        "Quem para na propriedade de outro jogador fica a rodada seguinte sem jogar.",
        "A player who lands on another's property sits out the next round."
    )
});
pub const GROW: Check = Check::new("regra-6", || {
    message!(
        "Quem conquista a vizinha de uma propriedade sua ganha outra, nova, entre as duas. As casas são renumeradas.",
        "A conquest next to a player's own property gives him a new one between the two. The squares are renumbered."
    )
}).depends_on(&[CONQUER]);
pub const DESTROY: Check = Check::new("regra-7", || {
    message!(
        "Se uma conquista deixa uma só propriedade alheia entre duas do jogador, ela sai do anel. As casas são renumeradas.",
        "If a conquest leaves a single property of another between two of the player's, it leaves the ring. The squares are renumbered."
    )
}).depends_on(&[CONQUER]);
pub const PLAYS: Check = Check::new("regra-8a-jogadas", || {
    message!(
        "O jogo acaba quando se completam as jogadas combinadas.",
        "The game ends when the agreed plays are used up."
    )
});
pub const OWNED: Check = Check::new("regra-8a-vencedor", || {
    message!("Vence quem tem mais propriedades.", "Whoever has most properties wins.")
})
.depends_on(&[NUMBERS]);
pub const MARKED: Check = Check::new("regra-8a-marcadas", || {
    message!(
        "O primeiro desempate é pelas casas marcadas.",
        "The first tie-break is by marked squares."
    )
})
.depends_on(&[OWNED]);
pub const LINKS: Check = Check::new("regra-8a-ligacoes", || {
    message!(
        "O segundo desempate é pelas ligações, que são os pares de propriedades vizinhas do jogador.",
        "The second tie-break is by links, which are the pairs of neighboring properties of a player."
    )
}).depends_on(&[OWNED, MARKED]);
pub const LEAD: Check = Check::new("regra-8b", || {
    message!(
        "O jogo acaba antes se o líder tem mais propriedades que as do segundo colocado e as casas livres juntas.",
        "The game ends early if the leader has more properties than the runner-up's and the free squares together."
    )
});

pub const OUR_LANDING: Check = Check::ruling("decisao-parada", || {
    message!(
        "Parar em uma propriedade sua não faz nada. Várias peças podem ocupar a mesma casa.",
        "Landing on one's own property does nothing. Several pieces may share a square."
    )
});
pub const OUR_GROWTH: Check = Check::ruling("decisao-regra-6", || {
    message!(
        "As regras 6 e 7 valem uma vez para cada lado da conquista. Uma casa criada entre a última e a primeira é a última.",
        "Rules 6 and 7 apply once to each side of a conquest. A square added between the last and the first is the last."
    )
});
pub const OUR_DESTRUCTION: Check = Check::ruling("decisao-regra-7", || {
    message!(
        "Destruir não cria casa, e pode deixar menos de 10. As peças da casa destruída, e o número 1 se era dela, passam à seguinte. Conquistar entre duas casas alheias não destrói a conquista.",
        "A destruction adds no square, and may leave fewer than 10. The destroyed square's pieces, and the number 1 if it had it, pass to the next. A conquest between two of another's squares is not destroyed."
    )
});
pub const OUR_END: Check = Check::ruling("decisao-fim", || {
    message!(
        "Uma jogada é uma rodada inteira. A regra 8b é conferida a cada movimento, e nela as casas marcadas não contam como livres.",
        "A play is a whole round. Rule 8b is checked after every move, and marked squares do not count as free in it."
    )
});
pub const OUR_TIES: Check = Check::ruling("decisao-desempate", || {
    message!(
        "Conta a quantidade de casas marcadas. A última e a primeira casa também formam ligação. Se nada desempata, o vencedor é 0.",
        "What counts is how many squares are marked. The last and the first square form a link too. If nothing breaks the tie, the winner is 0."
    )
});
