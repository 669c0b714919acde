/*
** PAC-MAN em modo texto
**
** Equipe (preencha):
**    Nome: ______________________________   Matrícula: ______________
**    Nome: ______________________________   Matrícula: ______________
**    Nome: ______________________________   Matrícula: ______________
**
** As regras e o sorteio dos labirintos ficam na biblioteca fliperama; a tela e o teclado, em
** tela.h; os arquivos de --record, em gravacao.h. Este programa lê as opções, marca o ritmo e
** desenha. Para compilar e jogar: make pacman
**
** A indentação é feita só com tabulações, de largura 3.   vim: set ts=3 sw=3 noet:
*/

#define __USE_MINGW_ANSI_STDIO 1 /* no Windows, dá ao printf os formatos do C99 */
#define _XOPEN_SOURCE 700 /* nos outros sistemas, dá as funções de arquivos do POSIX */

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <fliperama.h>

#include "gravacao.h"
#include "tela.h"

#define RITMO_MAXIMO 1000 /* passos por segundo */
#define COLUNAS_MINIMAS 56
#define LINHAS_MINIMAS 12
#define LINHAS_PARA_CAIXAS 22 /* numa janela mais baixa, uma caixa cobriria o Pac-Man */
#define LINHAS_DO_PAINEL 3 /* o placar em cima; o aviso e as teclas embaixo */
#define LARGURA_DA_CAIXA 56
#define MAXIMO_DE_CASAS (FLP_MAZE_MAX_SIDE * FLP_MAZE_MAX_SIDE)

/* O que se desenha além dos valores de flp_tile. */
enum Extra
{
	PILHA = FLP_TILE_HARMLESS_MONSTER + 1, /* vários monstros na mesma casa */
	CAPTURA /* o lugar onde um monstro pegou o Pac-Man */
};

/* O que há nas casas que um caractere do mapa resume. Os valores se somam. */
enum Resumo
{
	FRUTA_EM_CIMA = 1, /* numa linha que não é a última */
	FRUTA_EMBAIXO = 2, /* na última linha */
	PASSAGEM = 4, /* alguma casa não é parede */
	PASSAGEM_EM_CIMA = 8, /* na primeira linha */
	PASSAGEM_EMBAIXO = 16 /* na última linha */
};

/* A aparência de uma casa. */
typedef struct
{
	char letra; /* o caractere */
	int estilo; /* a cor e os destaques */
	char segunda; /* o que vai ao lado dele numa casa de dois caracteres, ou 0 */
} Figura;

/* Tudo o que o programa sabe sobre a partida. */
typedef struct
{
	flp_pacman_config *regras; /* a dificuldade, as vidas e, se houver, o labirinto fixo */
	flp_difficulty dificuldade; /* o nível escolhido */
	uint32_t vidas; /* com quantas vidas um jogo começa */
	uint64_t semente; /* o número que determina todos os sorteios */
	unsigned ritmo; /* os passos por segundo */
	flp_pacman *jogo; /* a simulação */
	flp_controller *controle; /* guarda as setas, e sabe se o jogo anda ou está parado */
	flp_frame quadro; /* o placar e as posições, depois do último passo */
	flp_tile casas[MAXIMO_DE_CASAS]; /* o tabuleiro à vista, linha a linha */
	flp_monster monstros[MAXIMO_DE_CASAS]; /* os monstros à vista */
	/* A maior pontuação anterior, para cada nível e número de vidas. */
	uint64_t recordes[FLP_DIFFICULTY_HARD + 1][FLP_PACMAN_MAX_LIVES + 1];
	double proximo_passo; /* o instante do próximo passo */
	flp_timing compasso; /* se o jogo pede passos, e se mostra uma captura ou um bônus */
	bool com_ajuda; /* se o jogador abriu a ajuda */
	bool sem_mapa; /* se o jogador escondeu o mapa */
} Partida;

/* O trecho do labirinto que cabe na tela, ao longo de um eixo. */
typedef struct
{
	int primeira; /* a primeira casa visível */
	int visiveis; /* quantas casas são visíveis */
	int origem; /* onde a primeira casa fica na tela, contando em casas */
} Trecho;

/* A divisão da janela entre o labirinto e, se ele não cabe inteiro, um mapa à direita. */
typedef struct
{
	Trecho colunas, linhas; /* o que se vê do labirinto */
	int escala; /* quantos caracteres uma casa ocupa na horizontal */
	int largura; /* as colunas da janela que ficam para o labirinto */
	int mapa_x, mapa_y; /* quantas casas um caractere do mapa resume; 0 se não há mapa */
	int desvio; /* 1 se o mapa começa uma casa acima do labirinto, e senão 0 */
} Vista;

/* Cada coisa tem a sua cor, e também a sua letra, para as telas sem cores. */
/* Só o Pac-Man tem o vídeo inverso, que faz dele a primeira coisa que se vê. */
static const Figura FIGURAS[] =
{
	[FLP_TILE_WALL] = { '#', AZUL | BLOCO, '#' },
	[FLP_TILE_FRUIT] = { '.', BRANCO, 0 },
	[FLP_TILE_SPECIAL_FRUIT] = { 'o', BRANCO | FORTE, 0 },
	[FLP_TILE_PACMAN] = { '@', AMARELO | FORTE | INVERSO, ' ' },
	[FLP_TILE_INVINCIBLE_PACMAN] = { '@', VERDE | FORTE | INVERSO, '*' },
	[FLP_TILE_MONSTER] = { 'M', VERMELHO | FORTE, 0 },
	[FLP_TILE_HARMLESS_MONSTER] = { 'w', CIANO | FORTE, 0 },
	[PILHA] = { '2', VERMELHO | FORTE, 0 },
	[CAPTURA] = { 'X', MAGENTA | FORTE | INVERSO, ' ' }
};

static bool em_ingles = false; /* se o programa fala inglês */
static Gravacao gravacao; /* fica aqui para que até um erro grave o jogo antes de sair */

/*
** ---------------------------------------------------------------------------------------------
** As mensagens
** ---------------------------------------------------------------------------------------------
*/

/*
** Finalidade: escolhe a frase no idioma em uso. As frases que vão para a tela do jogo não têm
**             acentos, para que sirvam em qualquer terminal.
** Parâmetros: portugues, ingles - a mesma frase nos dois idiomas
** Resultado:  uma das duas.
*/
static const char *frase(const char *portugues, const char *ingles)
{
	return em_ingles ? ingles : portugues; /* o português é o padrão */
}

/*
** Finalidade: explica a falha de uma operação com um arquivo. strerror só fala inglês.
** Parâmetros: erro - um código de errno
** Resultado:  a explicação.
*/
static const char *explicar(int erro)
{
	static char outro[160]; /* a explicação de um erro raro */

	/* Os erros comuns têm tradução. */
	switch (erro)
	{
		case EEXIST:
			return frase("já existe e não é uma gravação; escolha outro nome",
				"it exists and is not a record; choose another name");
		case ENOENT:
		case ENOTDIR:
			return frase("o arquivo ou a pasta não existe", strerror(erro));
		case EACCES:
		case EPERM:
		case EROFS:
			return frase("falta permissão", strerror(erro));
		case EISDIR:
			return frase("é uma pasta, e não um arquivo", strerror(erro));
		case ENAMETOOLONG:
			return frase("o nome é longo demais", strerror(erro));
		case ENOSPC:
		case EFBIG:
			return frase("não há espaço para o arquivo", strerror(erro));
		default:
			snprintf(outro, sizeof outro, "o sistema informou um erro: %s", strerror(erro));
			return frase(outro, strerror(erro));
	}
}

/*
** Finalidade: escreve algo que o usuário digitou, como o nome de um arquivo.
** Parâmetros: saida, texto - onde e o que escrever
** Resultado:  nenhum.
*/
static void citar(FILE *saida, const char *texto)
{
	/* Um byte de cada vez. */
	for (const unsigned char *byte = (const unsigned char *)tela_em_utf8(texto); *byte; byte++)
	{
		bool controle_longo = byte[0] == 0xC2 && byte[1] >= 0x80 && byte[1] < 0xA0; /* em UTF-8 */

		byte += controle_longo;
		/* Um caractere de controle vira o seu código, para que o terminal não o execute. */
		fprintf(saida, controle_longo || *byte < ' ' || *byte == 0x7F ? "\\x%02x" : "%c", *byte);
	}
}

/*
** Finalidade: encerra o programa por causa de um erro. Antes, grava o jogo e devolve o terminal.
** Parâmetros: assunto - o que deu errado; pode ser algo digitado, como o nome de um arquivo
**             causa - por quê
** Resultado:  não retorna.
*/
static void falhar(const char *assunto, const char *causa)
{
	gravar(&gravacao);
	tela_fechar();
	fputs("pacman: ", stderr);
	citar(stderr, assunto);
	fprintf(stderr, ": %s\n", causa);
	exit(EXIT_FAILURE);
}

/*
** Finalidade: confere o resultado de uma função de gravacao.h.
** Parâmetros: erro - o que ela retornou
** Resultado:  nenhum; só retorna se ela deu certo.
*/
static void conferir_gravacao(int erro)
{
	char causa[256]; /* a mensagem de erro */

	/* Quem pediu a gravação não deve continuar jogando sem ela. */
	if (erro != 0)
	{
		snprintf(causa, sizeof causa, "%s: %s",
			frase("não foi possível gravar", "cannot write the record"), explicar(erro));
		falhar(gravacao.caminho, causa);
	}
}

/*
** Finalidade: confere o resultado de uma chamada à biblioteca.
** Parâmetros: resultado - o que a chamada retornou
**             assunto - o que dizer se ela falhou
** Resultado:  nenhum; só retorna se a chamada deu certo.
*/
static void conferir(flp_status resultado, const char *assunto)
{
	char causa[512] = ""; /* a explicação dada pela biblioteca */

	/* Nenhuma falha deixa o jogo em condições de continuar. */
	if (resultado != FLP_OK)
	{
		flp_last_error(causa, sizeof causa, NULL);
		falhar(assunto, causa);
	}
}

#define EXIGIR(chamada) conferir((chamada), #chamada)

/*
** ---------------------------------------------------------------------------------------------
** A linha de comando
** ---------------------------------------------------------------------------------------------
*/

/*
** Finalidade: lê o valor numérico de uma opção.
** Parâmetros: opcao, texto - o nome da opção e o valor digitado
**             minimo, maximo - os limites aceitos
** Resultado:  o número; um valor inválido encerra o programa.
*/
static uint64_t ler_numero(const char *opcao, const char *texto, uint64_t minimo, uint64_t maximo)
{
	char causa[96]; /* a mensagem de erro */
	uint64_t numero; /* o valor lido */

	errno = 0;
	numero = strtoull(texto, NULL, 10);
	/* Só valem algarismos: strtoull aceitaria sinais, espaços e sobras. */
	if (texto[0] == '\0' || texto[strspn(texto, "0123456789")] != '\0' || errno != 0
		|| numero < minimo || numero > maximo)
	{
		snprintf(causa, sizeof causa, "%s %" PRIu64 " %s %" PRIu64,
			frase("use um inteiro de", "use a whole number from"), minimo, frase("a", "to"), maximo);
		falhar(opcao, causa);
	}
	return numero;
}

/*
** Finalidade: traduz o nome de um nível de dificuldade.
** Parâmetros: nome - o nome, em inglês ou em português
** Resultado:  o nível; um nome desconhecido encerra o programa.
*/
static flp_difficulty ler_dificuldade(const char *nome)
{
	/* O nível fácil tem menos monstros, mais lentos, e dá menos pontos. */
	if (strcmp(nome, "easy") == 0 || strcmp(nome, "facil") == 0 || strcmp(nome, "fácil") == 0)
	{
		return FLP_DIFFICULTY_EASY;
	}
	/* O nível difícil tem mais monstros, mais rápidos, e dá mais pontos. */
	if (strcmp(nome, "hard") == 0 || strcmp(nome, "dificil") == 0 || strcmp(nome, "difícil") == 0)
	{
		return FLP_DIFFICULTY_HARD;
	}
	/* Só resta o nível normal. */
	if (strcmp(nome, "normal") != 0)
	{
		falhar("--difficulty", frase("use easy, normal ou hard", "use easy, normal or hard"));
	}
	return FLP_DIFFICULTY_NORMAL;
}

/*
** Finalidade: lê de um arquivo o labirinto de todas as fases.
** Parâmetros: regras - as regras que recebem o labirinto
**             caminho - o nome do arquivo
** Resultado:  nenhum; um arquivo inválido encerra o programa.
*/
static void ler_labirinto(flp_pacman_config *regras, const char *caminho)
{
	static char texto[FLP_MAZE_MAX_TEXT_BYTES + 2]; /* os bytes a mais revelam o excesso */
	FILE *arquivo = fopen(caminho, "rb"); /* o arquivo aberto */
	size_t tamanho = arquivo ? fread(texto, 1, sizeof texto, arquivo) : 0; /* os bytes lidos */
	flp_maze *labirinto = NULL; /* o labirinto lido */
	flp_status resultado; /* o que a biblioteca achou dele */

	/* O arquivo pode não existir; uma pasta abre, mas não se deixa ler. */
	if (arquivo == NULL || ferror(arquivo))
	{
		falhar(caminho, explicar(errno));
	}
	fclose(arquivo);
	resultado = flp_maze_parse(texto, tamanho, &labirinto);
	/* O PowerShell e os editores antigos salvam em UTF-16 ou em Latin-1. */
	if (resultado == FLP_NOT_UTF8)
	{
		falhar(caminho, frase("formato de texto errado; abra o arquivo e salve-o como UTF-8",
			"the text has the wrong encoding; open the file and save it as UTF-8"));
	}
	conferir(resultado, caminho);
	EXIGIR(flp_pacman_config_set_maze(regras, labirinto));
	flp_maze_free(labirinto);
}

/*
** Finalidade: aplica uma opção da linha de comando.
** Parâmetros: partida - a partida a configurar
**             opcao, valor - o nome da opção e o seu valor
** Resultado:  nenhum; uma opção inválida encerra o programa.
*/
static void aplicar_opcao(Partida *partida, const char *opcao, const char *valor)
{
	/* A mesma semente dá sempre o mesmo jogo. */
	if (strcmp(opcao, "--seed") == 0)
	{
		partida->semente = ler_numero(opcao, valor, 0, UINT64_MAX);
	}
	/* A dificuldade muda os pontos, o número de monstros e a velocidade deles. */
	else if (strcmp(opcao, "--difficulty") == 0)
	{
		partida->dificuldade = ler_dificuldade(tela_em_utf8(valor));
	}
	/* Sem esta opção há uma só vida, como pede o enunciado. */
	else if (strcmp(opcao, "--lives") == 0)
	{
		partida->vidas = (uint32_t)ler_numero(opcao, valor, 1, FLP_PACMAN_MAX_LIVES);
	}
	/* Um arquivo que não serve é recusado agora, e não depois de o jogo ter sido jogado. */
	else if (strcmp(opcao, "--record") == 0)
	{
		gravacao.caminho = valor;
		conferir_gravacao(testar_gravacao(valor));
	}
	/* Um labirinto fixo toma o lugar dos sorteados. */
	else if (strcmp(opcao, "--maze") == 0)
	{
		ler_labirinto(partida->regras, valor);
	}
	/* O ritmo é dado em passos por segundo. */
	else if (strcmp(opcao, "--pace") == 0)
	{
		partida->ritmo = (unsigned)ler_numero(opcao, valor, 1, RITMO_MAXIMO);
	}
	/* Fora o idioma, que já foi lido, qualquer outra coisa é um engano. */
	else if (strcmp(opcao, "--lang") != 0 || (strcmp(valor, "pt") != 0 && strcmp(valor, "en") != 0))
	{
		falhar(opcao, frase("argumento ou valor desconhecido; veja --help",
			"unknown option or value; see --help"));
	}
}

/*
** Finalidade: procura o idioma na linha de comando, para que valha em todas as mensagens.
** Parâmetros: argc, argv - os argumentos de main
** Resultado:  nenhum.
*/
static void ler_idioma(int argc, char **argv)
{
	/* Vale o último idioma dado. */
	for (int i = 1; i < argc; i++)
	{
		/* O valor vem junto da opção. */
		if (strncmp(argv[i], "--lang=", strlen("--lang=")) == 0)
		{
			em_ingles = strcmp(argv[i], "--lang=en") == 0;
		}
		/* O valor vem depois dela. */
		else if (strcmp(argv[i - 1], "--lang") == 0)
		{
			em_ingles = strcmp(argv[i], "en") == 0;
		}
	}
	/* A biblioteca explica os seus erros no mesmo idioma. */
	EXIGIR(flp_set_language(em_ingles ? FLP_LANGUAGE_ENGLISH : FLP_LANGUAGE_PORTUGUESE));
}

/*
** Finalidade: lê a linha de comando, nas formas "--opcao valor" e "--opcao=valor".
** Parâmetros: partida - a partida a configurar
**             argc, argv - os argumentos de main
** Resultado:  nenhum; --help ou um erro encerram o programa.
*/
static void ler_opcoes(Partida *partida, int argc, char **argv)
{
	ler_idioma(argc, argv);
	/* Cada volta consome uma opção e o seu valor. */
	for (int i = 1; i < argc; i++)
	{
		char *igual = strchr(argv[i], '='); /* o separador, se o valor vem junto */

		/* A ajuda é a única opção sem valor. */
		if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
		{
			printf("%s pacman [--seed N] [--difficulty easy|normal|hard] [--lives N]\n"
				"            [--maze %s] [--record %s] [--pace %s]\n"
				"            [--lang pt|en]\n%s\n", frase("uso:", "usage:"), frase("ARQUIVO", "FILE"),
				frase("ARQUIVO", "FILE"), frase("PASSOS_POR_SEGUNDO", "STEPS_PER_SECOND"),
				frase("As setas movem, ENTER pausa e continua, ESC sai, ? mostra a ajuda.",
				"The arrows move, ENTER pauses and resumes, ESC quits, ? shows the help."));
			exit(EXIT_SUCCESS);
		}
		/* O valor vem junto, depois do sinal de igual. */
		else if (igual != NULL)
		{
			*igual = '\0';
			aplicar_opcao(partida, argv[i], igual + 1);
		}
		/* O valor é o argumento seguinte. */
		else if (i + 1 < argc)
		{
			aplicar_opcao(partida, argv[i], argv[i + 1]);
			i++;
		}
		/* A linha acabou antes do valor. */
		else
		{
			falhar(argv[i], frase("argumento desconhecido ou sem valor; veja --help",
				"unknown option, or its value is missing; see --help"));
		}
	}
}

/*
** ---------------------------------------------------------------------------------------------
** O desenho do labirinto
** ---------------------------------------------------------------------------------------------
*/

/*
** Finalidade: enquadra um eixo do labirinto em torno do Pac-Man. Se o eixo não cabe, sobra
**             uma casa em cada ponta para indicar o que ficou de fora.
** Parâmetros: centro - a casa do Pac-Man
**             total - quantas casas o eixo tem
**             espaco - quantas casas cabem na tela
** Resultado:  o trecho visível.
*/
static Trecho enquadrar(int centro, int total, int espaco)
{
	Trecho trecho; /* o resultado */

	trecho.visiveis = total <= espaco ? total : espaco - 2; /* tudo, se couber */
	trecho.origem = (espaco - trecho.visiveis) / 2;
	trecho.primeira = centro - trecho.visiveis / 2;
	/* A vista não passa do começo do labirinto. */
	if (trecho.primeira < 0)
	{
		trecho.primeira = 0;
	}
	/* Nem do fim. */
	else if (trecho.primeira > total - trecho.visiveis)
	{
		trecho.primeira = total - trecho.visiveis;
	}
	return trecho;
}

/*
** Finalidade: divide a janela entre o labirinto, com casas quadradas se há espaço, e o mapa.
** Parâmetros: partida - a partida em curso
** Resultado:  a divisão.
*/
static Vista dividir_janela(const Partida *partida)
{
	const flp_frame *quadro = &partida->quadro; /* um nome mais curto */
	int largura = (int)quadro->width, altura = (int)quadro->height; /* o tamanho do labirinto */
	int colunas = tela_colunas(), linhas = tela_linhas() - LINHAS_DO_PAINEL; /* o espaço para ele */
	flp_position centro = quadro->position; /* a vista segue o Pac-Man */
	Vista vista; /* o resultado */

	vista.escala = 2 * largura <= colunas ? 2 : 1; /* dois caracteres formam um quadrado */
	vista.largura = colunas;
	vista.mapa_x = vista.mapa_y = vista.desvio = 0;
	/* O mapa só é preciso se o labirinto não cabe. */
	if (!partida->sem_mapa && (altura > linhas || largura > colunas))
	{
		int sobra = colunas - largura * vista.escala; /* as colunas que o labirinto deixa livres */
		int espaco = sobra > colunas / 2 ? sobra : colunas / 2; /* pelo menos metade da janela */

		vista.mapa_x = (largura + espaco - 1) / espaco;
		vista.mapa_y = (altura + linhas - 1) / linhas;
		/* Assim a borda de cima não divide o seu caractere com um corredor, e aparece. */
		vista.desvio = vista.mapa_y == 2 && altura < 2 * linhas;
		vista.largura -= (largura + vista.mapa_x - 1) / vista.mapa_x;
	}
	vista.colunas = enquadrar(centro.x, largura, vista.largura / vista.escala);
	vista.linhas = enquadrar(centro.y, altura, linhas);
	return vista;
}

/*
** Finalidade: acha o lugar de uma casa na tela ou, se ela está fora da vista, o da borda.
** Parâmetros: trecho - o trecho visível
**             casa - a coordenada da casa
**             setas - os dois sinais de "fora da vista": para trás e para a frente
**             seta - recebe um desses sinais, se a casa está fora da vista
** Resultado:  a coordenada na tela, contando em casas.
*/
static int projetar(Trecho trecho, int casa, const char *setas, char *seta)
{
	/* A casa fica antes do trecho. */
	if (casa < trecho.primeira)
	{
		*seta = setas[0];
		return trecho.origem - 1;
	}
	/* A casa fica depois do trecho. */
	if (casa >= trecho.primeira + trecho.visiveis)
	{
		*seta = setas[1];
		return trecho.origem + trecho.visiveis;
	}
	return trecho.origem + casa - trecho.primeira;
}

/*
** Finalidade: acha o lugar de uma casa na janela ou, se ela está fora da vista, o da borda.
** Parâmetros: vista, casa - a divisão da janela, e a casa procurada
**             coluna, linha - recebem o lugar
** Resultado:  a seta que aponta para a casa, ou 0 se ela está à vista.
*/
static char localizar(const Vista *vista, flp_position casa, int *coluna, int *linha)
{
	char seta = 0; /* o resultado */

	*coluna = projetar(vista->colunas, casa.x, "<>", &seta) * vista->escala;
	*linha = 1 + projetar(vista->linhas, casa.y, "^v", &seta);
	return seta;
}

/*
** Finalidade: escreve um caractere uma ou mais vezes, da esquerda para a direita.
** Parâmetros: coluna, linha - onde começar
**             figura, vezes - o que escrever, e quantas vezes
** Resultado:  nenhum.
*/
static void pintar(int coluna, int linha, Figura figura, int vezes)
{
	const char texto[] = { figura.letra, '\0' }; /* o caractere, como texto */

	/* Uma coluna de cada vez. */
	for (int i = 0; i < vezes; i++)
	{
		tela_escrever(coluna + i, linha, figura.estilo, texto);
	}
}

/*
** Finalidade: desenha uma figura numa casa de um ou de dois caracteres.
** Parâmetros: coluna, linha - onde a casa começa
**             figura, escala - o que desenhar, e a largura da casa
** Resultado:  nenhum.
*/
static void pintar_casa(int coluna, int linha, Figura figura, int escala)
{
	const char texto[] = { figura.letra, escala == 2 ? figura.segunda : '\0', '\0' }; /* a casa */

	tela_escrever(coluna, linha, figura.estilo, texto);
}

/*
** Finalidade: desenha uma fruta especial ou um personagem, no labirinto e no mapa.
** Parâmetros: vista - a divisão da janela
**             casa, figura - onde e o que desenhar
**             na_borda - se a figura aparece na borda quando está fora da vista
** Resultado:  nenhum.
*/
static void marcar(const Vista *vista, flp_position casa, Figura figura, bool na_borda)
{
	int coluna, linha; /* o lugar na janela */

	/* A borda fica fora do labirinto, e por isso nada dele é coberto. */
	if (localizar(vista, casa, &coluna, &linha) == 0 || na_borda)
	{
		pintar_casa(coluna, linha, figura, vista->escala);
	}
	/* O mapa mostra tudo, em ponto menor. */
	if (vista->mapa_x != 0)
	{
		pintar(vista->largura + casa.x / vista->mapa_x, 1 + (casa.y + vista->desvio) / vista->mapa_y,
			figura, 1);
	}
}

/*
** Finalidade: resume as casas que cabem num caractere do mapa.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
**             coluna, linha - o lugar do caractere, a partir do canto do mapa
** Resultado:  uma soma de valores de enum Resumo; 0 se só há paredes.
*/
static int resumir(const Partida *partida, const Vista *vista, int coluna, int linha)
{
	int largura = (int)partida->quadro.width, altura = (int)partida->quadro.height; /* em casas */
	int resumo = 0; /* o resultado */

	/* Percorre as casas do caractere, linha a linha. */
	for (int i = 0; i < vista->mapa_x * vista->mapa_y; i++)
	{
		int x = coluna * vista->mapa_x + i % vista->mapa_x; /* a coluna da casa */
		int y = linha * vista->mapa_y + i / vista->mapa_x - vista->desvio; /* e a sua linha */
		bool em_cima = i < vista->mapa_x; /* se ela está na primeira linha do caractere */
		bool embaixo = i / vista->mapa_x == vista->mapa_y - 1; /* se está na última */
		/* O que fica fora do labirinto conta como parede. */
		int casa = x < largura && y >= 0 && y < altura ? partida->casas[y * largura + x]
			: FLP_TILE_WALL;

		/* Uma só casa livre basta para haver passagem. */
		if (casa != FLP_TILE_WALL)
		{
			resumo |= PASSAGEM | em_cima * PASSAGEM_EM_CIMA | embaixo * PASSAGEM_EMBAIXO;
			/* A altura do ponto mostra a da fruta. */
			resumo |= casa != FLP_TILE_FRUIT ? 0 : embaixo ? FRUTA_EMBAIXO : FRUTA_EM_CIMA;
		}
	}
	return resumo;
}

/*
** Finalidade: desenha as paredes e as frutas do mapa. Um caractere só de paredes vira um bloco.
**             Uma parede fina demais para isso, entre dois corredores, vira um traço.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
** Resultado:  nenhum.
*/
static void desenhar_mapa(const Partida *partida, const Vista *vista)
{
	const Figura traco = { '_', AZUL | FORTE, 0 }; /* a parede fina */
	int colunas = tela_colunas() - vista->largura; /* a largura do mapa; 0 se não há mapa */
	int altura = (int)partida->quadro.height + vista->desvio; /* quantas casas ele cobre */
	bool veio_fruta = false; /* se o caractere anterior mostra uma fruta */

	/* Percorre o mapa, linha a linha. */
	for (int i = 0; colunas > 0 && i / colunas * vista->mapa_y < altura; i++)
	{
		int x = i % colunas, y = i / colunas; /* o lugar no mapa */
		int aqui = resumir(partida, vista, x, y); /* o que há nele */
		int abaixo = resumir(partida, vista, x, y + 1); /* e no de baixo */
		/* Há uma parede fina se os dois têm passagens, mas elas não se tocam. */
		bool fina = abaixo != 0 && !(aqui & PASSAGEM_EMBAIXO && abaixo & PASSAGEM_EM_CIMA);
		Figura figura = FIGURAS[FLP_TILE_FRUIT]; /* o que desenhar */

		figura.letra = " '.:"[aqui & (FRUTA_EM_CIMA | FRUTA_EMBAIXO)];
		/* Sem passagem, o caractere é todo parede. */
		if (aqui == 0)
		{
			figura = FIGURAS[FLP_TILE_WALL];
		}
		/* Numa fileira de frutas, o traço se alterna com elas. Uma fruta sozinha sempre aparece. */
		else if (fina && (figura.letra == ' ' || (veio_fruta && x % 2 == 1)))
		{
			figura = traco;
		}
		veio_fruta = figura.estilo == FIGURAS[FLP_TILE_FRUIT].estilo && figura.letra != ' ';
		pintar(vista->largura + x, 1 + y, figura, 1);
	}
}

/*
** Finalidade: desenha todas as casas de um tipo.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
**             tipo - uma parede ou um dos dois tipos de fruta
** Resultado:  nenhum.
*/
static void desenhar_casas(const Partida *partida, const Vista *vista, flp_tile tipo)
{
	size_t largura = partida->quadro.width; /* a do labirinto */
	int coluna, linha; /* o lugar de uma casa na janela */

	/* Percorre o tabuleiro inteiro. */
	for (size_t i = 0; i < largura * partida->quadro.height; i++)
	{
		flp_position casa = { (int32_t)(i % largura), (int32_t)(i / largura) }; /* a casa i */

		/* As frutas especiais aparecem também no mapa, por cima do resumo. */
		if (partida->casas[i] == tipo && tipo == FLP_TILE_SPECIAL_FRUIT)
		{
			marcar(vista, casa, FIGURAS[tipo], false);
		}
		/* O resto só é desenhado se está à vista. */
		else if (partida->casas[i] == tipo && localizar(vista, casa, &coluna, &linha) == 0)
		{
			pintar_casa(coluna, linha, FIGURAS[tipo], vista->escala);
		}
	}
}

/*
** Finalidade: se a fruta mais próxima está fora da vista, aponta para ela com uma seta na borda.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
** Resultado:  nenhum.
*/
static void apontar_fruta(const Partida *partida, const Vista *vista)
{
	flp_position fruta; /* a mais próxima, pelo caminho mais curto */
	Figura seta = { 0, BRANCO | FORTE, 0 }; /* o que vai na borda */
	int coluna, linha; /* o lugar da seta */

	/* Se não resta fruta, não há para onde apontar. */
	if (flp_pacman_nearest_fruit(partida->jogo, &fruta) == FLP_OK)
	{
		seta.letra = localizar(vista, fruta, &coluna, &linha);
		pintar(coluna, linha, seta, seta.letra != 0);
	}
}

/*
** Finalidade: desenha os monstros de um tipo. Onde há vários monstros, aparece o número deles.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
**             tipo - FLP_TILE_MONSTER ou FLP_TILE_HARMLESS_MONSTER
** Resultado:  nenhum.
*/
static void desenhar_monstros(const Partida *partida, const Vista *vista, flp_tile tipo)
{
	static int quantos[FLP_MAZE_MAX_SIDE][FLP_MAZE_MAX_SIDE]; /* os monstros em cada casa */
	const flp_monster *fim = partida->monstros + partida->quadro.monster_count; /* após o último */

	memset(quantos, 0, partida->quadro.height * sizeof quantos[0]);
	/* Primeiro conta todos. */
	for (const flp_monster *monstro = partida->monstros; monstro < fim; monstro++)
	{
		quantos[monstro->position.y][monstro->position.x]++;
	}
	/* Depois desenha. */
	for (const flp_monster *monstro = partida->monstros; monstro < fim; monstro++)
	{
		int juntos = quantos[monstro->position.y][monstro->position.x]; /* na casa deste */
		Figura figura = FIGURAS[tipo]; /* a aparência de um monstro sozinho */

		/* De dez em diante, o número não cabe na casa. */
		figura.letra = juntos == 1 ? figura.letra : juntos <= 9 ? (char)('0' + juntos) : '+';
		/* Os do outro tipo têm a sua vez. */
		if ((monstro->harmless_steps > 0) == (tipo == FLP_TILE_HARMLESS_MONSTER))
		{
			marcar(vista, monstro->position, figura, true);
		}
	}
}

/*
** Finalidade: desenha o labirinto e o mapa. O mais importante vem por último, e fica por cima.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
** Resultado:  nenhum.
*/
static void desenhar_labirinto(const Partida *partida, const Vista *vista)
{
	const flp_frame *quadro = &partida->quadro; /* um nome mais curto */
	/* O labirinto pode ocupar todo o espaço que tem. */
	bool com_traco = vista->mapa_x != 0 && vista->colunas.visiveis * vista->escala < vista->largura;
	/* O Pac-Man muda de cor enquanto é invencível. */
	int pacman = quadro->invincible_steps > 0 ? FLP_TILE_INVINCIBLE_PACMAN : FLP_TILE_PACMAN;

	/* Se sobra uma coluna para isso, um traço vertical separa o mapa do labirinto. */
	for (int linha = 1; com_traco && linha <= tela_linhas() - LINHAS_DO_PAINEL; linha++)
	{
		tela_escrever(vista->largura - 1, linha, AZUL | FORTE, "|");
	}
	desenhar_mapa(partida, vista);
	desenhar_casas(partida, vista, FLP_TILE_WALL);
	desenhar_casas(partida, vista, FLP_TILE_FRUIT);
	desenhar_casas(partida, vista, FLP_TILE_SPECIAL_FRUIT);
	apontar_fruta(partida, vista);
	desenhar_monstros(partida, vista, FLP_TILE_HARMLESS_MONSTER);
	desenhar_monstros(partida, vista, FLP_TILE_MONSTER);
	/* Um X toma o lugar do Pac-Man quando ele é pego. */
	if (partida->compasso.shows_capture || quadro->lives == 0)
	{
		marcar(vista, quadro->position, FIGURAS[CAPTURA], true);
	}
	/* No resto do tempo, nada o cobre. */
	else
	{
		marcar(vista, quadro->position, FIGURAS[pacman], true);
	}
}

/*
** ---------------------------------------------------------------------------------------------
** O desenho do painel e das caixas de texto
** ---------------------------------------------------------------------------------------------
*/

/*
** Finalidade: pergunta ao controle se o jogo anda e, se não, por quê.
** Parâmetros: partida - a partida em curso
** Resultado:  um dos valores de flp_mode.
*/
static flp_mode modo(const Partida *partida)
{
	flp_mode resultado; /* a resposta */

	EXIGIR(flp_controller_mode(partida->controle, &resultado));
	return resultado;
}

/*
** Finalidade: diz se a janela comporta o jogo.
** Parâmetros: nenhum.
** Resultado:  verdadeiro se comporta.
*/
static bool janela_serve(void)
{
	return tela_colunas() >= COLUNAS_MINIMAS && tela_linhas() >= LINHAS_MINIMAS;
}

/*
** Finalidade: escreve uma linha centralizada.
** Parâmetros: largura, linha - quantas colunas considerar, e a linha da janela
**             estilo, texto - como e o que escrever
** Resultado:  nenhum.
*/
static void centralizar(int largura, int linha, int estilo, const char *texto)
{
	int sobra = largura - (int)strlen(texto); /* as colunas que o texto não usa */

	tela_escrever(sobra > 0 ? sobra / 2 : 0, linha, estilo, texto); /* sem sobra, começa na margem */
}

/*
** Finalidade: desenha uma caixa vazia, na metade da janela em que o Pac-Man não está.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
**             altura, titulo - as linhas que a caixa tem por dentro, e o que vai na sua borda
** Resultado:  a primeira linha de dentro da caixa.
*/
static int abrir_caixa(const Partida *partida, const Vista *vista, int altura, const char *titulo)
{
	int esquerda = (vista->largura - LARGURA_DA_CAIXA) / 2; /* a primeira coluna da caixa */
	int coluna, linha; /* o lugar do Pac-Man */
	int topo; /* a linha da borda de cima */

	localizar(vista, partida->quadro.position, &coluna, &linha);
	topo = linha < tela_linhas() / 2 ? tela_linhas() - altura - 4 : 1; /* embaixo ou em cima */
	/* A primeira e a última linha são as bordas. */
	for (int i = 0; i <= altura + 1; i++)
	{
		Figura fundo = { i == 0 || i > altura ? '=' : ' ', AMARELO, 0 }; /* o que enche a linha */

		pintar(esquerda, topo + i, fundo, LARGURA_DA_CAIXA);
	}
	centralizar(vista->largura, topo, AMARELO | FORTE, titulo);
	return topo + 1;
}

/*
** Finalidade: desenha a ajuda, que é também a primeira tela: o nome, a legenda e as teclas.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
** Resultado:  nenhum.
*/
static void desenhar_ajuda(const Partida *partida, const Vista *vista)
{
	const int tipos[] = /* a legenda, em três colunas */
	{
		FLP_TILE_PACMAN, FLP_TILE_FRUIT, FLP_TILE_MONSTER,
		FLP_TILE_INVINCIBLE_PACMAN, FLP_TILE_SPECIAL_FRUIT, FLP_TILE_HARMLESS_MONSTER,
		CAPTURA, PILHA
	};
	const char *nomes[] = /* na mesma ordem */
	{
		"Pac-Man", frase("fruta", "fruit"), frase("monstro", "monster"),
		frase("protegido", "invincible"), frase("fruta especial", "special fruit"),
		frase("inofensivo", "harmless"), frase("captura", "capture"),
		frase("dois monstros juntos", "two monsters together")
	};
	const char *niveis[] = /* na ordem de flp_difficulty */
	{
		frase(" 1 facil ", " 1 easy "), " 2 normal ", frase(" 3 dificil ", " 3 hard ")
	};
	int linha = abrir_caixa(partida, vista, 7, " PAC-MAN "); /* a primeira linha de texto */
	char vidas[48]; /* a última */
	int coluna = (vista->largura - LARGURA_DA_CAIXA) / 2 + 3; /* a margem do texto */

	tela_escrever(coluna, linha, NORMAL, frase("Coma todas as frutas e fuja dos monstros.",
		"Eat all the fruit and keep away from the monsters."));
	/* Cada figura aparece como no labirinto, ao lado do seu nome. */
	for (int i = 0; i < (int)(sizeof tipos / sizeof tipos[0]); i++)
	{
		pintar_casa(coluna + i % 3 * 18, linha + 1 + i / 3, FIGURAS[tipos[i]], 2);
		tela_escrever(coluna + i % 3 * 18 + 2 + (i % 3 == 0), linha + 1 + i / 3, NORMAL, nomes[i]);
	}
	tela_escrever(coluna, linha + 4, NORMAL, frase("Setas movem, ENTER pausa, ESC sai, TAB: mapa.",
		"Arrows move, ENTER pauses, ESC quits, TAB: map."));
	tela_escrever(coluna, linha + 5, NORMAL, frase("Dificuldade:", "Difficulty:"));
	/* O nível atual fica em destaque; os outros só aparecem enquanto podem ser escolhidos. */
	for (int i = FLP_DIFFICULTY_EASY; i <= FLP_DIFFICULTY_HARD; i++)
	{
		bool atual = i == (int)partida->dificuldade; /* se é o nível deste jogo */

		/* Sem cores, o vídeo inverso ainda o distingue. */
		tela_escrever(coluna + 13 + i * 11, linha + 5, atual ? INVERSO : NORMAL,
			atual || partida->quadro.steps == 0 ? niveis[i] : ""); /* a escolha acaba no 1º passo */
	}
	snprintf(vidas, sizeof vidas, "%-13s %" PRIu32 "  %s", frase("Vidas:", "Lives:"), partida->vidas,
		partida->quadro.steps == 0 ? frase("(+ e - mudam)", "(+ and - change it)") : ""); /* idem */
	tela_escrever(coluna, linha + 6, NORMAL, vidas);
}

/*
** Finalidade: desenha o resumo de um jogo que acabou.
** Parâmetros: partida, vista - a partida em curso e a divisão da janela
** Resultado:  nenhum.
*/
static void desenhar_fim(const Partida *partida, const Vista *vista)
{
	const char *niveis[] = { "easy", "normal", "hard" }; /* na ordem de flp_difficulty */
	uint64_t pontos = partida->quadro.score; /* a pontuação final */
	uint64_t recorde = partida->recordes[partida->dificuldade][partida->vidas]; /* o anterior */
	bool bateu = pontos > recorde; /* se ela é um novo recorde */
	int linha = abrir_caixa(partida, vista, 4, frase(" FIM DE JOGO ", " GAME OVER ")); /* a 1ª */
	char texto[96]; /* uma linha da caixa */

	snprintf(texto, sizeof texto, "%s %" PRIu64 ", %s %" PRIu32, frase("Pontos", "Score"), pontos,
		frase("fase", "phase"), partida->quadro.phase);
	centralizar(vista->largura, linha, FORTE, texto);
	/* O recorde só dura enquanto o programa está aberto. */
	snprintf(texto, sizeof texto, "%s %" PRIu64 "%s", frase("Recorde desde que o jogo abriu:",
		"Best of this session:"), bateu ? pontos : recorde, /* o maior dos dois */
		bateu ? frase(" (novo!)", " (new!)") : ""); /* só um recorde batido é novo */
	centralizar(vista->largura, linha + 1, NORMAL, texto);
	centralizar(vista->largura, linha + 2, NORMAL, frase(
		"R repete esta semente. Para voltar a ela depois:",
		"R plays this seed again. To come back to it later:"));
	/* Com uma só vida, que é o padrão, a última opção é dispensável. */
	snprintf(texto, sizeof texto, partida->vidas == 1 ? "--seed %" PRIu64 " --difficulty %s"
		: "--seed %" PRIu64 " --difficulty %s --lives %" PRIu32, partida->semente,
		niveis[partida->dificuldade], partida->vidas);
	centralizar(vista->largura, linha + 3, NORMAL, texto);
}

/*
** Finalidade: conta o que acaba de acontecer: uma captura, uma fase vencida, a invencibilidade.
** Parâmetros: partida - a partida em curso
**             texto, tamanho - onde escrever a notícia, que fica vazia se não há o que contar
** Resultado:  o estilo da notícia.
*/
static int redigir_noticia(const Partida *partida, char *texto, size_t tamanho)
{
	const char *nomes[] = /* na ordem de flp_character */
	{
		frase("Perseguidor", "Chaser"), frase("Emboscador", "Ambusher"),
		frase("Flanqueador", "Flanker"), frase("Timido", "Shy")
	};
	const flp_frame *quadro = &partida->quadro; /* um nome mais curto */
	bool acabando = quadro->invincible_steps <= FLP_PACMAN_WARNING_STEPS; /* se está por um fio */
	uint32_t bonus; /* os pontos de uma fase vencida */

	texto[0] = '\0';
	/* Depois de uma captura, diz quem a fez. */
	if (quadro->captor >= 0)
	{
		snprintf(texto, tamanho, " %s %s! ", frase("Pego pelo", "Caught by the"),
			nomes[partida->monstros[quadro->captor].character]);
		return FIGURAS[CAPTURA].estilo;
	}
	/* A invencibilidade é contada em segundos, arredondados para cima. */
	if (quadro->invincible_steps > 0)
	{
		/* Perto do fim, o aviso muda de texto e de cor. */
		snprintf(texto, tamanho, " %s %" PRIu32 " s ", acabando ? frase("ACABANDO!", "ENDING!")
			: frase("PROTEGIDO", "INVINCIBLE"),
			(quadro->invincible_steps + partida->ritmo - 1) / partida->ritmo);
		return acabando ? FORTE | INVERSO : VERDE | FORTE; /* o inverso chama mais atenção */
	}
	/* O bônus fica à vista durante a espera, e ainda um pouco depois dela. */
	if (quadro->phase > 1 && (modo(partida) == FLP_MODE_READY || partida->compasso.shows_bonus))
	{
		EXIGIR(flp_pacman_config_phase_bonus(partida->regras, &bonus));
		snprintf(texto, tamanho, " %s +%" PRIu32 " ", frase("Fase vencida!", "Cleared! Bonus"),
			bonus);
	}
	return AMARELO | FORTE;
}

/*
** Finalidade: desenha o placar, em cima, e o aviso e as teclas, embaixo.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void desenhar_painel(const Partida *partida)
{
	const char *avisos[] = /* na ordem de flp_mode: como continuar um jogo parado */
	{
		frase(" Aperte uma seta para jogar ", " Press an arrow to play "),
		"",
		frase(" PAUSA - ENTER continua ", " PAUSED - ENTER resumes "),
		frase(" FIM DE JOGO - ENTER: outro ", " GAME OVER - ENTER: another ")
	};
	/* Durante uma captura, só ela aparece. */
	const char *aviso = partida->compasso.shows_capture ? "" : avisos[modo(partida)];
	const flp_frame *quadro = &partida->quadro; /* um nome mais curto */
	char texto[160]; /* uma linha do painel */
	int estilo = redigir_noticia(partida, texto, sizeof texto); /* o estilo da notícia */
	int coluna = (tela_colunas() - (int)(strlen(texto) + strlen(aviso))) / 2; /* onde ela começa */

	tela_escrever(coluna, tela_linhas() - 2, estilo, texto);
	tela_escrever(coluna + (int)strlen(texto), tela_linhas() - 2, INVERSO, aviso);
	snprintf(texto, sizeof texto, "%s %-5" PRIu64 "  %s %-2" PRIu32 "  %s %-3zu  %s %" PRIu32,
		frase("Pontos", "Score"), quadro->score, frase("Fase", "Phase"), quadro->phase,
		frase("Frutas", "Fruit"), quadro->fruit_left, frase("Vidas", "Lives"), quadro->lives);
	centralizar(tela_colunas(), 0, FORTE, texto);
	snprintf(texto, sizeof texto, "%s %" PRIu64,
		frase("Setas  ENTER pausa  ESC sai  ? ajuda  Semente",
		"Arrows  ENTER pauses  ESC quits  ? help  Seed"), partida->semente);
	centralizar(tela_colunas(), tela_linhas() - 1, NORMAL, texto);
}

/*
** Finalidade: desenha a tela inteira.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void desenhar(const Partida *partida)
{
	bool cabe_caixa = tela_linhas() >= LINHAS_PARA_CAIXAS; /* se uma caixa deixa ver o Pac-Man */
	bool no_inicio = partida->quadro.steps == 0 && modo(partida) == FLP_MODE_READY; /* 1ª tela */
	char minimo[16]; /* o tamanho da menor janela que serve */
	Vista vista; /* a divisão da janela */

	tela_limpar();
	/* Numa janela pequena demais só cabe a explicação. */
	if (!janela_serve())
	{
		snprintf(minimo, sizeof minimo, "%dx%d.", COLUNAS_MINIMAS, LINHAS_MINIMAS);
		tela_escrever(0, 0, NORMAL, frase("Janela pequena demais.", "Window too small."));
		tela_escrever(0, 1, NORMAL, frase("Em pausa: aumente-a para", "Paused: enlarge it to"));
		tela_escrever(0, 2, NORMAL, minimo);
		tela_mostrar();
		return;
	}
	vista = dividir_janela(partida);
	desenhar_labirinto(partida, &vista);
	desenhar_painel(partida);
	/* Se não há lugar ao lado do mapa, as caixas usam a janela inteira. */
	vista.largura = vista.largura < LARGURA_DA_CAIXA ? tela_colunas() : vista.largura;
	/* A ajuda aparece a pedido, e também antes do primeiro passo. */
	if (partida->com_ajuda || (no_inicio && cabe_caixa))
	{
		desenhar_ajuda(partida, &vista);
	}
	/* Sem o resumo, o painel ainda diz o essencial. */
	else if (modo(partida) == FLP_MODE_OVER && cabe_caixa)
	{
		desenhar_fim(partida, &vista);
	}
	tela_mostrar();
}

/*
** ---------------------------------------------------------------------------------------------
** O andamento do jogo
** ---------------------------------------------------------------------------------------------
*/

/*
** Finalidade: copia da simulação o que será desenhado.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void fotografar(Partida *partida)
{
	flp_pacman *captura = NULL; /* o jogo no instante em que uma vida foi perdida */
	const flp_pacman *a_vista = partida->jogo; /* o jogo que vai para a tela */

	EXIGIR(flp_controller_timing(partida->controle, &partida->compasso));
	/* Todos já voltaram ao início, mas a tela ainda os mostra onde estavam. */
	if (partida->compasso.shows_capture)
	{
		EXIGIR(flp_pacman_capture(partida->jogo, &captura));
		a_vista = captura;
	}
	EXIGIR(flp_pacman_frame(a_vista, &partida->quadro, partida->monstros, MAXIMO_DE_CASAS));
	EXIGIR(flp_pacman_board(a_vista, partida->casas, MAXIMO_DE_CASAS, NULL));
	flp_pacman_free(captura);
}

/*
** Finalidade: começa um jogo com a semente, o nível e as vidas da partida, no lugar do anterior.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void comecar(Partida *partida)
{
	uint64_t *recorde = &partida->recordes[partida->dificuldade][partida->vidas]; /* o deste nível */

	/* O jogo anterior pode ter batido o recorde. */
	if (partida->quadro.score > *recorde)
	{
		*recorde = partida->quadro.score;
	}
	gravacao.pendente = NULL; /* ele já foi gravado, ou nem chegou a começar */
	flp_pacman_free(partida->jogo);
	flp_controller_free(partida->controle);
	EXIGIR(flp_pacman_config_set_difficulty(partida->regras, partida->dificuldade));
	EXIGIR(flp_pacman_config_set_lives(partida->regras, partida->vidas));
	EXIGIR(flp_pacman_new_recorded(partida->regras, partida->semente, &partida->jogo));
	EXIGIR(flp_controller_new(&partida->controle));
	fotografar(partida);
}

/*
** Finalidade: trata uma seta.
** Parâmetros: partida - a partida em curso
**             direcao - a direção pedida
** Resultado:  nenhum.
*/
static void virar(Partida *partida, flp_direction direcao)
{
	/* Uma seta ainda apertada não pode mover o jogo sob a ajuda. */
	if (!partida->com_ajuda)
	{
		EXIGIR(flp_controller_steer(partida->controle, direcao));
	}
}

/*
** Finalidade: trata o ENTER, que fecha a ajuda, pausa, continua ou começa outro jogo.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void confirmar(Partida *partida)
{
	/* Depois do fim, o jogo seguinte tem outra semente. */
	if (!partida->com_ajuda && modo(partida) == FLP_MODE_OVER)
	{
		partida->semente++;
		comecar(partida);
	}
	/* Com a ajuda aberta, o ENTER pode tirar o jogo da pausa, mas nunca o pausa. */
	else if (!partida->com_ajuda || modo(partida) == FLP_MODE_PAUSED)
	{
		EXIGIR(flp_controller_toggle_pause(partida->controle));
	}
	partida->com_ajuda = false;
}

/*
** Finalidade: trata uma tecla.
** Parâmetros: partida - a partida em curso
**             tecla - o que tela_esperar retornou
** Resultado:  nenhum.
*/
static void tratar_tecla(Partida *partida, int tecla)
{
	/* As teclas que não aparecem aqui não fazem nada. */
	switch (tecla)
	{
		case TECLA_CIMA:
			virar(partida, FLP_DIRECTION_UP);
			break;
		case TECLA_BAIXO:
			virar(partida, FLP_DIRECTION_DOWN);
			break;
		case TECLA_ESQUERDA:
			virar(partida, FLP_DIRECTION_LEFT);
			break;
		case TECLA_DIREITA:
			virar(partida, FLP_DIRECTION_RIGHT);
			break;
		case TECLA_ENTER:
			confirmar(partida);
			break;
		case TECLA_TAB:
			partida->sem_mapa = !partida->sem_mapa;
			break;
		case '?':
			partida->com_ajuda = !partida->com_ajuda;
			break;
		case 'r':
		case 'R':
			/* Só um jogo que acabou pode ser repetido. */
			if (modo(partida) == FLP_MODE_OVER)
			{
				comecar(partida);
			}
			break;
		case '1':
		case '2':
		case '3':
			/* O nível só muda antes do primeiro passo. */
			if (partida->quadro.steps == 0)
			{
				partida->dificuldade = (flp_difficulty)(FLP_DIFFICULTY_EASY + tecla - '1');
				comecar(partida);
			}
			break;
		case '+':
		case '-':
			/* As vidas também, e param nos limites. */
			if (partida->quadro.steps == 0
				&& partida->vidas != (tecla == '+' ? FLP_PACMAN_MAX_LIVES : 1)) /* o limite do lado */
			{
				partida->vidas = tecla == '+' ? partida->vidas + 1 : partida->vidas - 1; /* uma a uma */
				comecar(partida);
			}
			break;
		default:
			break;
	}
}

/*
** Finalidade: dá um passo na simulação e marca a hora do próximo.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void dar_passo(Partida *partida)
{
	double periodo = 1.0 / partida->ritmo; /* a duração de um passo, em segundos */

	/* Depois de uma pausa o compasso recomeça, em vez de correr atrás do tempo perdido. */
	if (tela_agora() - partida->proximo_passo > periodo / 2)
	{
		partida->proximo_passo = tela_agora();
	}
	partida->proximo_passo += periodo;

	EXIGIR(flp_controller_beat(partida->controle, partida->jogo, FLP_DIRECTION_NONE, NULL));
	gravacao.pendente = partida->jogo;
	/* Um jogo que acabou é gravado na hora: nem um kill -9 o perde depois disso. */
	if (modo(partida) == FLP_MODE_OVER)
	{
		conferir_gravacao(gravar(&gravacao));
	}
}

/*
** Finalidade: conduz o jogo até o jogador sair.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void jogar(Partida *partida)
{
	int tecla = TECLA_NENHUMA; /* a última tecla que chegou */

	/* Cada volta trata uma tecla, dá o passo se for a hora, desenha e espera. */
	while (tecla != TECLA_SAIR)
	{
		bool na_hora = tela_agora() >= partida->proximo_passo; /* se o prazo venceu */

		/* Sem ver o jogo, o jogador só pode sair. */
		tratar_tecla(partida, janela_serve() ? tecla : TECLA_NENHUMA);
		/* Quem não estava vendo o jogo o encontra em pausa. */
		if (tecla == TECLA_VOLTA || partida->com_ajuda || !janela_serve())
		{
			EXIGIR(flp_controller_pause(partida->controle));
		}
		/* É o relógio que manda nos passos: segurar uma tecla não os apressa. */
		if (na_hora && (modo(partida) == FLP_MODE_RUNNING || partida->compasso.shows_capture))
		{
			dar_passo(partida);
		}
		fotografar(partida);
		desenhar(partida);
		/* Um jogo parado não tem prazo, e não gasta processador. */
		tecla = tela_esperar(partida->compasso.needs_beats ? partida->proximo_passo : SEM_PRAZO);
	}
}

/*
** Finalidade: conta o que foi gravado, e onde.
** Parâmetros: nenhum.
** Resultado:  nenhum.
*/
static void relatar_gravacao(void)
{
	/* Sem --record não há o que contar. */
	if (gravacao.caminho == NULL)
	{
		return;
	}
	/* O arquivo pode ter ficado com a gravação que já tinha. */
	if (gravacao.gravadas == 0)
	{
		puts(frase("Ninguém se moveu, e nada foi gravado.", "Nobody moved, so nothing was saved."));
		return;
	}
	/* O jogo que estava no arquivo pedido não se perdeu. */
	if (gravacao.antigo[0] != '\0')
	{
		fputs(frase("O jogo anterior agora está em ", "The older game is now in "), stdout);
		citar(stdout, gravacao.antigo);
		putchar('\n');
	}
	/* De várias partidas, basta o nome da última. */
	printf(gravacao.gravadas == 1 ? frase("Partida gravada em ", "Game saved in ")
		: frase("%d partidas gravadas, a última em ", "%d games saved, the last in "),
		gravacao.gravadas);
	citar(stdout, gravacao.ultimo);
	putchar('\n');
}

/*
** Finalidade: prepara a partida, joga e devolve o terminal.
** Parâmetros: argc, argv - a linha de comando
** Resultado:  EXIT_SUCCESS, a não ser que um erro ou um sinal encerre o programa.
*/
int main(int argc, char **argv)
{
	static Partida partida; /* a partida em curso; é grande demais para a pilha */
	enum Abertura abertura; /* se foi possível abrir a tela */

	tela_usar_utf8();
	/* Com um buffer, os dois bytes de um acento chegam juntos ao console. */
	setvbuf(stdout, NULL, _IOFBF, BUFSIZ);
	setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
	partida.vidas = 1;
	partida.semente = (uint64_t)(tela_agora() * 1e6) % 1000000000;
	partida.ritmo = FLP_PACMAN_STEPS_PER_SECOND;
	partida.dificuldade = FLP_DIFFICULTY_NORMAL;
	EXIGIR(flp_pacman_config_new(&partida.regras));
	ler_opcoes(&partida, argc, argv);
	comecar(&partida);

	abertura = tela_abrir();
	/* Não há como jogar por um arquivo ou por um pipe. */
	if (abertura == TELA_SEM_TERMINAL)
	{
		falhar(frase("sem terminal", "no terminal"), frase(
			"o jogo precisa do teclado e da tela de um terminal",
			"the game needs a terminal for its input and its output"));
	}
	/* Nem num terminal que não move o cursor. */
	else if (abertura == TELA_DESCONHECIDA)
	{
		falhar("TERM", frase("terminal desconhecido, ou incapaz de mover o cursor",
			"this terminal is unknown, or cannot move its cursor"));
	}
	jogar(&partida);
	/* Se nenhum jogo foi gravado, vale o que está na tela, mesmo que não tenha começado. */
	gravacao.pendente = gravacao.gravadas == 0 ? partida.jogo : gravacao.pendente;
	conferir_gravacao(gravar(&gravacao));
	tela_fechar();

	printf("%s %" PRIu64 ", %s %" PRIu64 "\n", frase("Pontos", "Score"), partida.quadro.score,
		frase("semente", "seed"), partida.semente);
	relatar_gravacao();
	flp_controller_free(partida.controle);
	flp_pacman_free(partida.jogo);
	flp_pacman_config_free(partida.regras);
	return EXIT_SUCCESS;
}
