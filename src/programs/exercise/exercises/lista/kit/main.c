/* Lê os comandos e escreve as respostas. Está pronto: o seu trabalho fica em lista.c. */
#include <stdio.h>
#include <string.h>

#include "lista.h"

#define MAXIMO_DE_PASSOS 1000

/* Dá um passo para cada elemento, e por isso termina mesmo que as ligações estejam erradas. */
static void andar(const Lista *lista, No *(*vizinho)(const No *))
{
    const No *no = getPrimeiro(lista);
    for (int passos = 0; no != NULL; passos++) {
        printf("%d", getValor(no));
        if (passos >= getTamanho(lista) || passos == MAXIMO_DE_PASSOS)
            return;
        printf(" ");
        no = vizinho(no);
    }
    printf("nulo");
}

int main(void)
{
    Lista *lista = criarLista();
    char comando[16];
    int posicao, valor;

    while (scanf("%15s", comando) == 1) {
        if (strcmp(comando, "nova") == 0) {
            lista = criarLista();
        } else if (strcmp(comando, "inserir") == 0 && scanf("%d %d", &posicao, &valor) == 2) {
            inserir(lista, posicao, valor);
        } else if (strcmp(comando, "remover") == 0 && scanf("%d", &posicao) == 1) {
            remover(lista, posicao);
        } else {
            fprintf(stderr, "comando inválido: %s\n", comando);
            return 1;
        }

        if (getTamanho(lista) == 0) {
            printf("vazia");
        } else {
            andar(lista, getProximo);
            printf(" | ");
            andar(lista, getAnterior);
        }
        printf("\n");
        fflush(stdout);
    }
    return 0;
}
