/* Complete as funções. As linhas com (void) só evitam avisos do compilador, e podem sair. */
#include <stdio.h>
#include <stdlib.h>

#include "carta.h"

struct Carta {
    char naipe;
    int numero;
};

/* Uma nova carta. Se o naipe ou o número não existe, ela é o 2 de copas. */
Carta *criarCarta(char naipe, int numero)
{
    (void)naipe, (void)numero;
    return NULL;
}

/* A letra do naipe: 'P', 'O', 'C' ou 'E'. */
char getNaipe(const Carta *carta)
{
    (void)carta;
    return '?';
}

/* De 1 a 13. */
int getNumero(const Carta *carta)
{
    (void)carta;
    return 0;
}

/* Escreve em nome o nome curto, como "7E" ou "KP". */
void getNome(const Carta *carta, char *nome)
{
    (void)carta, (void)nome;
}

/* Escreve em nome algo como "Sete de Espadas" ou "Rei de Paus". */
void getNomePorExtenso(const Carta *carta, char *nome)
{
    (void)carta, (void)nome;
}
