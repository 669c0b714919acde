/* O que main.c espera de jogador.c. Não é preciso mudar este arquivo. */
#ifndef JOGADOR_H
#define JOGADOR_H

/* Quantos caracteres cabem em um nome, contando o '\0'. */
#define TAMANHO_DO_NOME 64

typedef struct Jogador Jogador;

Jogador *criarJogador(const char *nome, double deposito);
void informarVitoria(Jogador *jogador, double ganho);
void informarDerrota(Jogador *jogador, double perda);
void informarEmpate(Jogador *jogador);

const char *getNome(const Jogador *jogador);
double getSaldo(const Jogador *jogador);
int getVitorias(const Jogador *jogador);
int getDerrotas(const Jogador *jogador);
int getEmpates(const Jogador *jogador);
double getResultado(const Jogador *jogador);
double getAproveitamento(const Jogador *jogador);

#endif
