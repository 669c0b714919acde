/* O que main.c espera de vinte_um.c. Não é preciso mudar este arquivo. */
#ifndef VINTE_UM_H
#define VINTE_UM_H

#include <stdbool.h>

typedef struct {
    char naipe; /* 'P', 'O', 'C' ou 'E' */
    int numero; /* de 1 (ás) a 13 (rei) */
} Carta;

typedef struct {
    Carta cartas[3];
    int quantidade;
} Mao;

int pontos(Mao mao);
bool ehBlackJack(Mao mao);
double ganho(double aposta, Mao jogador, Mao oponente);

#endif
