import java.util.Random;

/** O gerador de labirintos. Complete o método. */
public class Labirinto {
    public static final int LARGURA = 40;
    public static final int ALTURA = 40;

    public static final char PAREDE = '#';
    public static final char VAZIO = ' ';
    public static final char FRUTA = '.';
    public static final char FRUTA_ESPECIAL = 'o';
    public static final char PACMAN = '@';
    public static final char MONSTRO = 'M';

    /** As linhas de um labirinto, com um dos símbolos acima em cada posição. Sorteie só com sorteio. */
    public static char[][] gerar(Random sorteio) {
        return new char[ALTURA][LARGURA];
    }
}
