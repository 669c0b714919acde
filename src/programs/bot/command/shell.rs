//! Enough of the shell's grammar to see which programs and files a command names.
//!
//! `shlex` would not do: it takes `2>log` and `a;b` for ordinary words.

use std::iter::Peekable;
use std::str::Chars;
use std::{env, mem};

/// Words that may come before a program, and are not one.
const KEYWORDS: &str = "! { } do elif else env exec export if set then time until while";
/// Programs that are not a bot, and whose arguments are no code.
const BUILTINS: &str = ": [ break case cd continue done echo esac exit false fi for printf read tee \
                        test trap true ulimit umask unset wait";
/// Programs that run the code that their arguments or their folder hold.
const RUNNERS: &str = ". bash bun cargo dash deno dotnet go gradle java julia lua make mvn nice node \
                       nohup npm npx perl php poetry py pypy python Rscript ruby sh source stdbuf \
                       taskset timeout uv valgrind wine zsh";
const SOURCE_EXTENSIONS: &str = "awk bash bat c cc cjs class cmd cpp cs cxx dll go h hpp hs jar java \
                                 jl js kt lua mjs php pl ps1 py pyx r rb rs sh so ts wasm";

/// One program with its arguments.
#[derive(Default)]
pub struct Call {
    pub values_of_variables: Vec<String>,
    /// It is empty if the call only sets variables.
    pub program: String,
    pub arguments: Vec<String>,
    /// The files after `<`.
    pub inputs: Vec<String>,
    /// The files after `>` or `tee`.
    pub logs: Vec<String>,
}

enum Token {
    Word(String),
    Input,
    Output,
    EndOfCall,
}

pub fn is_source(file_name: &str) -> bool {
    let extension = file_name.rsplit_once('.').map(|(_, extension)| extension.to_lowercase());
    extension.is_some_and(|extension| is_among(SOURCE_EXTENSIONS, &extension))
}

pub fn calls_in(command: &str) -> Vec<Call> {
    let mut calls = Vec::new();
    let mut call = Call::default();
    let mut previous = Token::EndOfCall;
    for token in tokens_in(command).into_iter().chain([Token::EndOfCall]) {
        match (&previous, &token) {
            (Token::Input, Token::Word(word)) => call.inputs.push(word.clone()),
            (Token::Output, Token::Word(word)) => call.logs.push(word.clone()),
            (_, Token::Word(word)) => call.add(word.clone()),
            (_, Token::EndOfCall) => {
                let inner_calls = call.inner_command().map(calls_in).unwrap_or_default();
                calls.push(mem::take(&mut call));
                calls.extend(inner_calls);
            }
            (_, Token::Input | Token::Output) => {}
        }
        previous = token;
    }
    calls
}

impl Call {
    fn add(&mut self, word: String) {
        if self.program == "tee" {
            self.logs.push(word);
        } else if !self.program.is_empty() {
            self.arguments.push(word);
        } else if let Some((_, value)) = word.split_once('=') {
            self.values_of_variables.push(value.to_owned());
        } else if !is_among(KEYWORDS, &word) && !word.starts_with('-') {
            self.program = word;
        }
    }

    pub fn is_builtin(&self) -> bool {
        self.program.is_empty() || is_among(BUILTINS, &self.program)
    }

    pub fn is_runner(&self) -> bool {
        is_runner(&self.program)
    }

    /// The user's own program or script, if the call names one. For Java or `python3 -m`, that may be
    /// the name of a class or a module.
    pub fn own_code(&self) -> Option<&str> {
        if !self.is_runner() {
            return Some(&*self.program)
                .filter(|program| program.contains(std::path::is_separator));
        }
        let mut previous = "";
        for argument in &self.arguments {
            let is_code = match previous {
                "-c" | "-e" => return None,
                "-m" => true,
                "-cp" | "-classpath" | "--class-path" => false,
                _ if argument.starts_with('-') || argument.contains('=') => false,
                _ if bare_name(&self.program) == "java" => true,
                _ => is_source(argument) || argument.starts_with("./") && !is_runner(argument),
            };
            if is_code {
                return Some(argument);
            }
            previous = argument;
        }
        None
    }

    /// The command in `sh -c COMMAND`.
    fn inner_command(&self) -> Option<&str> {
        let is_shell = is_among("bash dash sh zsh", bare_name(&self.program));
        match &self.arguments[..] {
            [option, command, ..] if is_shell && option == "-c" => Some(command),
            _ => None,
        }
    }
}

fn is_runner(program: &str) -> bool {
    program == "." || is_among(RUNNERS, bare_name(program))
}

/// A program's name without its folder and its version: `python` for `/usr/bin/python3.12`.
fn bare_name(program: &str) -> &str {
    let name = program.rsplit(std::path::is_separator).next().unwrap_or_default();
    name.trim_end_matches(".exe").trim_end_matches(|c: char| c.is_ascii_digit() || c == '.')
}

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|known| known == word)
}

fn tokens_in(command: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    let mut rest = command.chars().peekable();
    while let Some(&next) = rest.peek() {
        if !ends_a_word(next) {
            let word = read_word(&mut rest);
            let is_descriptor =
                word.parse::<u8>().is_ok() && matches!(rest.peek(), Some('<' | '>'));
            if !is_descriptor {
                tokens.push(Token::Word(word));
            }
            continue;
        }
        rest.next();
        match next {
            '<' => tokens.push(Token::Input),
            '>' => {
                rest.next_if(|c| matches!(c, '&' | '|'));
                tokens.push(Token::Output);
            }
            ' ' | '\t' => {}
            _ => tokens.push(Token::EndOfCall),
        }
    }
    tokens
}

fn ends_a_word(character: char) -> bool {
    " \t\r\n;&|()`<>".contains(character)
}

/// A word without its quotes, and with `~` and its variables filled in.
fn read_word(rest: &mut Peekable<Chars>) -> String {
    let mut word = String::new();
    let mut open_quote = None;
    while let Some(next) = rest.next_if(|&next| open_quote.is_some() || !ends_a_word(next)) {
        match (next, open_quote) {
            (_, Some(quote)) if next == quote => open_quote = None,
            ('"', None) => open_quote = Some(next),
            // Windows' `cmd` has none of what follows.
            _ if cfg!(windows) => word.push(next),
            ('\'', None) => open_quote = Some(next),
            ('\\', None | Some('"')) => word.extend(rest.next()),
            ('$', None | Some('"')) => word += &read_variable(rest),
            ('~', None) if word.is_empty() => word += &env::var("HOME").unwrap_or_default(),
            _ => word.push(next),
        }
    }
    word
}

fn read_variable(rest: &mut Peekable<Chars>) -> String {
    let has_braces = rest.next_if_eq(&'{').is_some();
    let next_letter = || rest.next_if(|&next| next.is_ascii_alphanumeric() || next == '_');
    let name: String = std::iter::from_fn(next_letter).collect();
    rest.next_if(|&next| has_braces && next == '}');
    env::var(name).unwrap_or_default()
}
