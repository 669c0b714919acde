import java.util.Scanner;
import java.util.function.UnaryOperator;

/** Lê os comandos e escreve as respostas. Está pronta: o seu trabalho fica em Lista.java. */
public class Main {
    private static final int MAXIMO_DE_PASSOS = 1000;

    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);
        Lista lista = new Lista();

        while (entrada.hasNext()) {
            String comando = entrada.next();
            switch (comando) {
                case "nova":
                    lista = new Lista();
                    break;
                case "inserir":
                    lista.inserir(Integer.parseInt(entrada.next()), Integer.parseInt(entrada.next()));
                    break;
                case "remover":
                    lista.remover(Integer.parseInt(entrada.next()));
                    break;
                default:
                    throw new IllegalArgumentException("comando desconhecido: " + comando);
            }

            if (lista.getTamanho() == 0) {
                System.out.println("vazia");
            } else {
                String ida = andar(lista, Lista.No::getProximo);
                System.out.println(ida + " | " + andar(lista, Lista.No::getAnterior));
            }
        }
    }

    /** Dá um passo para cada elemento, e por isso termina mesmo que as ligações estejam erradas. */
    private static String andar(Lista lista, UnaryOperator<Lista.No> vizinho) {
        StringBuilder valores = new StringBuilder();
        Lista.No no = lista.getPrimeiro();
        for (int passos = 0; no != null; passos++) {
            valores.append(no.getValor());
            if (passos >= lista.getTamanho() || passos == MAXIMO_DE_PASSOS) {
                return valores.toString();
            }
            valores.append(' ');
            no = vizinho.apply(no);
        }
        return valores + "nulo";
    }
}
