//! The headings and the layout of the help. clap's are only in English, so these replace them.

use clap::builder::PossibleValue;
use clap::{Arg, ArgAction, Command};
use fliperama::words::Explain;

use crate::programs::cli::lang;

const COLUMNS: usize = 80;
/// Flags that every subcommand has, such as `--help`, are listed after its own.
const GLOBAL_FLAGS_OFFSET: usize = 1000;

/// Gives the command, and all of its subcommands, headings and flags in the language in use.
pub fn lay_out(command: Command) -> Command {
    let help = Arg::new("help").short('h').long("help").action(ArgAction::HelpShort);
    let version = Arg::new("version").short('V').long("version").action(ArgAction::Version);
    let command = command
        .disable_help_flag(true)
        .disable_version_flag(true)
        .disable_help_subcommand(true)
        .max_term_width(COLUMNS)
        .arg(help.global(true).help(lang().pick("Mostra a ajuda", "Print help")))
        .arg(version.global(true).help(lang().pick("Mostra a versão", "Print version")));
    lay_out_recursively("", command)
}

/// `parents` are the words that come before this command's name, each followed by a space.
fn lay_out_recursively(parents: &str, command: Command) -> Command {
    let path = format!("{parents}{} ", command.get_name());
    let description = command.get_long_about().or(command.get_about()).cloned();
    let usage_heading = lang().pick("Uso", "Usage");
    let usage = usage(&path, &command);
    let mut position = 0;
    command
        .before_help(description.unwrap_or_default())
        .override_usage(usage)
        .help_template(format!(
            "{{before-help}}{usage_heading}: {{usage}}\n\n{{all-args}}{{after-help}}"
        ))
        .subcommand_help_heading(lang().pick("Comandos", "Commands"))
        .display_name("fliperama")
        .mut_args(|argument| {
            position += 1;
            lay_out_argument(argument, position)
        })
        .mut_subcommands(|subcommand| lay_out_recursively(&path, subcommand))
}

fn usage(path: &str, command: &Command) -> String {
    let mut usage = format!("{path}{}", lang().pick("[OPÇÕES]", "[OPTIONS]"));
    for argument in command.get_positionals() {
        let name = &argument.get_value_names().expect("clap's derive names it")[0];
        if argument.is_required_set() {
            usage += &format!(" <{name}>");
        } else {
            usage += &format!(" [{name}]");
        }
        if matches!(argument.get_action(), ArgAction::Append) {
            usage += "...";
        }
    }
    if command.has_subcommands() {
        usage += lang().pick(" <COMANDO>", " <COMMAND>");
    }
    usage
}

/// `position` is its position among its command's own arguments.
fn lay_out_argument(mut argument: Arg, position: usize) -> Arg {
    let order = if argument.is_global_set() { GLOBAL_FLAGS_OFFSET + position } else { position };
    argument = argument.display_order(order);
    if argument.get_help_heading().is_none() {
        let heading = if argument.is_positional() {
            lang().pick("Argumentos", "Arguments")
        } else {
            lang().pick("Opções", "Options")
        };
        argument = argument.help_heading(heading);
    }
    let is_switch = argument.get_num_args().is_some_and(|count| !count.takes_values());
    if is_switch || !argument.get_action().takes_values() {
        return argument;
    }

    let mut help = argument.get_help().map(ToString::to_string).unwrap_or_default();
    let values: Vec<String> = argument.get_possible_values().iter().map(describe_value).collect();
    if !values.is_empty() {
        let values = values.join(", ");
        help += &message!(" [valores: {values}]", " [values: {values}]").explain(lang());
    }
    if let [default] = argument.get_default_values() {
        let default = default.display();
        help += &message!(" [padrão: {default}]", " [default: {default}]").explain(lang());
    }
    argument.help(help).hide_possible_values(true).hide_default_value(true)
}

fn describe_value(value: &PossibleValue) -> String {
    match value.get_help() {
        Some(help) => format!("{} ({help})", value.get_name()),
        None => value.get_name().to_owned(),
    }
}
