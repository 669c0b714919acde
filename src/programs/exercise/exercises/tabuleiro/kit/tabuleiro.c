/* Complete as funções. As linhas com (void) só evitam avisos do compilador, e podem sair.
 * Os jogadores e as casas são numerados a partir de 1. */
#include <stdlib.h>

#include "tabuleiro.h"

struct Casa {
    int numero;
    Status status;
    int jogador;
    Casa *proximo;
    Casa *anterior;
};

/* Acrescente os outros campos de que precisar. */
struct Tabuleiro {
    Casa *primeira;
};

/* Um novo tabuleiro, ainda sem casas. A vez é do jogador 1. */
Tabuleiro *criarTabuleiro(int jogadores, int jogadas)
{
    (void)jogadores, (void)jogadas;
    return NULL;
}

/* Põe uma casa depois da última. Se ela é livre, jogador é 0. */
void adicionarCasa(Tabuleiro *tabuleiro, Status status, int jogador)
{
    (void)tabuleiro, (void)status, (void)jogador;
}

/* Põe a peça do jogador na casa com esse número, sem mudar a casa. */
void colocarPeca(Tabuleiro *tabuleiro, int jogador, int numero)
{
    (void)tabuleiro, (void)jogador, (void)numero;
}

/* Move a peça de quem tem a vez, aplica as regras e passa a vez. */
void jogar(Tabuleiro *tabuleiro, int dado, bool horario)
{
    (void)tabuleiro, (void)dado, (void)horario;
}

/* A casa de número 1. */
Casa *getPrimeira(const Tabuleiro *tabuleiro)
{
    (void)tabuleiro;
    return NULL;
}

/* A casa em que está a peça do jogador. */
Casa *getPeca(const Tabuleiro *tabuleiro, int jogador)
{
    (void)tabuleiro, (void)jogador;
    return NULL;
}

/* Quem move na próxima chamada de jogar. Quem perdeu a vez já foi pulado. */
int getVez(const Tabuleiro *tabuleiro)
{
    (void)tabuleiro;
    return 0;
}

bool terminou(const Tabuleiro *tabuleiro)
{
    (void)tabuleiro;
    return false;
}

/* Quem venceria se o jogo acabasse agora, ou 0 se nada desempata. */
int getVencedor(const Tabuleiro *tabuleiro)
{
    (void)tabuleiro;
    return 0;
}

int getNumero(const Casa *casa)
{
    (void)casa;
    return 0;
}

Status getStatus(const Casa *casa)
{
    (void)casa;
    return LIVRE;
}

/* Quem marcou a casa, ou quem é o dono dela. */
int getJogador(const Casa *casa)
{
    (void)casa;
    return 0;
}

/* A vizinha no sentido horário. */
Casa *getProximo(const Casa *casa)
{
    (void)casa;
    return NULL;
}

/* A vizinha no sentido anti-horário. */
Casa *getAnterior(const Casa *casa)
{
    (void)casa;
    return NULL;
}
