/* Vinte e Um em C: cinco partidas de R$ 10,00, sempre com a melhor opção.
 *
 *     cc vinte_um.c $(pkg-config --cflags --libs fliperama) -o vinte_um && ./vinte_um [semente]
 */
#include <stdio.h>
#include <stdlib.h>
#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>
#endif

#include "fliperama.h"

/* Toda chamada que pode falhar devolve um status. Quem mostra a causa é flp_print_error. */
static void conferir(flp_status status) {
    if (status != FLP_OK) exit(EXIT_FAILURE);
}

static void mostrar(const char *quem, const flp_mao *mao) {
    printf("  %s:", quem);
    for (int i = 0; i < mao->quantidade; i++) {
        char nome[FLP_CARTA_NOME_SIZE];
        conferir(flp_carta_nome(mao->cartas[i], nome, sizeof nome, NULL));
        printf(" %s", nome);
    }
    printf(" (%d pontos)\n", mao->total);
}

int main(int argc, char **argv) {
#ifdef _WIN32
    /* Os acentos só aparecem se o console espera UTF-8, e os bytes chegam inteiros e intactos. */
    SetConsoleOutputCP(CP_UTF8);
    setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
    if (_isatty(_fileno(stdout))) _setmode(_fileno(stdout), _O_BINARY);
#endif
    flp_set_error_callback(flp_print_error, NULL);
    conferir(flp_set_language(FLP_LANGUAGE_PORTUGUESE));

    char *resto = "";
    uint64_t semente = argc > 1 ? strtoull(argv[1], &resto, 10) : 21;
    if (argc > 2 || *resto != '\0') {
        fprintf(stderr, "uso: %s [semente]\n", argv[0]);
        return EXIT_FAILURE;
    }

    flp_jogo *jogo;
    conferir(flp_jogo_new(NULL, semente, &jogo)); /* com NULL, o depósito é de R$ 200,00 */

    for (int numero = 1; numero <= 5; numero++) {
        flp_partida partida;
        conferir(flp_jogo_apostar(jogo, 1000, &partida)); /* em centavos */
        while (partida.desfecho == FLP_DESFECHO_NENHUM) {
            flp_opcao opcao;
            conferir(flp_jogo_melhor_opcao(jogo, &opcao));
            conferir(flp_jogo_escolher(jogo, opcao, &partida));
        }

        flp_mesa mesa;
        char texto[FLP_DINHEIRO_TEXT_SIZE];
        conferir(flp_jogo_mesa(jogo, &mesa));
        conferir(flp_dinheiro_text(mesa.jogador.saldo, texto, sizeof texto, NULL));
        printf("Partida #%d\n", numero);
        mostrar("Você", &partida.mao);
        mostrar("Oponente", &partida.oponente);
        printf("  Saldo: %s\n", texto);
    }
    flp_jogo_free(jogo);
    return EXIT_SUCCESS;
}
