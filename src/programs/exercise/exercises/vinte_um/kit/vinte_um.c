/* Complete as funções. As linhas com (void) só evitam avisos do compilador, e podem sair. */
#include "vinte_um.h"

/* O total da mão. Cada ás vale 1 ou 11, conforme o que for melhor para ela. */
int pontos(Mao mao)
{
    (void)mao;
    return 0;
}

/* Se a mão soma 21 com cartas de paus ou de espadas. */
bool ehBlackJack(Mao mao)
{
    (void)mao;
    return false;
}

/* Quanto o saldo do jogador muda, em reais. É negativo se ele perde, e 0 se empata. */
double ganho(double aposta, Mao jogador, Mao oponente)
{
    (void)aposta, (void)jogador, (void)oponente;
    return 0;
}
