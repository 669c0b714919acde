/* O que main.c espera de carta.c. Não é preciso mudar este arquivo. */
#ifndef CARTA_H
#define CARTA_H

/* Quantos caracteres cabem em um nome, contando o '\0'. */
#define TAMANHO_DO_NOME 64

typedef struct Carta Carta;

Carta *criarCarta(char naipe, int numero);
char getNaipe(const Carta *carta);
int getNumero(const Carta *carta);
void getNome(const Carta *carta, char *nome);
void getNomePorExtenso(const Carta *carta, char *nome);

#endif
