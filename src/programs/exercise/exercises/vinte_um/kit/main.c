/* Lê os comandos e escreve as respostas. Está pronto: o seu trabalho fica em vinte_um.c. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "vinte_um.h"

/* A próxima palavra da linha que strtok está lendo, ou "" se a linha acabou. */
static const char *palavra(char *linha)
{
    const char *lida = strtok(linha, " \t\r\n");
    return lida != NULL ? lida : "";
}

/* Lê cartas até o fim da linha, ou até a palavra "contra". */
static Mao lerMao(void)
{
    static const char simbolos[] = "A234567891JQK";
    Mao mao = {0};
    for (;;) {
        const char *nome = palavra(NULL), *simbolo = strchr(simbolos, nome[0]);
        if (nome[0] == '\0' || simbolo == NULL || mao.quantidade == 3)
            return mao;
        mao.cartas[mao.quantidade].naipe = nome[strlen(nome) - 1];
        mao.cartas[mao.quantidade].numero = (int)(simbolo - simbolos) + 1;
        mao.quantidade++;
    }
}

int main(void)
{
    char linha[128];

    while (fgets(linha, sizeof linha, stdin) != NULL) {
        const char *comando = palavra(linha);
        if (strcmp(comando, "pontos") == 0) {
            printf("%d\n", pontos(lerMao()));
        } else if (strcmp(comando, "blackjack") == 0) {
            puts(ehBlackJack(lerMao()) ? "sim" : "nao");
        } else if (strcmp(comando, "ganho") == 0) {
            double aposta = atof(palavra(NULL));
            Mao jogador = lerMao();
            printf("%.2f\n", ganho(aposta, jogador, lerMao()));
        } else if (comando[0] != '\0') {
            fprintf(stderr, "comando inválido: %s\n", comando);
            return 1;
        }
        fflush(stdout);
    }
    return 0;
}
