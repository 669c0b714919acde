//! The table of each game's settings, and the fronts that read it.

mod common;

use fliperama::pacman::{self, ConfigError, Difficulty};
use fliperama::record::{Recordable, Recorder};
use fliperama::settings::{Configurable, Kind, Setting, Settings};
use fliperama::words::{Explain, Lang};
use fliperama::{Jogo, board_game};

use common::programs::{command_for, run};
use common::{Scratch, project};

const MAZE: &str = "%P..o.G%";

/// A value that is not the default.
fn sample(kind: Kind) -> String {
    match kind {
        Kind::Number { least, .. } => (least + 2).to_string(),
        Kind::Seed => u64::MAX.to_string(),
        Kind::Switch => "1".into(),
        Kind::Difficulty => "Difícil".into(),
        Kind::Name => "João".into(),
        Kind::Money => "10,50".into(),
        Kind::Maze => MAZE.into(),
        Kind::Cards => "8P QP, Três de Copas".into(),
        Kind::Dice => "3,4,1".into(),
        other => panic!("{other:?} needs a sample"),
    }
}

fn config<C: Configurable>(values: &[(&str, &str)]) -> Result<C, String> {
    let mut settings = Settings::new();
    for &(name, value) in values {
        settings.set(name, value).map_err(|error| error.to_string())?;
    }
    settings.to_config().map_err(|error| error.to_string())
}

/// Each flag of the program must give the game that the setting's name gives, and be recorded.
fn is_a_flag_and_is_recorded<G>(program: &str, flags: &[&str], answers: &str)
where
    G: Recordable<Config: Configurable + PartialEq>,
{
    for setting in G::Config::SETTINGS {
        let value = sample(setting.kind());
        let expected: G::Config = config(&[(setting.name(), &value)]).unwrap();
        assert_ne!(expected, G::Config::default(), "{}", setting.name());

        let scratch = Scratch::new();
        let record = scratch.file("game.json", "");
        let mut command = command_for(program);
        command.args(flags).arg("--record").arg(&record).arg(format!("--{}", setting.flag()));
        match setting.kind() {
            Kind::Switch => {}
            Kind::Maze => _ = command.arg(scratch.file("maze.txt", MAZE)),
            _ => _ = command.arg(&value),
        }
        let answers = match setting.name() {
            "nome" => answers.replace("Jogador\n", ""),
            "deposito" => answers.replace("200\n", ""),
            "squares" | "players" | "rounds" => answers.replacen('\n', "", 1),
            _ => answers.into(),
        };
        run(&mut command, &answers).success();
        let recorded = Recorder::<G>::from_json(std::fs::read(record).unwrap()).unwrap();
        assert_eq!(recorded.game().config(), &expected, "{}", setting.name());
    }
}

#[test]
fn every_setting_is_a_flag_and_is_recorded() {
    is_a_flag_and_is_recorded::<pacman::Game>("pacman-sim", &["--seed", "1", "--moves", "."], "");
    is_a_flag_and_is_recorded::<Jogo>("vinte-um", &["--seed", "1"], "Jogador\n200\n1\n");
    is_a_flag_and_is_recorded::<board_game::Game>("board-game", &["--seed", "1"], "\n\n\nh\n");
}

#[test]
fn every_setting_has_its_setter_in_c_and_its_place_in_the_manual() {
    fn check<C: Configurable>(prefix: &str) {
        let header = std::fs::read_to_string(project("include/fliperama.h")).unwrap();
        let manual = std::fs::read_to_string(project("docs/settings.md")).unwrap();
        for setting in C::SETTINGS {
            let in_c = match setting.name() {
                "width" | "height" => "size",
                "uma_carta" => "distribuicao",
                name => name,
            };
            assert!(header.contains(&format!("flp_{prefix}_config_set_{in_c}(")), "{in_c}");
            assert!(manual.contains(&format!("`{}`", setting.name())), "{}", setting.name());
        }
    }
    check::<pacman::Config>("pacman");
    check::<fliperama::vinte_um::Config>("jogo");
    check::<board_game::Config>("board");
}

#[test]
fn the_order_of_the_settings_does_not_matter() {
    let expected = pacman::Config::default().with_difficulty(Difficulty::Hard).with_monsters(1);
    let given = config(&[("monsters", "1"), ("difficulty", "hard")]);
    assert_eq!(given, Ok(expected.unwrap()));
}

#[test]
fn a_setting_that_a_maze_would_undo_is_refused() {
    for name in ["monsters", "width", "height", "maze-seed"] {
        let refusal = config::<pacman::Config>(&[(name, "20"), ("maze", MAZE)]).unwrap_err();
        assert_eq!(refusal, format!("{name} cannot be given with maze"));
    }
    let on_maze = pacman::Config::default().with_maze(MAZE.parse().unwrap());
    assert_eq!(on_maze.with_monsters(6), Err(ConfigError::MonstersWithMaze));
}

#[test]
fn a_refusal_names_the_setting_and_quotes_the_value_as_typed() {
    let mut settings = Settings::<pacman::Config>::new();
    let error = settings.set("--harmless-duration", "abc\u{1b}").unwrap_err();
    assert_eq!(
        error.explain(Lang::Pt),
        r#"--harmless-duration deve ser um número inteiro de 1 a 255, e não "abc\u{1b}""#
    );
    for value in ["0", "256", "-1"] {
        let error = settings.set("harmless_duration", value).unwrap_err().to_string();
        assert!(error.ends_with(&format!("from 1 to 255, not {value}")), "{error}");
    }
    assert!(Setting::<pacman::Config>::find("independent_draws").is_none());
    assert_eq!(settings.to_config(), Ok(Default::default()));
}
