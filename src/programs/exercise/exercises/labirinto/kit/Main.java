import java.util.Random;
import java.util.Scanner;

/** Lê os comandos e escreve as respostas. Está pronta: o seu trabalho fica em Labirinto.java. */
public class Main {
    public static void main(String[] args) {
        Scanner entrada = new Scanner(System.in);

        while (entrada.hasNext() && entrada.next().equals("labirinto")) {
            Random sorteio = new Random(Long.parseLong(entrada.next()));
            StringBuilder texto = new StringBuilder();
            for (char[] linha : Labirinto.gerar(sorteio)) {
                texto.append(linha).append('\n');
            }
            // Uma posição que ficar sem preencher aparece como '?'.
            System.out.println(texto.toString().replace('\0', '?'));
        }
    }
}
