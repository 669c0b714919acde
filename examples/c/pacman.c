/*
** PAC-MAN em modo texto
**
** Equipe (preencha):
**    Nome: ______________________________   Matrícula: ______________
**    Nome: ______________________________   Matrícula: ______________
**    Nome: ______________________________   Matrícula: ______________
**
** As regras e o sorteio dos labirintos ficam na biblioteca fliperama; este programa lê o
** teclado, marca o ritmo e desenha. Para compilar e jogar: make pacman
**
** A indentação é feita só com tabulações, de largura 3.   vim: set ts=3 sw=3 noet:
*/

#define _POSIX_C_SOURCE 200809L
#define _DARWIN_C_SOURCE /* sem isto, o macOS esconde SIGWINCH */

#include <curses.h>
#include <errno.h>
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/select.h>
#include <time.h>
#include <unistd.h>

#include <fliperama.h>

#define TECLA_ESC 27
#define ESPERA_DO_ESC 75 /* ms: dá tempo a uma seta lenta, sem que se note a demora */
#define SEGUNDO INT64_C(1000000000) /* em nanossegundos */
#define RITMO_MAXIMO 1000 /* passos por segundo */
#define COLUNAS_MINIMAS 56
#define LINHAS_MINIMAS 12
#define LINHAS_DO_PAINEL 3 /* o placar em cima; o aviso e as teclas embaixo */
#define USO "uso: pacman [--seed N] [--difficulty easy|normal|hard] [--maze ARQUIVO]\n" \
	"            [--pace PASSOS_POR_SEGUNDO] [--lang pt|en]\n" \
	"As setas movem, ENTER pausa e continua, ESC sai.\n"

/* Os pares de cores do ncurses. */
enum Cor
{
	COR_PAREDE = 1,
	COR_FRUTA,
	COR_PACMAN,
	COR_INVENCIVEL,
	COR_MONSTRO,
	COR_INOFENSIVO
};

/* O momento em que a partida está. */
enum Estado
{
	PRONTO,
	JOGANDO,
	EM_PAUSA,
	FIM_DE_JOGO
};

/* Tudo o que o programa sabe sobre a partida. */
typedef struct
{
	flp_pacman_config *regras; /* a dificuldade e, se houver, o labirinto fixo */
	flp_pacman *jogo; /* a simulação */
	uint64_t semente; /* o número que determina todos os sorteios */
	enum Estado estado; /* se a simulação anda e, se não, por quê */
	flp_direction curvas[2]; /* as setas à espera dos dois próximos passos */
	int64_t periodo; /* a duração de um passo, em nanossegundos */
	int64_t proximo_passo; /* o instante do próximo passo */
} Partida;

/* O trecho do labirinto que cabe na tela, ao longo de um eixo. */
typedef struct
{
	int primeira; /* a primeira casa visível */
	int visiveis; /* quantas casas são visíveis */
	int origem; /* onde a primeira casa fica na tela, contando em casas */
} Trecho;

static volatile sig_atomic_t sinal_de_fim = 0; /* o sinal que pediu o fim do programa */
static volatile sig_atomic_t foi_retomado = 0; /* se o programa acaba de voltar de um Ctrl-Z */
static bool em_ingles = false; /* se a tela fala inglês */

/*
** Finalidade: encerra o programa por causa de um erro, devolvendo antes o terminal.
** Parâmetros: assunto - o que deu errado
**             causa - por quê
** Resultado:  não retorna.
*/
static void falhar(const char *assunto, const char *causa)
{
	/* Só há terminal a devolver se o ncurses já começou. */
	if (stdscr != NULL)
	{
		endwin();
	}
	fprintf(stderr, "pacman: %s: %s\n", assunto, causa);
	exit(EXIT_FAILURE);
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
** Finalidade: escolhe a frase no idioma da tela. As frases não têm acentos, para que sirvam
**             em qualquer terminal.
** Parâmetros: portugues, ingles - a mesma frase nos dois idiomas
** Resultado:  uma das duas.
*/
static const char *frase(const char *portugues, const char *ingles)
{
	return em_ingles ? ingles : portugues; /* o português é o padrão */
}

/*
** Finalidade: lê um relógio que nunca anda para trás.
** Parâmetros: nenhum.
** Resultado:  o instante atual, em nanossegundos.
*/
static int64_t agora(void)
{
	struct timespec instante; /* a leitura do relógio */

	clock_gettime(CLOCK_MONOTONIC, &instante);
	return instante.tv_sec * SEGUNDO + instante.tv_nsec;
}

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
		snprintf(causa, sizeof causa, "use um número de %" PRIu64 " a %" PRIu64, minimo, maximo);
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
		falhar("--difficulty", "use easy, normal ou hard");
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
	flp_maze *labirinto = NULL; /* o labirinto lido */
	size_t tamanho; /* quantos bytes foram lidos */

	/* O arquivo pode não existir. */
	if (arquivo == NULL)
	{
		falhar(caminho, strerror(errno));
	}
	tamanho = fread(texto, 1, sizeof texto, arquivo);
	/* Uma pasta, por exemplo, abre mas não se deixa ler. */
	if (ferror(arquivo))
	{
		falhar(caminho, strerror(errno));
	}
	fclose(arquivo);
	conferir(flp_maze_parse(texto, tamanho, &labirinto), caminho);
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
		EXIGIR(flp_pacman_config_set_difficulty(partida->regras, ler_dificuldade(valor)));
	}
	/* Um labirinto fixo toma o lugar dos sorteados. */
	else if (strcmp(opcao, "--maze") == 0)
	{
		ler_labirinto(partida->regras, valor);
	}
	/* O ritmo é dado em passos por segundo. */
	else if (strcmp(opcao, "--pace") == 0)
	{
		partida->periodo = SEGUNDO / (int64_t)ler_numero(opcao, valor, 1, RITMO_MAXIMO);
	}
	/* Há dois idiomas. */
	else if (strcmp(opcao, "--lang") == 0 && (strcmp(valor, "pt") == 0 || strcmp(valor, "en") == 0))
	{
		em_ingles = strcmp(valor, "en") == 0;
	}
	/* Qualquer outra coisa é um engano. */
	else
	{
		falhar(opcao, "opção ou valor desconhecido; veja --help");
	}
}

/*
** Finalidade: lê a linha de comando, nas formas "--opcao valor" e "--opcao=valor".
** Parâmetros: partida - a partida a configurar
**             argc, argv - os argumentos de main
** Resultado:  nenhum; --help ou um erro encerram o programa.
*/
static void ler_opcoes(Partida *partida, int argc, char **argv)
{
	int i; /* o argumento em análise */

	/* Cada volta consome uma opção e o seu valor. */
	for (i = 1; i < argc; i++)
	{
		char *igual = strchr(argv[i], '='); /* o separador, se o valor vem junto */

		/* A ajuda é a única opção sem valor. */
		if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "-h") == 0)
		{
			fputs(USO, stdout);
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
			falhar(argv[i], "opção desconhecida ou sem valor; veja --help");
		}
	}
}

/*
** Finalidade: anota a chegada de um sinal, para que o laço principal o trate.
** Parâmetros: sinal - o número do sinal
** Resultado:  nenhum.
*/
static void anotar_sinal(int sinal)
{
	/* SIGCONT avisa que o programa voltou; os outros pedem o fim. */
	if (sinal == SIGCONT)
	{
		foi_retomado = 1;
	}
	/* O fim fica para depois de devolver o terminal. */
	else
	{
		sinal_de_fim = sinal;
	}
}

/*
** Finalidade: instala os tratadores e bloqueia os sinais. Eles só chegam durante a espera, e
**             assim nenhum se perde entre o teste e o sono.
** Parâmetros: livres - recebe a máscara de sinais original
** Resultado:  nenhum.
*/
static void preparar_sinais(sigset_t *livres)
{
	const int sinais[] = { SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGCONT }; /* os tratados aqui */
	struct sigaction acao; /* o tratamento dado a eles */
	sigset_t bloqueados; /* eles e mais os dois de que o ncurses cuida */
	size_t i; /* o índice em sinais */

	memset(&acao, 0, sizeof acao);
	acao.sa_handler = anotar_sinal;
	sigemptyset(&bloqueados);
	sigaddset(&bloqueados, SIGTSTP);
	sigaddset(&bloqueados, SIGWINCH);
	/* Todos recebem o mesmo tratador. */
	for (i = 0; i < sizeof sinais / sizeof sinais[0]; i++)
	{
		sigaction(sinais[i], &acao, NULL);
		sigaddset(&bloqueados, sinais[i]);
	}
	sigprocmask(SIG_BLOCK, &bloqueados, livres);
}

/*
** Finalidade: toma conta da tela e do teclado.
** Parâmetros: nenhum.
** Resultado:  nenhum; sem um terminal adequado, encerra o programa.
*/
static void abrir_tela(void)
{
	const char *sem_cor = getenv("NO_COLOR"); /* o pedido do usuário para não usar cores */

	/* Não há como jogar por um arquivo ou por um pipe. */
	if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO))
	{
		falhar("sem terminal", "a entrada e a saída precisam ser um terminal");
	}
	/* O terminal precisa ser conhecido e saber mover o cursor. */
	if (newterm(NULL, stdout, stdin) == NULL || tigetstr("cup") == NULL)
	{
		falhar("TERM", "este terminal é desconhecido ou não move o cursor");
	}
	cbreak();
	noecho();
	curs_set(0);
	nodelay(stdscr, TRUE);
	keypad(stdscr, TRUE);
	set_escdelay(ESPERA_DO_ESC);
	/* Alguns terminais mandam as setas nesta forma, diga o que disser a sua descrição. */
	define_key("\033[A", KEY_UP);
	define_key("\033[B", KEY_DOWN);
	define_key("\033[C", KEY_RIGHT);
	define_key("\033[D", KEY_LEFT);

	/* Sem cores, as letras e o vídeo inverso bastam para distinguir tudo. */
	if (has_colors() && (sem_cor == NULL || sem_cor[0] == '\0'))
	{
		start_color();
		init_pair(COR_PAREDE, COLOR_BLUE, COLOR_BLUE);
		init_pair(COR_FRUTA, COLOR_WHITE, COLOR_BLACK);
		init_pair(COR_PACMAN, COLOR_YELLOW, COLOR_BLACK);
		init_pair(COR_INVENCIVEL, COLOR_GREEN, COLOR_BLACK);
		init_pair(COR_MONSTRO, COLOR_RED, COLOR_BLACK);
		init_pair(COR_INOFENSIVO, COLOR_CYAN, COLOR_BLACK);
	}
}

/*
** Finalidade: diz se a janela comporta o jogo.
** Parâmetros: nenhum.
** Resultado:  verdadeiro se comporta.
*/
static bool janela_serve(void)
{
	return COLS >= COLUNAS_MINIMAS && LINES >= LINHAS_MINIMAS;
}

/*
** Finalidade: escolhe o caractere, a cor e o destaque de uma casa.
** Parâmetros: casa - o que há nela
** Resultado:  o caractere com os seus atributos.
*/
static chtype simbolo(flp_tile casa)
{
	/* Cada coisa tem a sua cor, e também a sua letra ou o seu destaque. */
	switch (casa)
	{
		case FLP_TILE_WALL:
			return '#' | COLOR_PAIR(COR_PAREDE);
		case FLP_TILE_FRUIT:
			return '.' | COLOR_PAIR(COR_FRUTA);
		case FLP_TILE_SPECIAL_FRUIT:
			return 'o' | COLOR_PAIR(COR_FRUTA) | A_BOLD;
		case FLP_TILE_PACMAN:
			return '@' | COLOR_PAIR(COR_PACMAN) | A_BOLD;
		case FLP_TILE_INVINCIBLE_PACMAN:
			return '@' | COLOR_PAIR(COR_INVENCIVEL) | A_BOLD | A_REVERSE;
		case FLP_TILE_MONSTER:
			return 'M' | COLOR_PAIR(COR_MONSTRO) | A_BOLD | A_REVERSE;
		case FLP_TILE_HARMLESS_MONSTER:
			return 'w' | COLOR_PAIR(COR_INOFENSIVO) | A_BOLD;
		default:
			return ' ';
	}
}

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
** Finalidade: desenha uma casa. Fora da vista, uma fruta vira uma seta na borda, e um monstro
**             aparece na borda sem cobrir nada do labirinto.
** Parâmetros: casa - o que há nela
**             linha, coluna - o seu lugar na tela
**             largura - quantos caracteres ela ocupa
**             seta - para que lado ela está fora da vista, ou 0
** Resultado:  nenhum.
*/
static void desenhar_casa(flp_tile casa, int linha, int coluna, int largura, char seta)
{
	/* Uma parede visível preenche a casa inteira. */
	if (casa == FLP_TILE_WALL && seta == 0)
	{
		mvhline(linha, coluna, simbolo(casa), largura);
	}
	/* Uma fruta distante é só apontada. */
	else if ((casa == FLP_TILE_FRUIT || casa == FLP_TILE_SPECIAL_FRUIT) && seta != 0)
	{
		mvaddch(linha, coluna, (chtype)seta | COLOR_PAIR(COR_FRUTA));
	}
	/* O resto aparece como é. */
	else if (casa != FLP_TILE_WALL)
	{
		mvaddch(linha, coluna, simbolo(casa));
	}
}

/*
** Finalidade: desenha o labirinto, com casas quadradas quando há espaço.
** Parâmetros: jogo - a simulação
** Resultado:  nenhum.
*/
static void desenhar_labirinto(const flp_pacman *jogo)
{
	static flp_tile casas[FLP_MAZE_MAX_SIDE * FLP_MAZE_MAX_SIDE]; /* o tabuleiro, linha a linha */
	const flp_tile camadas[] = /* a ordem do desenho: o mais importante fica por cima */
	{
		FLP_TILE_WALL, FLP_TILE_FRUIT, FLP_TILE_SPECIAL_FRUIT, FLP_TILE_HARMLESS_MONSTER,
		FLP_TILE_MONSTER, FLP_TILE_PACMAN, FLP_TILE_INVINCIBLE_PACMAN
	};
	size_t largura, altura; /* o tamanho do labirinto */
	size_t camada, i; /* os índices em camadas e em casas */
	flp_position pacman; /* o centro da vista */
	Trecho colunas, linhas; /* o que cabe na tela */
	int escala; /* quantos caracteres uma casa ocupa na horizontal */

	EXIGIR(flp_pacman_size(jogo, &largura, &altura));
	EXIGIR(flp_pacman_board(jogo, casas, sizeof casas, NULL));
	EXIGIR(flp_pacman_position(jogo, &pacman));
	escala = 2 * (int)largura <= COLS ? 2 : 1; /* dois caracteres formam um quadrado */
	colunas = enquadrar(pacman.x, (int)largura, COLS / escala);
	linhas = enquadrar(pacman.y, (int)altura, LINES - LINHAS_DO_PAINEL);

	/* Uma camada de cada vez. */
	for (camada = 0; camada < sizeof camadas; camada++)
	{
		/* Procura no tabuleiro inteiro as casas desta camada. */
		for (i = 0; i < largura * altura; i++)
		{
			/* As das outras camadas têm a sua vez. */
			if (casas[i] == camadas[camada])
			{
				char seta = 0; /* o lado em que a casa está fora da vista */
				int x = projetar(colunas, (int)(i % largura), "<>", &seta); /* a coluna na tela */
				int y = projetar(linhas, (int)(i / largura), "^v", &seta); /* a linha na tela */

				desenhar_casa(casas[i], 1 + y, x * escala, escala, seta);
			}
		}
	}
}

/*
** Finalidade: escreve uma linha centralizada.
** Parâmetros: linha - a linha da tela
**             atributos - a cor e o destaque
**             texto - o que escrever
** Resultado:  nenhum.
*/
static void centralizar(int linha, attr_t atributos, const char *texto)
{
	int sobra = COLS - (int)strlen(texto); /* as colunas que o texto não usa */

	attrset((int)atributos);
	mvaddnstr(linha, sobra > 0 ? sobra / 2 : 0, texto, COLS); /* sem sobra, começa na margem */
	attrset(A_NORMAL);
}

/*
** Finalidade: escreve o aviso do momento: por que o jogo está parado, ou quanto resta da
**             invencibilidade.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void desenhar_aviso(const Partida *partida)
{
	const char *avisos[] = /* um para cada Estado */
	{
		frase(" Aperte uma seta para jogar ", " Press an arrow to play "),
		NULL,
		frase(" PAUSA - ENTER continua ", " PAUSED - ENTER resumes "),
		frase(" FIM DE JOGO - ENTER joga de novo ", " GAME OVER - ENTER plays again ")
	};
	char texto[64]; /* o aviso da invencibilidade */
	uint32_t restam; /* os passos de invencibilidade que restam */

	EXIGIR(flp_pacman_invincible_steps(partida->jogo, &restam));
	/* Um jogo parado diz como continuar. */
	if (partida->estado != JOGANDO)
	{
		centralizar(LINES - 2, A_REVERSE, avisos[partida->estado]);
	}
	/* A invencibilidade ainda vai longe. */
	else if (restam > FLP_PACMAN_WARNING_STEPS)
	{
		snprintf(texto, sizeof texto, "%s %2" PRIu32, frase("PROTEGIDO", "INVINCIBLE"), restam);
		centralizar(LINES - 2, COLOR_PAIR(COR_INVENCIVEL) | A_BOLD, texto);
	}
	/* A invencibilidade está por um fio. */
	else if (restam > 0)
	{
		snprintf(texto, sizeof texto, " %s %2" PRIu32 " ", frase("ACABANDO!", "ENDING!"), restam);
		centralizar(LINES - 2, A_REVERSE | A_BOLD, texto);
	}
}

/*
** Finalidade: desenha a tela inteira. O ncurses só envia o que mudou, e por isso nada pisca.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void desenhar(const Partida *partida)
{
	char texto[160]; /* uma linha do painel */
	uint64_t pontos; /* a pontuação */
	uint32_t fase; /* a fase atual */
	size_t frutas; /* as frutas que faltam */

	erase();
	/* Numa janela pequena demais só cabe a explicação. */
	if (!janela_serve())
	{
		mvprintw(0, 0, "%s %dx%d.", frase("Janela pequena demais. Em pausa: aumente-a para",
			"Window too small. Paused: enlarge it to"), COLUNAS_MINIMAS, LINHAS_MINIMAS);
		refresh();
		return;
	}
	EXIGIR(flp_pacman_score(partida->jogo, &pontos));
	EXIGIR(flp_pacman_phase(partida->jogo, &fase));
	EXIGIR(flp_pacman_fruit_left(partida->jogo, &frutas));
	snprintf(texto, sizeof texto, "%s %-5" PRIu64 "  %s %-2" PRIu32 "  %s %-3zu",
		frase("Pontos", "Score"), pontos, frase("Fase", "Phase"), fase,
		frase("Frutas", "Fruit"), frutas);
	centralizar(0, A_BOLD, texto);
	snprintf(texto, sizeof texto, "%s %" PRIu64,
		frase("Setas movem  ENTER pausa  ESC sai  Semente",
		"Arrows move  ENTER pauses  ESC quits  Seed"), partida->semente);
	centralizar(LINES - 1, A_NORMAL, texto);
	desenhar_aviso(partida);
	desenhar_labirinto(partida->jogo);
	refresh();
}

/*
** Finalidade: para o jogo no início de uma fase, à espera de uma seta.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void aguardar_seta(Partida *partida)
{
	partida->estado = PRONTO;
	partida->curvas[0] = FLP_DIRECTION_NONE;
	partida->curvas[1] = FLP_DIRECTION_NONE;
}

/*
** Finalidade: começa um jogo com a semente da partida, no lugar do anterior.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void comecar(Partida *partida)
{
	flp_pacman_free(partida->jogo);
	EXIGIR(flp_pacman_new(partida->regras, partida->semente, &partida->jogo));
	aguardar_seta(partida);
}

/*
** Finalidade: guarda uma seta. Duas setas no mesmo passo valem em dois passos seguidos.
** Parâmetros: partida - a partida em curso
**             direcao - a direção pedida
** Resultado:  nenhum.
*/
static void virar(Partida *partida, flp_direction direcao)
{
	/* Em pausa, ou depois do fim, as setas não fazem nada. */
	if (partida->estado == EM_PAUSA || partida->estado == FIM_DE_JOGO)
	{
		return;
	}
	partida->estado = JOGANDO;
	/* A primeira seta, ou a sua repetição, vale para o próximo passo. */
	if (partida->curvas[0] == FLP_DIRECTION_NONE || partida->curvas[0] == direcao)
	{
		partida->curvas[0] = direcao;
		partida->curvas[1] = FLP_DIRECTION_NONE;
	}
	/* Uma seta diferente fica para o passo seguinte. */
	else
	{
		partida->curvas[1] = direcao;
	}
}

/*
** Finalidade: trata o ENTER, que pausa, continua ou joga de novo.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void confirmar(Partida *partida)
{
	flp_direction rumo, desejo; /* os dois são nulos antes da primeira seta da fase */

	EXIGIR(flp_pacman_heading(partida->jogo, &rumo));
	EXIGIR(flp_pacman_wanted(partida->jogo, &desejo));
	/* O efeito depende do momento. */
	switch (partida->estado)
	{
		case FIM_DE_JOGO:
			partida->semente++;
			comecar(partida);
			break;
		case EM_PAUSA:
			/* Uma pausa antes da primeira seta volta à espera por ela. */
			partida->estado = rumo || desejo ? JOGANDO : PRONTO;
			break;
		default:
			partida->estado = EM_PAUSA;
			break;
	}
}

/*
** Finalidade: trata uma tecla.
** Parâmetros: partida - a partida em curso
**             tecla - o código dado por getch
** Resultado:  falso se o jogador quer sair.
*/
static bool tratar_tecla(Partida *partida, int tecla)
{
	/* Um ESC seguido de '[' ou de 'O' não é o ESC, mas uma tecla que o ncurses desconhece. */
	if (tecla == TECLA_ESC)
	{
		tecla = getch();
		return tecla == '[' || tecla == 'O';
	}
	/* Sem ver o jogo, o jogador só pode sair. */
	switch (janela_serve() ? tecla : ERR)
	{
		case KEY_UP:
			virar(partida, FLP_DIRECTION_UP);
			break;
		case KEY_DOWN:
			virar(partida, FLP_DIRECTION_DOWN);
			break;
		case KEY_LEFT:
			virar(partida, FLP_DIRECTION_LEFT);
			break;
		case KEY_RIGHT:
			virar(partida, FLP_DIRECTION_RIGHT);
			break;
		case '\n':
		case KEY_ENTER:
			confirmar(partida);
			break;
		default:
			break;
	}
	return true;
}

/*
** Finalidade: dá um passo na simulação e marca a hora do próximo.
** Parâmetros: partida - a partida em curso
** Resultado:  nenhum.
*/
static void dar_passo(Partida *partida)
{
	uint32_t eventos; /* o que aconteceu no passo */

	/* Depois de uma pausa o compasso recomeça, em vez de correr atrás do tempo perdido. */
	if (agora() - partida->proximo_passo > partida->periodo / 2)
	{
		partida->proximo_passo = agora();
	}
	partida->proximo_passo += partida->periodo;

	EXIGIR(flp_pacman_step(partida->jogo, partida->curvas[0], &eventos));
	partida->curvas[0] = partida->curvas[1];
	partida->curvas[1] = FLP_DIRECTION_NONE;
	/* Há uma só vida. */
	if (eventos & FLP_EVENT_CAUGHT)
	{
		partida->estado = FIM_DE_JOGO;
	}
	/* O jogador merece olhar o novo labirinto antes de correr nele. */
	else if (eventos & FLP_EVENT_NEW_PHASE)
	{
		aguardar_seta(partida);
	}
}

/*
** Finalidade: dorme, sem gastar processador, até chegar uma tecla, um sinal ou o próximo passo.
** Parâmetros: partida - a partida em curso
**             livres - a máscara que deixa os sinais chegarem
** Resultado:  falso se o terminal deixou de existir.
*/
static bool esperar(const Partida *partida, const sigset_t *livres)
{
	int64_t falta = partida->proximo_passo - agora(); /* o tempo até o próximo passo */
	struct timespec prazo = { 0, 0 }; /* o mesmo tempo, como pselect o quer */
	fd_set teclado; /* a entrada a vigiar */

	/* Um passo atrasado não espera nada. */
	if (falta > 0)
	{
		prazo.tv_sec = (time_t)(falta / SEGUNDO);
		prazo.tv_nsec = (long)(falta % SEGUNDO);
	}
	FD_ZERO(&teclado);
	FD_SET(STDIN_FILENO, &teclado);
	pselect(STDIN_FILENO + 1, &teclado, NULL, NULL,
		partida->estado == JOGANDO ? &prazo : NULL, livres); /* um jogo parado não tem prazo */
	return isatty(STDIN_FILENO);
}

/*
** Finalidade: conduz o jogo até o jogador sair.
** Parâmetros: partida - a partida em curso
**             livres - a máscara que deixa os sinais chegarem
** Resultado:  nenhum.
*/
static void jogar(Partida *partida, const sigset_t *livres)
{
	bool continua = true; /* se o jogador ainda quer jogar */

	desenhar(partida);
	/* Cada volta trata uma tecla ou uma espera, e então dá o passo se for a hora. */
	while (continua && sinal_de_fim == 0)
	{
		enum Estado antes = partida->estado; /* para saber se a tela mudou */
		int tecla = getch(); /* a tecla que chegou, ou ERR */
		bool mudou = tecla == KEY_RESIZE; /* se é preciso desenhar */

		/* Só se dorme quando não há tecla à espera. */
		continua = tecla == ERR ? esperar(partida, livres) : tratar_tecla(partida, tecla);
		/* Quem não estava vendo o jogo o encontra em pausa. */
		if (partida->estado == JOGANDO && (foi_retomado || !janela_serve()))
		{
			partida->estado = EM_PAUSA;
		}
		foi_retomado = 0;
		/* É o relógio que manda nos passos: segurar uma tecla não os apressa. */
		if (continua && partida->estado == JOGANDO && agora() >= partida->proximo_passo)
		{
			dar_passo(partida);
			mudou = true;
		}
		/* Uma tela igual não é desenhada de novo. */
		if (mudou || partida->estado != antes)
		{
			desenhar(partida);
		}
	}
}

/*
** Finalidade: prepara a partida, joga e devolve o terminal.
** Parâmetros: argc, argv - a linha de comando
** Resultado:  EXIT_SUCCESS, a não ser que um erro ou um sinal encerre o programa.
*/
int main(int argc, char **argv)
{
	Partida partida; /* a partida em curso */
	sigset_t livres; /* a máscara de sinais original */
	uint64_t pontos; /* a pontuação final */

	memset(&partida, 0, sizeof partida);
	partida.semente = (uint64_t)(agora() % SEGUNDO);
	partida.periodo = SEGUNDO / FLP_PACMAN_STEPS_PER_SECOND;
	EXIGIR(flp_pacman_config_new(&partida.regras));
	ler_opcoes(&partida, argc, argv);
	comecar(&partida);

	preparar_sinais(&livres);
	abrir_tela();
	jogar(&partida, &livres);
	endwin();

	EXIGIR(flp_pacman_score(partida.jogo, &pontos));
	printf("%s %" PRIu64 ", %s %" PRIu64 "\n", frase("Pontos", "Score"), pontos,
		frase("semente", "seed"), partida.semente);
	fflush(stdout);
	flp_pacman_free(partida.jogo);
	flp_pacman_config_free(partida.regras);
	/* Com o terminal devolvido, o sinal pode ter o seu efeito de sempre. */
	if (sinal_de_fim != 0)
	{
		signal(sinal_de_fim, SIG_DFL);
		raise(sinal_de_fim);
		sigprocmask(SIG_SETMASK, &livres, NULL);
	}
	return EXIT_SUCCESS;
}
