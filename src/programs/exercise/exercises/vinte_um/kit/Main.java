import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Scanner;

/** Lê os comandos e escreve as respostas. Está pronta: o seu trabalho fica em VinteUm.java. */
public class Main {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);

        while (entrada.hasNext()) {
            String comando = entrada.next();
            switch (comando) {
                case "pontos":
                    System.out.println(VinteUm.pontos(lerMao(entrada.nextLine())));
                    break;
                case "blackjack":
                    System.out.println(VinteUm.ehBlackJack(lerMao(entrada.nextLine())) ? "sim" : "nao");
                    break;
                case "ganho":
                    double aposta = Double.parseDouble(entrada.next());
                    String[] maos = entrada.nextLine().split("contra");
                    double ganho = VinteUm.ganho(aposta, lerMao(maos[0]), lerMao(maos[1]));
                    System.out.println(String.format(Locale.ROOT, "%.2f", ganho));
                    break;
                default:
                    throw new IllegalArgumentException("comando desconhecido: " + comando);
            }
        }
    }

    private static VinteUm.Carta[] lerMao(String nomes) {
        List<VinteUm.Carta> cartas = new ArrayList<>();
        for (String nome : nomes.trim().split("\\s+")) {
            int numero = "A234567891JQK".indexOf(nome.charAt(0)) + 1;
            cartas.add(new VinteUm.Carta(nome.charAt(nome.length() - 1), numero));
        }
        return cartas.toArray(new VinteUm.Carta[0]);
    }
}
