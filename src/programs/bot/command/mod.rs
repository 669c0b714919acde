//! The text of `--bot-command`. It may hold a secret, so only a name and a digest of it are stored.

mod code;
mod data;
mod shell;

use std::path::Path;

use self::shell::Call;
use super::digest::Digest;
use crate::programs::process::{self, Launch};

/// A shorter value of a variable is taken for an option, as in `DEBUG=1`.
const SHORTEST_SECRET: usize = 8;
/// A flag with one of these in its name takes a secret, unless the value is as short as in `--key L`.
const SECRET_FLAGS: [&str; 6] = ["auth", "key", "passw", "secret", "senha", "token"];
const SHORTEST_PASSWORD: usize = 4;

pub struct BotCommand {
    text: String,
    calls: Vec<Call>,
}

impl BotCommand {
    pub fn new(text: &str) -> Self {
        Self { text: text.to_owned(), calls: shell::calls_in(text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn launch(&self) -> Launch {
        process::shell(&self.text)
    }

    /// The name of its program or script, without the folder.
    pub fn default_name(&self) -> String {
        // Whatever builds a bot comes before it, as in `./build.sh && ./bot`.
        let own_code = self.calls.iter().rev().find_map(Call::own_code);
        let tool = self.calls.iter().find(|call| !call.is_builtin()).map(|call| &*call.program);
        let file_name = own_code.or(tool).and_then(|word| Path::new(word).file_name());
        file_name.map_or("bot".into(), |name| name.to_string_lossy().into_owned())
    }

    /// A digest of its text, and of the files that it runs as they are now.
    pub fn digest(&self) -> String {
        let mut digest = Digest::default();
        digest.add(&self.text);
        for file in code::files_of(&self.text, &self.calls) {
            // The bot cannot read such a file either.
            if digest.add_file(&file).is_ok() {
                digest.add(file.file_name().unwrap_or_default().as_encoded_bytes());
            }
        }
        digest.finish()
    }

    /// The values that it gives to variables, and to flags such as `--token`. Some shells repeat a
    /// command that crashes, and some programs repeat an argument that they refuse.
    pub fn secrets(&self) -> Vec<String> {
        let mut secrets = Vec::new();
        for call in &self.calls {
            let values = call.values_of_variables.iter();
            secrets.extend(values.filter(|value| value.len() >= SHORTEST_SECRET).cloned());
            secrets.extend(values_of_secret_flags(&call.arguments).map(String::from));
        }
        secrets
    }
}

fn values_of_secret_flags(arguments: &[String]) -> impl Iterator<Item = &str> {
    arguments.iter().enumerate().filter_map(|(index, argument)| {
        let (flag, value) = match argument.split_once('=') {
            Some(pair) => pair,
            None => (argument.as_str(), arguments.get(index + 1)?.as_str()),
        };
        let flag = flag.to_lowercase();
        let is_secret =
            flag.starts_with('-') && SECRET_FLAGS.iter().any(|word| flag.contains(word));
        (is_secret && value.len() >= SHORTEST_PASSWORD).then_some(value)
    })
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    #[test]
    fn a_bot_is_named_after_its_program_or_script() {
        for (command, name) in [
            ("python3 examples/bots/nearest_fruit.py", "nearest_fruit.py"),
            ("API_KEY=sk/abc.py ./bot --key sk/def.py", "bot"),
            ("env KEY='a b' venv/bin/python3.12 -u 'my bots/ana.py' 2>>ana.log", "ana.py"),
            ("ulimit -v 1000000; exec ./wanderer weights.txt > >(tee log)", "wanderer"),
            ("./build.sh && cd out && timeout 60 ./fast | grep --line-buffered .", "fast"),
            ("java -Dkey=secret -cp out:lib bots.Seeker secret", "bots.Seeker"),
            ("java -jar ana.jar", "ana.jar"),
            ("python3 -m bots.ana --key secret", "bots.ana"),
            ("python3 -c 'from key import secret # a.py'", "python3"),
            ("sh -c 'KEY=secret node ana.js'", "ana.js"),
            ("installed-bot --key secret", "installed-bot"),
            ("while read view; do echo L; done", "bot"),
        ] {
            assert_eq!(BotCommand::new(command).default_name(), name, "{command}");
        }
    }
}
