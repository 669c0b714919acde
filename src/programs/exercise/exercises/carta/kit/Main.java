import java.util.Scanner;

/** Lê os comandos e escreve as respostas. Está pronta: o seu trabalho fica em Carta.java. */
public class Main {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);

        while (entrada.hasNext()) {
            String comando = entrada.next();
            Carta carta = new Carta(entrada.next().charAt(0), Integer.parseInt(entrada.next()));
            switch (comando) {
                case "carta":
                    System.out.println(carta.getNaipe() + " " + carta.getNumero());
                    break;
                case "nome":
                    escrever(carta.getNome());
                    break;
                case "extenso":
                    escrever(carta.getNomePorExtenso());
                    break;
                default:
                    throw new IllegalArgumentException("comando desconhecido: " + comando);
            }
        }
    }

    private static void escrever(String nome) {
        System.out.println(nome == null || nome.isEmpty() ? "(vazio)" : nome);
    }
}
