/* Complete a função. A linha com (void) só evita um aviso do compilador, e pode sair. */
#include <stdlib.h>

#include "labirinto.h"

/* Preenche cada posição com um dos símbolos de labirinto.h.
 * Sorteie com rand(), mas não chame srand(): main.c já fez isso. */
void gerarLabirinto(char labirinto[ALTURA][LARGURA])
{
    (void)labirinto;
}
