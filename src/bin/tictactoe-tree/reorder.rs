//! Lets a board that starts with a dash, such as `--X/-O-/---`, be a positional argument. Clap's
//! `allow_hyphen_values` would also consume the options that follow it.

use std::ffi::OsString;

use clap::Command;

use crate::values::parse_cell;

/// Moves the positional `arguments` after the options and a `--`, if one of them starts with a dash.
pub fn reorder_arguments(command: &Command, arguments: Vec<OsString>) -> Vec<OsString> {
    let [program, subcommand_name, remaining @ ..] = arguments.as_slice() else {
        return arguments;
    };
    let Some(subcommand) = command.find_subcommand(subcommand_name) else {
        return arguments;
    };
    let mut remaining = remaining.iter();
    let (mut options, mut positionals) = (vec![program, subcommand_name], Vec::new());
    while let Some(argument) = remaining.next() {
        let text = argument.to_string_lossy();
        if text == "--" {
            positionals.extend(remaining.by_ref());
        } else if is_option(&text) {
            options.push(argument);
            if takes_value(subcommand, &text) {
                options.extend(remaining.next());
            }
        } else {
            positionals.push(argument);
        }
    }
    if !positionals
        .iter()
        .any(|argument| argument.as_encoded_bytes().starts_with(b"-"))
    {
        return arguments;
    }
    let separator = OsString::from("--");
    [options, vec![&separator], positionals]
        .into_iter()
        .flatten()
        .cloned()
        .collect()
}

/// Whether the argument after `option` is its value.
fn takes_value(subcommand: &Command, option: &str) -> bool {
    let Some(name) = option.strip_prefix("--") else {
        return false;
    };
    subcommand
        .get_arguments()
        .any(|argument| argument.get_long() == Some(name) && argument.get_action().takes_values())
}

/// Whether `argument` is a dash and one letter, or one or two dashes and a word that does not consist
/// of cell symbols.
fn is_option(argument: &str) -> bool {
    let Some(name) = argument.strip_prefix("--").or(argument.strip_prefix('-')) else {
        return false;
    };
    let name = name.split_once('=').map_or(name, |(name, _)| name);
    let is_word_character =
        |&character: &char| character.is_alphanumeric() || "-_".contains(character);
    let mut word = name.chars().take_while(is_word_character);
    let is_short = argument.len() == 2 && name.contains(char::is_alphanumeric);
    let is_long = !name.contains(['/', '\n'])
        && word.any(|character| parse_cell(&character.to_string()).is_none());
    is_short || is_long || name == "?"
}
