/** As contas de uma partida. Complete os três métodos; a classe Carta já está pronta. */
public class VinteUm {
    /** O total da mão. Cada ás vale 1 ou 11, conforme o que for melhor para ela. */
    public static int pontos(Carta[] mao) {
        return 0;
    }

    /** Se a mão soma 21 com cartas de paus ou de espadas. */
    public static boolean ehBlackJack(Carta[] mao) {
        return false;
    }

    /** Quanto o saldo do jogador muda, em reais. É negativo se ele perde, e 0 se empata. */
    public static double ganho(double aposta, Carta[] jogador, Carta[] oponente) {
        return 0;
    }

    public static class Carta {
        private final char naipe;
        private final int numero;

        public Carta(char naipe, int numero) {
            this.naipe = naipe;
            this.numero = numero;
        }

        /** 'P', 'O', 'C' ou 'E'. */
        public char getNaipe() {
            return naipe;
        }

        /** De 1 (ás) a 13 (rei). */
        public int getNumero() {
            return numero;
        }
    }
}
