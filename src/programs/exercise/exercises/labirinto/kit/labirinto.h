/* O que main.c espera de labirinto.c. Não é preciso mudar este arquivo. */
#ifndef LABIRINTO_H
#define LABIRINTO_H

#define LARGURA 40
#define ALTURA 40

#define PAREDE '#'
#define VAZIO ' '
#define FRUTA '.'
#define FRUTA_ESPECIAL 'o'
#define PACMAN '@'
#define MONSTRO 'M'

void gerarLabirinto(char labirinto[ALTURA][LARGURA]);

#endif
