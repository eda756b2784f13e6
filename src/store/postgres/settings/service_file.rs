//! libpq's service file, in which each `[name]` heads some options.

use std::{env, path::PathBuf};

use super::{Pairs, Setting, file_at_home, options, read_text};

/// Where Debian's libpq looks for the file that all users share, unless `PGSYSCONFDIR` says.
const SHARED_FOLDER: &str = "/etc/postgresql-common";

/// A service's options, from the user's file or else from the shared one.
pub fn read(service: &Setting, file: Option<&Setting>) -> Result<Pairs, String> {
    let users = file.map(Setting::path).or_else(|| file_at_home(".pg_service.conf"));
    let shared_folder = env::var_os("PGSYSCONFDIR").filter(|folder| !folder.is_empty());
    let shared_folder = PathBuf::from(shared_folder.unwrap_or(SHARED_FOLDER.into()));
    let shared = Some(shared_folder.join("pg_service.conf")).filter(|file| file.exists());
    for file in users.into_iter().chain(shared) {
        let text = read_text(&file)
            .map_err(|error| format!("cannot read the file for {service}: {error}"))?;
        if let Some(pairs) = section(&text, &service.text())? {
            return Ok(pairs);
        }
    }
    Err(format!("{service} names a service that no service file has"))
}

/// The options under one heading, if the text has that heading.
fn section(text: &str, service: &str) -> Result<Option<Pairs>, String> {
    let heading = format!("[{service}]");
    let mut lines = (1..).zip(text.lines().map(str::trim));
    if !lines.any(|(_, line)| line.starts_with(&heading)) {
        return Ok(None);
    }
    let mut pairs = Pairs::new();
    for (number, line) in lines.take_while(|(_, line)| !line.starts_with('[')) {
        if line.is_empty() || line.starts_with('#') {
            continue;
        }
        let problem = |problem: &str| format!("line {number} of the service file {problem}");
        let (name, value) = line.split_once('=').ok_or_else(|| problem("has no `=`"))?;
        let option = options::find(name.trim_end())
            .ok_or_else(|| problem("has no option that libpq has"))?;
        if option.starts_with("service") {
            return Err(problem("names another service"));
        }
        if pairs.iter().any(|(earlier, _)| *earlier == option) {
            return Err(problem(&format!("sets {option} again")));
        }
        let value = if name.ends_with(' ') { value.trim_start() } else { value };
        pairs.push((option, value.into()));
    }
    Ok(Some(pairs))
}
