/* O que main.c espera de lista.c. Não é preciso mudar este arquivo. */
#ifndef LISTA_H
#define LISTA_H

typedef struct No No;
typedef struct Lista Lista;

Lista *criarLista(void);
void inserir(Lista *lista, int posicao, int valor);
void remover(Lista *lista, int posicao);
int getTamanho(const Lista *lista);
No *getPrimeiro(const Lista *lista);

int getValor(const No *no);
No *getProximo(const No *no);
No *getAnterior(const No *no);

#endif
