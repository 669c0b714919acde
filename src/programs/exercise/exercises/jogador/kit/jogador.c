/* Complete as funções. As linhas com (void) só evitam avisos do compilador, e podem sair. */
#include <stdlib.h>
#include <string.h>

#include "jogador.h"

/* Acrescente os outros campos de que precisar. */
struct Jogador {
    char nome[TAMANHO_DO_NOME];
};

/* Um novo jogador, cujo saldo é o depósito. Os valores são em reais. */
Jogador *criarJogador(const char *nome, double deposito)
{
    (void)nome, (void)deposito;
    return NULL;
}

/* O saldo aumenta em ganho. */
void informarVitoria(Jogador *jogador, double ganho)
{
    (void)jogador, (void)ganho;
}

/* O saldo diminui em perda, que é um valor positivo. */
void informarDerrota(Jogador *jogador, double perda)
{
    (void)jogador, (void)perda;
}

void informarEmpate(Jogador *jogador)
{
    (void)jogador;
}

const char *getNome(const Jogador *jogador)
{
    (void)jogador;
    return "";
}

double getSaldo(const Jogador *jogador)
{
    (void)jogador;
    return 0;
}

int getVitorias(const Jogador *jogador)
{
    (void)jogador;
    return 0;
}

int getDerrotas(const Jogador *jogador)
{
    (void)jogador;
    return 0;
}

int getEmpates(const Jogador *jogador)
{
    (void)jogador;
    return 0;
}

/* Quanto o saldo está acima do depósito. É negativo se está abaixo. */
double getResultado(const Jogador *jogador)
{
    (void)jogador;
    return 0;
}

/* De 0 a 100: quantos por cento das partidas sem empate foram vitórias. */
double getAproveitamento(const Jogador *jogador)
{
    (void)jogador;
    return 0;
}
