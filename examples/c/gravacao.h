/*
** GRAVAÇÃO: guarda as partidas de pacman.c em arquivos, sem nunca estragar o que já estava lá.
**
** A primeira partida vai para o arquivo pedido, se ele não existe, está vazio ou é uma gravação.
** Um jogo que já estava lá, e as partidas seguintes, vão para nomes livres ao lado dele:
** jogo-2.json, jogo-3.json e assim por diante.
** As funções que podem falhar retornam 0 ou um código de errno.
**
** Nome: ______________________________   Matrícula: ______________
*/

#ifndef GRAVACAO_H
#define GRAVACAO_H

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fliperama.h>

#ifdef _WIN32
#define WIN32_LEAN_AND_MEAN
#include <windows.h>
#define SEPARADORES "/\\:"
#define fsync _commit
#define realpath(caminho, nulo) _fullpath(nulo, caminho, 0)
#define rename(de, para) (MoveFileExA(de, para, MOVEFILE_REPLACE_EXISTING) ? 0 : (errno = EACCES))
#else
#define SEPARADORES "/"
#define O_BINARY 0
#endif

#define TAMANHO_DO_CAMINHO 4096

/* O que o programa tem a gravar, e o que já gravou. */
typedef struct
{
	const char *caminho; /* o arquivo pedido, ou NULL se nada deve ser gravado */
	const flp_pacman *pendente; /* o jogo que ainda não foi gravado, ou NULL */
	int gravadas; /* quantas partidas já foram gravadas */
	char ultimo[TAMANHO_DO_CAMINHO]; /* o arquivo da última delas */
	char antigo[TAMANHO_DO_CAMINHO]; /* para onde foi o jogo que estava no arquivo pedido, ou "" */
} Gravacao;

/*
** Finalidade: acha o nome de um arquivo, depois das pastas.
** Parâmetros: caminho - as pastas e o nome
** Resultado:  o ponto do caminho em que o nome começa.
*/
static const char *nome_do_arquivo(const char *caminho)
{
	const char *separador = strpbrk(caminho, SEPARADORES); /* o fim da primeira pasta */

	return separador == NULL ? caminho : nome_do_arquivo(separador + 1); /* até a última */
}

/*
** Finalidade: cria um arquivo novo. Se o nome está em uso, põe nele o primeiro número livre.
** Parâmetros: caminho - o nome desejado
**             criado - recebe o nome usado; tem TAMANHO_DO_CAMINHO bytes
**             texto - o que escrever no arquivo
** Resultado:  0, ou o erro; nesse caso, nenhum arquivo fica para trás.
*/
static int criar_arquivo(const char *caminho, char *criado, const char *texto)
{
	const char *nome = nome_do_arquivo(caminho), *ponto = strrchr(nome, '.'); /* o da extensão */
	/* O número vai antes da extensão, se há uma. */
	int raiz = (int)(ponto != NULL && ponto != nome ? (size_t)(ponto - caminho) : strlen(caminho));
	int descritor = -1, erro = EEXIST; /* o arquivo aberto, e o resultado */
	FILE *arquivo; /* o mesmo arquivo, para fputs */

	/* Com O_EXCL, dois programas ao mesmo tempo nunca ficam com o mesmo nome. */
	for (int numero = 1; erro == EEXIST; numero++)
	{
		char sufixo[16]; /* o número, como vai no nome */

		snprintf(sufixo, sizeof sufixo, "-%d", numero);
		/* Um nome cortado seria o de outro arquivo. A primeira tentativa não leva número. */
		if (snprintf(criado, TAMANHO_DO_CAMINHO, "%.*s%s%s", raiz, caminho, numero > 1 ? sufixo : "",
			caminho + raiz) >= TAMANHO_DO_CAMINHO)
		{
			return ENAMETOOLONG;
		}
		descritor = open(criado, O_WRONLY | O_CREAT | O_EXCL | O_BINARY, 0666);
		erro = descritor < 0 ? errno : 0; /* zero é o sucesso */
	}
	/* A pasta pode não existir, ou não aceitar arquivos. */
	if (erro != 0)
	{
		return erro;
	}
	arquivo = fdopen(descritor, "wb");
	/* Um disco cheio pode só se revelar no fim. */
	if (arquivo == NULL || fputs(texto, arquivo) < 0 || fflush(arquivo) || fsync(descritor))
	{
		erro = errno;
	}
	/* O Windows não apaga um arquivo aberto. */
	if ((arquivo != NULL ? fclose(arquivo) : close(descritor)) != 0 && erro == 0)
	{
		erro = errno;
	}
	/* Meia gravação não serve para nada. */
	if (erro != 0)
	{
		remove(criado);
	}
	return erro;
}

/*
** Finalidade: troca o conteúdo de um arquivo de uma só vez, por meio de um rascunho ao lado dele.
** Parâmetros: caminho - o arquivo, que já existe; pode ser um link para ele
**             texto - o novo conteúdo, ou NULL para só ver se o rascunho pode ser criado
** Resultado:  0, ou o erro; nesse caso, o arquivo fica como estava.
*/
static int substituir_arquivo(const char *caminho, const char *texto)
{
	char *alvo = realpath(caminho, NULL); /* o arquivo por trás dos links */
	char modelo[TAMANHO_DO_CAMINHO], rascunho[TAMANHO_DO_CAMINHO]; /* o nome pedido e o obtido */
	struct stat antigo; /* as permissões do arquivo */
	int erro; /* o resultado */

	/* O arquivo pode ter acabado de sumir. */
	if (alvo == NULL)
	{
		return errno;
	}
	snprintf(modelo, sizeof modelo, "%.*s.pacman.tmp", (int)(nome_do_arquivo(alvo) - alvo), alvo);
	erro = criar_arquivo(modelo, rascunho, texto != NULL ? texto : ""); /* no teste, fica vazio */
	/* O rascunho herda as permissões e toma o lugar do arquivo. Senão, é apagado. */
	if (erro == 0 && (texto == NULL || stat(alvo, &antigo) || chmod(rascunho, antigo.st_mode & 0777)
		|| rename(rascunho, alvo)))
	{
		erro = texto != NULL ? errno : 0; /* o teste deu certo */
		remove(rascunho);
	}
	free(alvo);
	return erro;
}

/*
** Finalidade: vê se um arquivo pode ser substituído por uma gravação.
** Parâmetros: caminho - o arquivo
**             vazio - recebe se ele existe e está vazio
**             copia - se não é NULL, o jogo que há nele é copiado, e ela recebe o nome da cópia
** Resultado:  0 se ele está vazio ou é uma gravação; ENOENT se não existe; EEXIST se é outra coisa.
*/
static int examinar_arquivo(const char *caminho, bool *vazio, char *copia)
{
	struct stat dados; /* o tipo, o tamanho e as permissões */
	bool e_gravacao = false; /* o que a biblioteca achou do conteúdo */
	char *bytes; /* o conteúdo */
	FILE *arquivo; /* o arquivo aberto */
	int erro = 0; /* o resultado */

	*vazio = false;
	/* O mais comum é que ele não exista. */
	if (stat(caminho, &dados) != 0)
	{
		return errno;
	}
	/* Pastas, pipes e dispositivos nem são abertos. */
	if (!S_ISREG(dados.st_mode) || dados.st_size > FLP_RECORD_MAX_BYTES)
	{
		return EEXIST;
	}
	*vazio = dados.st_size == 0;
	bytes = calloc((size_t)dados.st_size + 1, 1);
	arquivo = bytes != NULL ? fopen(caminho, "rb") : NULL; /* sem memória, nem adianta abrir */
	/* O que não se deixa ler pode ser qualquer coisa. */
	if (arquivo == NULL)
	{
		erro = errno;
	}
	/* A biblioteca reconhece a gravação de qualquer jogo. */
	else
	{
		size_t lidos = fread(bytes, 1, (size_t)dados.st_size, arquivo); /* quantos bytes vieram */

		flp_record_is_record(bytes, lidos, &e_gravacao);
		fclose(arquivo);
		/* Um arquivo só de leitura foi protegido de propósito. */
		erro = !*vazio && !e_gravacao ? EEXIST : dados.st_mode & S_IWUSR ? 0 : EACCES;
	}
	/* Ninguém consegue jogar de novo o mesmo jogo. Só o que não teve jogadas pode se perder. */
	if (erro == 0 && copia != NULL && e_gravacao && strstr(bytes, "\"actions\": []") == NULL)
	{
		erro = criar_arquivo(caminho, copia, bytes);
		copia[erro == 0 ? strlen(copia) : 0] = '\0'; /* se falhou, não há cópia */
	}
	free(bytes);
	return erro;
}

/*
** Finalidade: vê, antes de o jogo começar, se será possível gravar. Nenhum arquivo muda.
** Parâmetros: caminho - o arquivo pedido
** Resultado:  0, ou o erro.
*/
static int testar_gravacao(const char *caminho)
{
	char criado[TAMANHO_DO_CAMINHO]; /* o arquivo do teste */
	bool vazio; /* não interessa aqui */
	int erro = examinar_arquivo(caminho, &vazio, NULL); /* o resultado */

	/* Um arquivo que existe vai precisar de um rascunho. */
	if (erro != ENOENT)
	{
		return erro != 0 ? erro : substituir_arquivo(caminho, NULL); /* se ele serve, testa */
	}
	erro = criar_arquivo(caminho, criado, "");
	return erro == 0 && remove(criado) != 0 ? errno : erro; /* o teste não deixa rastro */
}

/*
** Finalidade: grava o jogo pendente. Um jogo em que ninguém se moveu só é gravado se é o
**             primeiro e não substitui nada.
** Parâmetros: gravacao - o que há a gravar
** Resultado:  0, ou o erro.
*/
static int gravar(Gravacao *gravacao)
{
	const flp_pacman *jogo = gravacao->pendente; /* um nome mais curto */
	uint64_t passos = 0; /* quantos passos o jogo teve */
	size_t tamanho = 0; /* os bytes da gravação */
	char *texto; /* a gravação, em JSON */
	bool vazio = false; /* se o arquivo pedido está vazio */
	int estado, erro = ENOMEM; /* o que há no arquivo pedido, e o resultado */

	gravacao->pendente = NULL;
	/* Pode não haver o que gravar, ou onde. */
	if (jogo == NULL || gravacao->caminho == NULL)
	{
		return 0;
	}
	flp_pacman_steps(jogo, &passos);
	/* Outro programa pode ter mexido no arquivo durante o jogo. */
	estado = gravacao->gravadas > 0 ? EEXIST : examinar_arquivo(gravacao->caminho, &vazio,
		passos > 0 ? gravacao->antigo : NULL); /* sem jogadas, nada será substituído */
	/* Abrir e fechar o jogo não pode custar a gravação anterior. */
	if (passos == 0 && estado != ENOENT && !vazio)
	{
		return 0;
	}
	/* A primeira chamada só mede o texto. */
	texto = flp_pacman_save(jogo, NULL, 0, &tamanho) == FLP_OK ? malloc(tamanho) : NULL;
	/* A segunda o escreve. */
	if (texto != NULL && flp_pacman_save(jogo, texto, tamanho, NULL) == FLP_OK)
	{
		snprintf(gravacao->ultimo, sizeof gravacao->ultimo, "%s", gravacao->caminho);
		/* O que não pode ser substituído fica como está, e o jogo vai para um nome livre. */
		erro = estado == 0 ? substituir_arquivo(gravacao->caminho, texto)
			: criar_arquivo(gravacao->caminho, gravacao->ultimo, texto);
	}
	free(texto);
	gravacao->gravadas += erro == 0;
	return erro;
}

#endif
