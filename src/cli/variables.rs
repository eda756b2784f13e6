//! Flags that are given as environment variables.

use std::{collections::BTreeSet, env, ffi::OsString};

use clap::{Arg, Command};

use crate::typed;

/// How the name of each of our variables begins.
const PREFIX: &str = "PICAFIJA_";
/// The variables that the library tidies for itself. Release 0.1.0 took their spaces and quotes as
/// part of a file's name or of a key, and what it made of them must still be found.
const TAKEN_AS_GIVEN: [&str; 3] = ["PICAFIJA_DATABASE", "PICAFIJA_FROM", "PICAFIJA_PLATFORM_KEY"];

/// Makes each variable that is set the default of its flag.
///
/// clap would take a variable exactly as it is. Here it is tidied, and an empty one is unset.
pub fn apply(command: Command) -> Command {
    command.mut_subcommands(apply).mut_args(|flag| {
        let value = variable_of(&flag).and_then(value_of);
        let flag = flag.env(None);
        match value {
            Some(value) => flag.required(false).default_value(value),
            None => flag,
        }
    })
}

/// A flag together with its variable, since either may be what the reader has set.
pub fn both_names(flag: &str) -> String {
    format!("--{flag} or {PREFIX}{}", flag.to_uppercase().replace('-', "_"))
}

/// The variables that are set and look like ours, but that nothing reads.
pub fn unknown(command: &Command) -> Vec<String> {
    let known = known(command);
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let mut names: Vec<_> = names.filter(|name| name.starts_with(PREFIX)).collect();
    names.retain(|name| !known.contains(name.as_str()) && value_of(name).is_some());
    names
}

fn known(command: &Command) -> BTreeSet<&str> {
    let own = command.get_arguments().filter_map(variable_of);
    own.chain(command.get_subcommands().flat_map(known)).collect()
}

fn variable_of(flag: &Arg) -> Option<&str> {
    flag.get_env()?.to_str()
}

fn value_of(variable: &str) -> Option<OsString> {
    let given = env::var_os(variable)?;
    match given.to_str().map(typed::tidy) {
        Some("") => None,
        Some(tidied) if !TAKEN_AS_GIVEN.contains(&variable) => Some(tidied.into()),
        _ => Some(given),
    }
}
