/* Lê os comandos e escreve as respostas. Está pronto: o seu trabalho fica em tabuleiro.c. */
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "tabuleiro.h"

#define MAXIMO_DE_CASAS 1000

static Tabuleiro *tabuleiro;
static int jogadores;
static bool acabou;

static bool lerTabuleiro(const char *linha)
{
    char casas[MAXIMO_DE_CASAS];
    int jogadas, pecas[MAXIMO_DE_JOGADORES];

    jogadores = sscanf(linha, " tabuleiro %999s jogadas %d pecas %d %d %d %d", casas, &jogadas,
                       &pecas[0], &pecas[1], &pecas[2], &pecas[3]) - 2;
    if (jogadores < 2)
        return false;
    tabuleiro = criarTabuleiro(jogadores, jogadas);
    for (const char *letra = casas; *letra != '\0'; letra++) {
        if (*letra == '.')
            adicionarCasa(tabuleiro, LIVRE, 0);
        else if (islower((unsigned char)*letra))
            adicionarCasa(tabuleiro, MARCADA, *letra - 'a' + 1);
        else
            adicionarCasa(tabuleiro, PROPRIETARIA, *letra - 'A' + 1);
    }
    for (int jogador = 1; jogador <= jogadores; jogador++)
        colocarPeca(tabuleiro, jogador, pecas[jogador - 1]);
    acabou = false;
    return true;
}

/* Dá a volta no tabuleiro e escreve as casas, ou então o primeiro defeito que achar no anel. */
static bool escreverCasas(void)
{
    char casas[MAXIMO_DE_CASAS + 1] = "";
    const Casa *primeira = getPrimeira(tabuleiro), *casa = primeira;
    int numero = 0;

    do {
        const char *defeito = NULL;
        numero++;
        if (casa == NULL)
            defeito = "primeira";
        else if (getProximo(casa) == NULL || numero == MAXIMO_DE_CASAS)
            defeito = "proximo";
        else if (getAnterior(getProximo(casa)) != casa)
            defeito = "anterior";
        else if (getNumero(casa) != numero)
            defeito = "numero";
        if (defeito != NULL) {
            printf("defeito %s %d\n", defeito, numero);
            return false;
        }
        int letra = (getStatus(casa) == MARCADA ? 'a' : 'A') + getJogador(casa) - 1;
        casas[numero - 1] = (char)(getStatus(casa) == LIVRE ? '.' : letra);
        casa = getProximo(casa);
    } while (casa != primeira);
    printf("%s |", casas);
    return true;
}

static void escreverJogo(void)
{
    if (!escreverCasas())
        return;
    for (int jogador = 1; jogador <= jogadores; jogador++) {
        const Casa *casa = getPeca(tabuleiro, jogador);
        printf(" %d", casa != NULL ? getNumero(casa) : 0);
    }
    acabou = acabou || terminou(tabuleiro);
    if (acabou)
        printf(" | fim\n");
    else
        printf(" | vez %d\n", getVez(tabuleiro));
}

int main(void)
{
    char linha[MAXIMO_DE_CASAS], comando[16], sentido;
    int dado;

    while (fgets(linha, sizeof linha, stdin) != NULL) {
        if (sscanf(linha, "%15s", comando) != 1)
            continue;
        if (strcmp(comando, "tabuleiro") == 0 && lerTabuleiro(linha)) {
            escreverJogo();
        } else if (sscanf(linha, " jogar %d %c", &dado, &sentido) == 2) {
            jogar(tabuleiro, dado, sentido == 'h');
            escreverJogo();
        } else if (strcmp(comando, "vencedor") == 0) {
            printf("%d\n", getVencedor(tabuleiro));
        } else {
            fprintf(stderr, "comando inválido: %s", linha);
            return 1;
        }
        fflush(stdout);
    }
    return 0;
}
