/** Uma lista circular duplamente ligada. Declare os atributos e complete os métodos. */
public class Lista {
    public static class No {
        public int getValor() {
            return 0;
        }

        /** O nó seguinte. Depois do último vem o primeiro. */
        public No getProximo() {
            return null;
        }

        /** O nó de trás. Antes do primeiro vem o último. */
        public No getAnterior() {
            return null;
        }
    }

    /** Insere o valor de modo que ele fique nessa posição, que vai de 1 ao tamanho mais 1. */
    public void inserir(int posicao, int valor) {
    }

    /** Tira o nó dessa posição, que vai de 1 ao tamanho. */
    public void remover(int posicao) {
    }

    /** Quantos nós a lista tem. */
    public int getTamanho() {
        return 0;
    }

    /** O nó da posição 1. */
    public No getPrimeiro() {
        return null;
    }
}
