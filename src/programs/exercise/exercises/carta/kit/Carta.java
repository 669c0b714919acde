/** Uma carta do baralho, que não muda depois de criada. Declare os atributos e complete os métodos. */
public class Carta {
    /** Se o naipe ou o número não existe, a carta é o 2 de copas. */
    public Carta(char naipe, int numero) {
    }

    /** A letra do naipe: 'P', 'O', 'C' ou 'E'. */
    public char getNaipe() {
        return '?';
    }

    /** De 1 a 13. */
    public int getNumero() {
        return 0;
    }

    /** O nome curto, como "7E" ou "KP". */
    public String getNome() {
        return "";
    }

    /** Algo como "Sete de Espadas" ou "Rei de Paus". */
    public String getNomePorExtenso() {
        return "";
    }
}
