import java.util.Scanner;

/** Lê os comandos e escreve as respostas. Está pronta: o seu trabalho fica em Tabuleiro.java. */
public class Main {
    private static final int MAXIMO_DE_CASAS = 1000;

    private static Tabuleiro tabuleiro;
    private static int jogadores;
    private static boolean acabou;

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);

        while (entrada.hasNext()) {
            String comando = entrada.next();
            switch (comando) {
                case "tabuleiro":
                    lerTabuleiro(entrada.nextLine());
                    System.out.println(descrever());
                    break;
                case "jogar":
                    tabuleiro.jogar(Integer.parseInt(entrada.next()), entrada.next().startsWith("h"));
                    System.out.println(descrever());
                    break;
                case "vencedor":
                    System.out.println(tabuleiro.getVencedor());
                    break;
                default:
                    throw new IllegalArgumentException("comando desconhecido: " + comando);
            }
        }
    }

    /**
     * A linha tem: CASAS jogadas N pecas CASA CASA...
     * Se o parâmetro fosse um vetor de String, como o de main, o VPL não acharia o método main.
     */
    private static void lerTabuleiro(String linha) {
        String[] palavras = linha.trim().split("\\s+");
        jogadores = palavras.length - 4;
        tabuleiro = new Tabuleiro(jogadores, Integer.parseInt(palavras[2]));
        for (char letra : palavras[0].toCharArray()) {
            if (letra == '.') {
                tabuleiro.adicionarCasa(Tabuleiro.Status.LIVRE, 0);
            } else if (Character.isLowerCase(letra)) {
                tabuleiro.adicionarCasa(Tabuleiro.Status.MARCADA, letra - 'a' + 1);
            } else {
                tabuleiro.adicionarCasa(Tabuleiro.Status.PROPRIETARIA, letra - 'A' + 1);
            }
        }
        for (int jogador = 1; jogador <= jogadores; jogador++) {
            tabuleiro.colocarPeca(jogador, Integer.parseInt(palavras[3 + jogador]));
        }
        acabou = false;
    }

    /** Dá a volta no tabuleiro e descreve o jogo, ou então o primeiro defeito que achar no anel. */
    private static String descrever() {
        StringBuilder texto = new StringBuilder();
        Tabuleiro.Casa primeira = tabuleiro.getPrimeira();
        Tabuleiro.Casa casa = primeira;
        do {
            int numero = texto.length() + 1;
            if (casa == null) {
                return "defeito primeira " + numero;
            } else if (casa.getProximo() == null || numero == MAXIMO_DE_CASAS) {
                return "defeito proximo " + numero;
            } else if (casa.getProximo().getAnterior() != casa) {
                return "defeito anterior " + numero;
            } else if (casa.getNumero() != numero) {
                return "defeito numero " + numero;
            }
            int letra = (casa.getStatus() == Tabuleiro.Status.MARCADA ? 'a' : 'A') + casa.getJogador() - 1;
            texto.append(casa.getStatus() == Tabuleiro.Status.LIVRE ? '.' : (char) letra);
            casa = casa.getProximo();
        } while (casa != primeira);

        texto.append(" |");
        for (int jogador = 1; jogador <= jogadores; jogador++) {
            Tabuleiro.Casa peca = tabuleiro.getPeca(jogador);
            texto.append(' ').append(peca != null ? peca.getNumero() : 0);
        }
        acabou = acabou || tabuleiro.terminou();
        return texto + (acabou ? " | fim" : " | vez " + tabuleiro.getVez());
    }
}
