//! libpq's password file, whose lines are `host:port:database:user:password`.

use super::{Setting, Settings, file_at_home, read_text};

/// The lines of the file, or none if there is no file.
#[derive(Default)]
pub struct PasswordFile(Vec<Line>);

struct Line {
    /// The host, port, database and user. `None` stands for any.
    pattern: [Option<String>; 4],
    password: String,
}

impl PasswordFile {
    /// A file that cannot be read is passed over, since the server may ask for no password.
    pub fn read(settings: &Settings) -> Self {
        let named = settings.get("passfile").map(Setting::path);
        let Some(file) = named.or_else(|| file_at_home(".pgpass")) else { return Self::default() };
        let text = read_text(&file).unwrap_or_else(|error| {
            tracing::warn!("cannot read PostgreSQL's password file: {error}");
            String::new()
        });
        let mut lines = Vec::new();
        for (number, line) in (1..).zip(text.lines()) {
            if line.trim().is_empty() || line.starts_with('#') {
                continue;
            }
            if line != line.trim() {
                tracing::warn!(
                    "line {number} of PostgreSQL's password file has a space at one end, which counts"
                );
            }
            match Line::parse(line) {
                Some(line) => lines.push(line),
                None => tracing::warn!("line {number} of PostgreSQL's password file lacks a field"),
            }
        }
        Self(lines)
    }

    /// The password on the first line that matches a host, a port, a database and a user.
    pub fn find(&self, wanted: [&str; 4]) -> Option<&str> {
        let matches = |line: &&Line| {
            let mut fields = line.pattern.iter().zip(wanted);
            fields.all(|(field, wanted)| field.as_deref().is_none_or(|field| field == wanted))
        };
        Some(&self.0.iter().find(matches)?.password)
    }
}

impl Line {
    fn parse(line: &str) -> Option<Self> {
        let mut fields = Vec::new();
        let mut field = String::new();
        let mut characters = line.chars();
        while let Some(character) = characters.next() {
            match character {
                '\\' => field.push(characters.next().unwrap_or('\\')),
                ':' => fields.push(std::mem::take(&mut field)),
                _ => field.push(character),
            }
        }
        fields.push(field);
        let [host, port, database, user, password] = fields.first_chunk()?.clone();
        let pattern = [host, port, database, user].map(|field| (field != "*").then_some(field));
        Some(Self { pattern, password })
    }
}
