import java.util.Locale;
import java.util.Scanner;

/** Lê os comandos e escreve as respostas. Está pronta: o seu trabalho fica em Jogador.java. */
public class Main {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in, "UTF-8");
        Jogador jogador = null;

        while (entrada.hasNext()) {
            String comando = entrada.next();
            switch (comando) {
                case "jogador":
                    double deposito = Double.parseDouble(entrada.next());
                    jogador = new Jogador(entrada.nextLine().trim(), deposito);
                    escreverPlacar(jogador);
                    break;
                case "vitoria":
                    jogador.informarVitoria(Double.parseDouble(entrada.next()));
                    escreverPlacar(jogador);
                    break;
                case "derrota":
                    jogador.informarDerrota(Double.parseDouble(entrada.next()));
                    escreverPlacar(jogador);
                    break;
                case "empate":
                    jogador.informarEmpate();
                    escreverPlacar(jogador);
                    break;
                case "nome":
                    String nome = jogador.getNome();
                    System.out.println(nome == null || nome.isEmpty() ? "(vazio)" : nome);
                    break;
                case "resultado":
                    System.out.println(comDuasCasas(jogador.getResultado()));
                    break;
                case "aproveitamento":
                    System.out.println(comDuasCasas(jogador.getAproveitamento()));
                    break;
                default:
                    throw new IllegalArgumentException("comando desconhecido: " + comando);
            }
        }
    }

    private static void escreverPlacar(Jogador jogador) {
        System.out.println(comDuasCasas(jogador.getSaldo()) + " " + jogador.getVitorias() + " "
                + jogador.getDerrotas() + " " + jogador.getEmpates());
    }

    private static String comDuasCasas(double valor) {
        return String.format(Locale.ROOT, "%.2f", valor);
    }
}
