/* Complete as funções. As linhas com (void) só evitam avisos do compilador, e podem sair. */
#include <stdlib.h>

#include "lista.h"

struct No {
    int valor;
    No *proximo;
    No *anterior;
};

struct Lista {
    No *primeiro;
    int tamanho;
};

/* Uma nova lista, vazia. */
Lista *criarLista(void)
{
    return NULL;
}

/* Insere o valor de modo que ele fique nessa posição, que vai de 1 ao tamanho mais 1. */
void inserir(Lista *lista, int posicao, int valor)
{
    (void)lista, (void)posicao, (void)valor;
}

/* Tira o nó dessa posição, que vai de 1 ao tamanho. */
void remover(Lista *lista, int posicao)
{
    (void)lista, (void)posicao;
}

/* Quantos nós a lista tem. */
int getTamanho(const Lista *lista)
{
    (void)lista;
    return 0;
}

/* O nó da posição 1. */
No *getPrimeiro(const Lista *lista)
{
    (void)lista;
    return NULL;
}

int getValor(const No *no)
{
    (void)no;
    return 0;
}

/* O nó seguinte. Depois do último vem o primeiro. */
No *getProximo(const No *no)
{
    (void)no;
    return NULL;
}

/* O nó de trás. Antes do primeiro vem o último. */
No *getAnterior(const No *no)
{
    (void)no;
    return NULL;
}
