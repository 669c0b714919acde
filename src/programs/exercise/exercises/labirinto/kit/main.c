/* Lê os comandos e escreve as respostas. Está pronto: o seu trabalho fica em labirinto.c. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "labirinto.h"

int main(void)
{
    unsigned semente;

    while (scanf(" labirinto %u", &semente) == 1) {
        /* Uma posição que ficar sem preencher aparece como '?'. */
        char labirinto[ALTURA][LARGURA];
        memset(labirinto, '?', sizeof labirinto);
        srand(semente);
        gerarLabirinto(labirinto);

        for (int linha = 0; linha < ALTURA; linha++) {
            fwrite(labirinto[linha], 1, LARGURA, stdout);
            printf("\n");
        }
        printf("\n");
        fflush(stdout);
    }
    return 0;
}
