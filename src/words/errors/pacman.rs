//! What Pac-Man refuses.

use super::{Explain, Lang};
use crate::pacman::{
    BatchError, BufferTooSmall, Config, ConfigError, FinishStepError, GameOver,
    ParseDifficultyError, SetupError,
};

portuguese! {
    ParseDifficultyError: |_| "a dificuldade deve ser facil, normal ou dificil";
    GameOver: |_| "o jogo já acabou";
    BufferTooSmall: |it| format!("o buffer deve ter pelo menos {} bytes", it.needed());
    ConfigError: |it| config(*it);
    SetupError: |it| setup(it);
    FinishStepError: |it| finish_step(*it);
    BatchError: |it| batch(it);
}

fn config(error: ConfigError) -> String {
    use ConfigError::*;
    match error {
        Size(error) => error.explain(Lang::Pt),
        Monsters(count) => {
            format!("{count} monstros são demais: o máximo é {}", Config::MAX_MONSTERS)
        }
        MonsterSpeed(speed) => {
            format!("a velocidade dos monstros vai de 1 a 100 por cento, e não {speed}")
        }
        Points(points) => format!("{points} pontos são demais: o máximo é {}", Config::MAX_POINTS),
        Lives(lives) => format!("as vidas vão de 1 a {}, e não {lives}", Config::MAX_LIVES),
        MonstersWithMaze => "não se escolhem os monstros de um labirinto que já tem os seus".into(),
        Duration(steps) => format!("uma duração vai de 1 a 255 passos, e não {steps}"),
        DurationBelowTimer(steps) => {
            format!("a duração deve ser de pelo menos {steps} passos, que a posição ainda tem")
        }
    }
}

fn setup(error: &SetupError) -> String {
    use SetupError::*;
    match error {
        PacmanOffFloor(at) => format!("o Pac-Man foi posto em {at}, que não é uma casa de chão"),
        PacmanWalledIn(at) => {
            format!("o Pac-Man foi posto em {at}, de onde não se chega às frutas")
        }
        MonsterOffFloor { monster, position } => {
            format!("o monstro {monster} foi posto em {position}, que não é uma casa de chão")
        }
        NoSuchFruit(at) => format!("resta uma fruta em {at}, onde o labirinto não tem nenhuma"),
        OutOfRange { field, monster, value, range } => {
            let owner = monster.map(|index| format!(" do monstro {index}")).unwrap_or_default();
            format!("{field}{owner} vai de {} a {}, e não {value}", range.start(), range.end())
        }
        TooManyMonsters(count) => format!("{count} monstros são demais: o máximo é {}", u16::MAX),
        MidStepAfterEnd => "um jogo sem vidas não pode estar no meio de um passo".into(),
        Size(error) => format!("este labirinto exige repeats_maze: {}", error.explain(Lang::Pt)),
    }
}

fn finish_step(error: FinishStepError) -> String {
    use FinishStepError::*;
    match error {
        NotMidStep => "nenhum passo está esperando pelos monstros".into(),
        MoveCount { given, needed } => {
            format!("cada monstro precisa de um movimento: são {needed}, e não {given}")
        }
        IllegalMove { monster, direction } => {
            format!("o monstro {monster} não pode ir na direção {}", direction.letter())
        }
    }
}

fn batch(error: &BatchError) -> String {
    use BatchError::*;
    match error {
        NoGames => "um lote precisa de pelo menos um jogo".into(),
        TooManyGames(count) => format!("não há memória suficiente para {count} jogos"),
        KeyCount { given, needed } => {
            format!("cada jogo precisa de uma tecla: são {needed}, e não {given}")
        }
        NoSuchGame(index) => format!("o lote não tem o jogo {index}"),
        ZeroLimit => "um limite deve ser de pelo menos 1".into(),
        ThreadCount(count) => format!("o número de threads vai de 1 a 256, e não {count}"),
        ThreadsNotBuilt => "mais de uma thread exige a biblioteca com a opção `rayon`".into(),
        ThreadsDidNotStart => "o sistema se recusou a iniciar as threads".into(),
        NoLevels => "o conjunto de níveis está vazio".into(),
        NoSuchLevel(level) => format!("a lista de labirintos não tem o nível {level}"),
        CannotGenerate => {
            "um nível não pode ser uma semente, pois não se geram labirintos tão pequenos".into()
        }
        MazeSize { given: (width, height), needed } => {
            format!("todo labirinto deve ser {}x{}, e não {width}x{height}", needed.0, needed.1)
        }
        TooManyMonsters { given, most } => {
            format!("{given} monstros são demais: o estado tem lugar para {most}")
        }
    }
}
