/**
 * O jogo de tabuleiro. Declare os atributos e complete os métodos.
 * Os jogadores e as casas são numerados a partir de 1.
 */
public class Tabuleiro {
    public enum Status { LIVRE, MARCADA, PROPRIETARIA }

    public static class Casa {
        public int getNumero() {
            return 0;
        }

        public Status getStatus() {
            return Status.LIVRE;
        }

        /** Quem marcou a casa, ou quem é o dono dela. */
        public int getJogador() {
            return 0;
        }

        /** A vizinha no sentido horário. */
        public Casa getProximo() {
            return null;
        }

        /** A vizinha no sentido anti-horário. */
        public Casa getAnterior() {
            return null;
        }
    }

    /** Um tabuleiro ainda sem casas. A vez é do jogador 1. */
    public Tabuleiro(int jogadores, int jogadas) {
    }

    /** Põe uma casa depois da última. Se ela é livre, jogador é 0. */
    public void adicionarCasa(Status status, int jogador) {
    }

    /** Põe a peça do jogador na casa com esse número, sem mudar a casa. */
    public void colocarPeca(int jogador, int numero) {
    }

    /** Move a peça de quem tem a vez, aplica as regras e passa a vez. */
    public void jogar(int dado, boolean horario) {
    }

    /** A casa de número 1. */
    public Casa getPrimeira() {
        return null;
    }

    /** A casa em que está a peça do jogador. */
    public Casa getPeca(int jogador) {
        return null;
    }

    /** Quem move na próxima chamada de jogar. Quem perdeu a vez já foi pulado. */
    public int getVez() {
        return 0;
    }

    public boolean terminou() {
        return false;
    }

    /** Quem venceria se o jogo acabasse agora, ou 0 se nada desempata. */
    public int getVencedor() {
        return 0;
    }
}
