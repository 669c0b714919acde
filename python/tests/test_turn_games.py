"""Vinte e Um and the board game."""

import pickle

import pytest

from fliperama import (
    BoardGame,
    Carta,
    Desfecho,
    Dinheiro,
    Effect,
    Ending,
    Fim,
    Jogador,
    Jogo,
    Opcao,
    Standing,
    Way,
)


def test_cards() -> None:
    carta = Carta("p", 12)
    assert (carta.nome, carta.nome_por_extenso, carta.pontos, carta.preta) == (
        "QP",
        "Rainha de Paus",
        10,
        True,
    )
    assert (
        carta
        == Carta.parse("dama de paus")
        == Carta.try_new("P", 12)
        == pickle.loads(pickle.dumps(carta))
    )
    assert sorted(set(Carta.todas())) == Carta.todas()
    assert str(Carta("X", 3)) == str(Carta("P", 14)) == "2C"
    with pytest.raises(ValueError, match="14"):
        Carta.try_new("P", 14)
    with pytest.raises(ValueError, match="3X"):
        Carta.parse("3X")


def test_money_is_exact() -> None:
    assert Dinheiro(10) + Dinheiro("0,50") == Dinheiro.de_centavos(1050) > Dinheiro(10)
    assert str(Dinheiro(0) - Dinheiro("1.234,56")) == "-R$ 1.234,56"
    for centavos in (0, -1, 100_000, -(2**63), 2**63 - 1):
        assert pickle.loads(pickle.dumps(Dinheiro.de_centavos(centavos))).centavos == centavos
    with pytest.raises(TypeError):
        Dinheiro(0.1)  # type: ignore[arg-type]
    with pytest.raises(ValueError, match="large"):
        Dinheiro(2**62)


@pytest.mark.parametrize(("won", "saldo"), [(50, 12_000), (5, 7_500)])
def test_a_player_keeps_his_tally(won: int, saldo: int) -> None:
    jogador = Jogador("Ana", 100)
    jogador.informar_vitoria(won)
    jogador.informar_empate()
    for _ in range(3):
        jogador.informar_derrota(10)
    with pytest.raises(ValueError, match="balance"):
        jogador.informar_derrota(1000)
    assert (jogador.saldo.centavos, jogador.partidas, jogador.aproveitamento) == (saldo, 5, 25)
    assert pickle.loads(pickle.dumps(jogador)) == jogador


def test_a_blackjack_pays_three_to_two() -> None:
    jogo = Jogo(0, nome="Ana", deposito="50,00", pilha=["2C", "AP", Carta("E", 13), "3C", "4C"])
    assert (jogo.partida, jogo.analise()) == (None, None)
    assert jogo.apostar(10).mao.blackjack
    analise = jogo.analise()
    assert analise is not None
    assert (analise.melhor, analise.previsoes[Opcao.DESISTIR].ganho_por_aposta) == (
        Opcao.MANTER,
        -1,
    )
    stand = analise.previsoes[Opcao.MANTER]
    assert (stand.derrotas, stand.blackjacks, stand.empates) == (
        0,
        stand.vitorias,
        stand.casos - stand.vitorias,
    )
    with pytest.raises(ValueError, match="hand"):
        jogo.sair()
    partida = jogo.escolher(Opcao.MANTER)
    assert (partida.desfecho, partida.ganho, partida.oponente.total) == (
        Desfecho.BLACKJACK,
        Dinheiro(15),
        9,
    )
    jogo.sair()
    assert (jogo.fim, jogo.jogador.nome, jogo.jogador.saldo) == (Fim.SAIU, "Ana", Dinheiro(65))


def test_every_end_of_a_hand_and_of_a_game_has_a_name() -> None:
    ends, fins = set(), set()
    for seed in range(300):
        jogo = Jogo(seed, deposito=900_000_000_000)
        jogo.apostar(jogo.jogador.saldo)
        ends.add(jogo.escolher(seed % 10 // 4).desfecho)
        fins.add(jogo.fim)
    assert (ends, fins) == (set(Desfecho), {None, Fim.SEM_DINHEIRO, Fim.QUEBROU_A_BANCA})


def test_a_search_supplies_cards() -> None:
    jogo = Jogo(0, uma_carta=True)
    assert jogo.apostar_com(1, ["KC"]) is None
    jogo.apostar_com(1, ["KC", "9P"])
    assert len(jogo.cartas_possiveis()) == 50
    with pytest.raises(ValueError, match="KC"):
        jogo.escolher_com(Opcao.CARTA, ["KC"])
    partida = jogo.escolher_com(Opcao.MANTER, ["QC", "JC"])
    assert partida is not None
    assert (partida.oponente.estourou, partida.desfecho) == (True, Desfecho.VITORIA)


def test_a_board_game_turn() -> None:
    game = BoardGame(0, squares=10, rounds=2, dice=[3, 3])
    with pytest.raises(ValueError, match="rolled"):
        game.move_piece(Way.CLOCKWISE)
    assert (game.roll(), game.die, game.current_player) == (3, 3, 1)
    assert game.preview(Way.ANTICLOCKWISE).square == 8
    assert game.move_piece(Way.CLOCKWISE).effect is Effect.MARKED
    assert (game.board, game.pieces) == ("...a......", {1: 4, 2: 1})
    assert game.standings()[0] == Standing(player=1, rank=1, owned=0, marked=1, links=0)
    game.roll()
    landing = game.move_piece(Way.CLOCKWISE)
    assert (landing.effect, landing.other_player, game.round) == (Effect.FREED, 1, 2)


def test_landings_account_for_the_board() -> None:
    effects, endings, changes = set(), set(), [0, 0]
    for seed in range(30):
        game = BoardGame(seed, squares=10, rounds=2 + 2 * seed)
        while not game.is_over:
            size = len(game.board)
            game.roll()
            landing = game.move_piece(game.computer_way())
            assert len(game.board) == size + len(landing.grown_towards) - len(landing.destroyed)
            changes = [changes[0] + len(landing.grown_towards), changes[1] + len(landing.destroyed)]
            effects.add(landing.effect)
        assert game.winners == [it.player for it in game.standings() if it.rank == 1]
        endings.add(game.ending)
    assert (effects, endings) == (set(Effect), set(Ending))
    assert min(changes) > 0
