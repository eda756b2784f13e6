//! A keyword string such as `host=db user = games password='it\'s long'`.

use super::{Pairs, begins_with_option, option_after};

pub fn parse(mut text: &str) -> Result<Pairs, String> {
    let mut pairs = Pairs::new();
    while !text.is_empty() {
        let Some((name, after_name)) = text.split_once('=') else {
            let previous = pairs.last().map_or("the start", |(option, _)| option);
            return Err(format!(
                "what follows {previous} has no `=`: quote a value that has spaces"
            ));
        };
        let option = option_after(&pairs, name.trim_end())?;
        let from_value = after_name.trim_start();
        // libpq would take the next option for this one's value, and so drop it.
        if from_value != after_name && begins_with_option(from_value) {
            return Err(format!("{option} has no value: write '' for an empty one"));
        }
        let (value, rest) =
            split_value(from_value).ok_or_else(|| format!("{option} lacks its closing quote"))?;
        pairs.push((option, value.into()));
        text = rest.trim_start();
    }
    Ok(pairs)
}

/// The value with which some text begins, and the text after it. `None` if a quote is left open.
fn split_value(text: &str) -> Option<(String, &str)> {
    let is_quoted = text.starts_with('\'');
    let mut characters = text[usize::from(is_quoted)..].chars();
    let mut value = String::new();
    loop {
        match characters.next() {
            None if is_quoted => return None,
            None => break,
            Some('\'') if is_quoted => break,
            Some(space) if space.is_whitespace() && !is_quoted => break,
            Some('\\') => value.extend(characters.next()),
            Some(character) => value.push(character),
        }
    }
    Some((value, characters.as_str()))
}
