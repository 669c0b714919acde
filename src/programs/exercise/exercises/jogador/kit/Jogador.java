/** O dinheiro e o placar de um jogador. Declare os atributos e complete os métodos. */
public class Jogador {
    /** O saldo começa igual ao depósito. Os valores são em reais. */
    public Jogador(String nome, double deposito) {
    }

    /** O saldo aumenta em ganho. */
    public void informarVitoria(double ganho) {
    }

    /** O saldo diminui em perda, que é um valor positivo. */
    public void informarDerrota(double perda) {
    }

    public void informarEmpate() {
    }

    public String getNome() {
        return "";
    }

    public double getSaldo() {
        return 0;
    }

    public int getVitorias() {
        return 0;
    }

    public int getDerrotas() {
        return 0;
    }

    public int getEmpates() {
        return 0;
    }

    /** Quanto o saldo está acima do depósito. É negativo se está abaixo. */
    public double getResultado() {
        return 0;
    }

    /** De 0 a 100: quantos por cento das partidas sem empate foram vitórias. */
    public double getAproveitamento() {
        return 0;
    }
}
