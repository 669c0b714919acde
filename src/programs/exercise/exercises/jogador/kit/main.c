/* Lê os comandos e escreve as respostas. Está pronto: o seu trabalho fica em jogador.c. */
#include <stdio.h>
#include <string.h>

#include "jogador.h"

static void escreverPlacar(const Jogador *jogador)
{
    printf("%.2f %d %d %d\n", getSaldo(jogador), getVitorias(jogador), getDerrotas(jogador),
           getEmpates(jogador));
}

int main(void)
{
    Jogador *jogador = NULL;
    char comando[16], nome[TAMANHO_DO_NOME];
    double valor;

    while (scanf("%15s", comando) == 1) {
        if (strcmp(comando, "jogador") == 0 && scanf("%lf %63[^\r\n]", &valor, nome) == 2) {
            jogador = criarJogador(nome, valor);
            escreverPlacar(jogador);
        } else if (strcmp(comando, "vitoria") == 0 && scanf("%lf", &valor) == 1) {
            informarVitoria(jogador, valor);
            escreverPlacar(jogador);
        } else if (strcmp(comando, "derrota") == 0 && scanf("%lf", &valor) == 1) {
            informarDerrota(jogador, valor);
            escreverPlacar(jogador);
        } else if (strcmp(comando, "empate") == 0) {
            informarEmpate(jogador);
            escreverPlacar(jogador);
        } else if (strcmp(comando, "nome") == 0) {
            const char *guardado = getNome(jogador);
            puts(guardado != NULL && guardado[0] != '\0' ? guardado : "(vazio)");
        } else if (strcmp(comando, "resultado") == 0) {
            printf("%.2f\n", getResultado(jogador));
        } else if (strcmp(comando, "aproveitamento") == 0) {
            printf("%.2f\n", getAproveitamento(jogador));
        } else {
            fprintf(stderr, "comando inválido: %s\n", comando);
            return 1;
        }
        fflush(stdout);
    }
    return 0;
}
