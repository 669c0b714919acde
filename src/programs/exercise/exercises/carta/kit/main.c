/* Lê os comandos e escreve as respostas. Está pronto: o seu trabalho fica em carta.c. */
#include <stdio.h>
#include <string.h>

#include "carta.h"

int main(void)
{
    char comando[16], naipe;
    int numero;

    while (scanf("%15s %c %d", comando, &naipe, &numero) == 3) {
        const Carta *carta = criarCarta(naipe, numero);
        char nome[TAMANHO_DO_NOME] = "";

        if (strcmp(comando, "carta") == 0) {
            printf("%c %d\n", getNaipe(carta), getNumero(carta));
        } else if (strcmp(comando, "nome") == 0) {
            getNome(carta, nome);
            puts(nome[0] != '\0' ? nome : "(vazio)");
        } else if (strcmp(comando, "extenso") == 0) {
            getNomePorExtenso(carta, nome);
            puts(nome[0] != '\0' ? nome : "(vazio)");
        } else {
            fprintf(stderr, "comando inválido: %s\n", comando);
            return 1;
        }
        fflush(stdout);
    }
    return 0;
}
