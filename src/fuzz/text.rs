//! The parsers of what callers type. Each is held to a second, plainer statement of its format.

use std::collections::HashSet;

use crate::{
    api::{arguments, wire},
    game::{Code, Digits, Id, PlayerKey, RoomCode, Seat},
    limits,
    service::{Page, token},
    store::Cursor,
};

pub fn code(text: &str) {
    let digits: HashSet<_> = text.chars().filter(char::is_ascii_digit).collect();
    let parsed = text.parse::<Code>();
    assert_eq!(parsed.is_ok(), text.len() == 4 && digits.len() == 4);
    if let Ok(code) = parsed {
        assert_eq!(code.to_string(), text);
        assert!(code.score(code).solved());
    }
    let parsed = text.parse::<Digits>();
    let is_all_digits = text.bytes().all(|byte| byte.is_ascii_digit());
    assert_eq!(parsed.is_ok(), (3..=6).contains(&text.len()) && is_all_digits);
    if let Ok(code) = parsed {
        assert_eq!(code.to_string(), text);
        assert!(code.is_solved_by(code.score(code)));
    }
}

pub fn room_code(text: &str) {
    let parsed = RoomCode::parse(text);
    assert_eq!(RoomCode::parse(&format!(" {}-", text.to_ascii_lowercase())), parsed);
    if let Some(code) = parsed {
        let symbols: String = text.chars().filter(|c| c.is_alphanumeric()).collect();
        let clean = symbols.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        assert_eq!(code.as_str(), clean);
    }
    if let Some(&bytes) = text.as_bytes().first_chunk() {
        let minted = RoomCode::from_random(bytes);
        assert_eq!(RoomCode::parse(minted.as_str()), Some(minted));
    }
}

pub fn token(text: &str) {
    let is_plain = text.chars().all(|c| matches!(c, '0'..='9' | 'a'..='z' | 'A'..='Z' | '_' | '-'));
    assert_eq!(token::is_well_formed(text), is_plain && (32..=128).contains(&text.len()));
    if !token::is_well_formed(text) {
        return;
    }
    // No guest passes for the computer, nor for an account or a seat named after their token.
    let (guest, id) = (token::hash(text), Id::new(text).expect("a token is a valid id"));
    let [one, two] = Seat::BOTH.map(|seat| token::seat_hash(&id, seat));
    let keys = [guest.0, PlayerKey::COMPUTER.0, token::account_hash(&id).0, one.0, two.0];
    assert_eq!(HashSet::from(keys).len(), keys.len());
}

pub fn cursor(text: &str) {
    match arguments::cursor(text) {
        Ok(Some(cursor)) => {
            assert!(cursor.position > 0);
            assert_eq!(Cursor::parse(&cursor.to_string()), Some(cursor));
        }
        Ok(None) => {
            let is_the_start = ["", wire::FIRST_CURSOR].contains(&text);
            assert!(is_the_start, "a bad cursor must not start from the beginning");
        }
        Err(_) => assert_ne!(text, ""),
    }
}

pub fn page_token(text: &str) {
    let size = text.as_bytes().first_chunk().map_or(0, |&bytes| u32::from_le_bytes(bytes));
    for token in [text, &format!("{}{text}", wire::PAGE_TOKEN_PREFIX)] {
        let Ok(query) = arguments::page(size, token) else { continue };
        assert!((1..=limits::PAGE_SIZE_MAX).contains(&query.size));
        assert_eq!(query.before.is_none(), token.is_empty());
        let (_, written) = wire::page(Page { rooms: Vec::new(), next: query.before });
        assert_eq!(
            arguments::page(size, &written).ok().map(|read| read.before),
            Some(query.before)
        );
    }
}
