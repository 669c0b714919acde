/* O que main.c espera de tabuleiro.c. Não é preciso mudar este arquivo. */
#ifndef TABULEIRO_H
#define TABULEIRO_H

#include <stdbool.h>

#define MAXIMO_DE_JOGADORES 4

typedef enum { LIVRE, MARCADA, PROPRIETARIA } Status;
typedef struct Casa Casa;
typedef struct Tabuleiro Tabuleiro;

Tabuleiro *criarTabuleiro(int jogadores, int jogadas);
void adicionarCasa(Tabuleiro *tabuleiro, Status status, int jogador);
void colocarPeca(Tabuleiro *tabuleiro, int jogador, int numero);
void jogar(Tabuleiro *tabuleiro, int dado, bool horario);

Casa *getPrimeira(const Tabuleiro *tabuleiro);
Casa *getPeca(const Tabuleiro *tabuleiro, int jogador);
int getVez(const Tabuleiro *tabuleiro);
bool terminou(const Tabuleiro *tabuleiro);
int getVencedor(const Tabuleiro *tabuleiro);

int getNumero(const Casa *casa);
Status getStatus(const Casa *casa);
int getJogador(const Casa *casa);
Casa *getProximo(const Casa *casa);
Casa *getAnterior(const Casa *casa);

#endif
