//! The language that a caller wants refusals in.

use http::{HeaderMap, HeaderValue, header::ACCEPT_LANGUAGE};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Spanish,
}

impl Language {
    pub fn of(headers: &HeaderMap) -> Self {
        Self::of_header(headers.get(ACCEPT_LANGUAGE))
    }

    pub fn of_header(accept_language: Option<&HeaderValue>) -> Self {
        let header = accept_language.and_then(|header| header.to_str().ok());
        header.map_or(Self::English, Self::preferred)
    }

    /// Of the languages that we speak, the one with the highest weight, or else the first named.
    pub fn preferred(accept_language: &str) -> Self {
        let weighed = |range: &str| {
            let (tag, weight) = range.split_once(';').unwrap_or((range, "q=1"));
            let language = match tag.trim().split(['-', '_']).next()?.to_ascii_lowercase().as_str()
            {
                "en" => Self::English,
                "es" => Self::Spanish,
                _ => return None,
            };
            let weight: f32 = weight.split_once('=')?.1.trim().parse().ok()?;
            (weight > 0.0).then_some((language, weight))
        };
        let best =
            accept_language.rsplit(',').filter_map(weighed).max_by(|a, b| a.1.total_cmp(&b.1));
        best.map_or(Self::English, |(language, _)| language)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn follows_the_callers_order_of_preference() {
        for header in ["es", "ES-co", "es_MX", "es, en", "fr, es;q=0.5, en;q=0.4", "en;q=0.1,es"] {
            assert_eq!(Language::preferred(header), Language::Spanish, "{header}");
        }
        for header in ["", "*", "en-US,es", "en, es;q=0.9", "es;q=0", "est", "es;q=x"] {
            assert_eq!(Language::preferred(header), Language::English, "{header}");
        }
    }
}
