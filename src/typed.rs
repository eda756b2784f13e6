//! Settings as people really give them.

/// A setting without the spaces, the line end or the pair of quotes that it came in.
///
/// A secret that is read from a file often ends in a newline, and `docker --env-file` keeps quotes.
pub fn tidy(text: &str) -> &str {
    let text = text.trim();
    let inside = |quote: char| {
        text.strip_prefix(quote)?.strip_suffix(quote).filter(|inside| !inside.contains(quote))
    };
    inside('"').or_else(|| inside('\'')).map_or(text, str::trim)
}
