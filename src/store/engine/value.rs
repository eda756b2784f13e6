//! The values in a table's cells, and the domain's types to and from them.

use std::time::Duration;

use crate::{
    game::{ClockLength, Id, Name, PlayerKey, RoomCode, Time, Variant},
    store::{Result, StoreError, codes},
};

/// What one cell holds.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Null,
    Bool(bool),
    Integer(i64),
    Text(String),
    Bytes(Vec<u8>),
}

/// One row of a query's answer. It has no `Debug`, since it may hold a secret.
#[derive(Clone)]
pub struct Row(pub Vec<Value>);

impl Row {
    /// The cell in a column. One of the wrong type or range is damage.
    pub fn get<'a, T: FromValue<'a>>(&'a self, column: usize) -> Result<T> {
        let unreadable = || StoreError::Damaged("one of its rows is unreadable".into());
        T::from_value(&self.0[column]).ok_or_else(unreadable)
    }
}

/// A type that a cell can be read as.
pub trait FromValue<'a>: Sized {
    fn from_value(value: &'a Value) -> Option<Self>;
}

impl<'a, T: FromValue<'a>> FromValue<'a> for Option<T> {
    fn from_value(value: &'a Value) -> Option<Self> {
        match value {
            Value::Null => Some(None),
            value => T::from_value(value).map(Some),
        }
    }
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(value: Option<T>) -> Self {
        value.map_or(Self::Null, Into::into)
    }
}

/// SQLite has no booleans, and gives back 0 or 1.
impl FromValue<'_> for bool {
    fn from_value(value: &Value) -> Option<Self> {
        match *value {
            Value::Bool(flag) => Some(flag),
            Value::Integer(number @ 0..=1) => Some(number == 1),
            _ => None,
        }
    }
}

impl From<bool> for Value {
    fn from(flag: bool) -> Self {
        Self::Bool(flag)
    }
}

impl FromValue<'_> for i64 {
    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Integer(number) = *value { Some(number) } else { None }
    }
}

impl From<i64> for Value {
    fn from(number: i64) -> Self {
        Self::Integer(number)
    }
}

impl FromValue<'_> for u32 {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value)?.try_into().ok()
    }
}

impl From<u32> for Value {
    fn from(number: u32) -> Self {
        Self::Integer(number.into())
    }
}

impl FromValue<'_> for i32 {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value)?.try_into().ok()
    }
}

impl From<i32> for Value {
    fn from(number: i32) -> Self {
        Self::Integer(number.into())
    }
}

impl<'a> FromValue<'a> for &'a str {
    fn from_value(value: &'a Value) -> Option<Self> {
        if let Value::Text(text) = value { Some(text) } else { None }
    }
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl<'a> FromValue<'a> for &'a [u8] {
    fn from_value(value: &'a Value) -> Option<Self> {
        if let Value::Bytes(bytes) = value { Some(bytes) } else { None }
    }
}

impl From<Vec<u8>> for Value {
    fn from(bytes: Vec<u8>) -> Self {
        Self::Bytes(bytes)
    }
}

impl FromValue<'_> for Time {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value).map(Self)
    }
}

impl From<Variant> for Value {
    fn from(variant: Variant) -> Self {
        codes::encode_variant(variant).into()
    }
}

impl From<Time> for Value {
    fn from(time: Time) -> Self {
        Self::Integer(time.0)
    }
}

impl FromValue<'_> for Duration {
    fn from_value(value: &Value) -> Option<Self> {
        i64::from_value(value)?.try_into().ok().map(Self::from_millis)
    }
}

impl From<Duration> for Value {
    fn from(duration: Duration) -> Self {
        (Time::EPOCH + duration).into()
    }
}

impl FromValue<'_> for RoomCode {
    fn from_value(value: &Value) -> Option<Self> {
        <&str>::from_value(value).and_then(Self::parse)
    }
}

impl From<RoomCode> for Value {
    fn from(code: RoomCode) -> Self {
        code.as_str().into()
    }
}

impl FromValue<'_> for PlayerKey {
    fn from_value(value: &Value) -> Option<Self> {
        <&[u8]>::from_value(value)?.try_into().ok().map(Self)
    }
}

impl From<PlayerKey> for Value {
    fn from(player: PlayerKey) -> Self {
        Self::Bytes(player.0.into())
    }
}

impl FromValue<'_> for Name {
    fn from_value(value: &Value) -> Option<Self> {
        <&str>::from_value(value).map(Self::cleaned)
    }
}

impl FromValue<'_> for Id {
    fn from_value(value: &Value) -> Option<Self> {
        <&str>::from_value(value).map(|id| Self::from_stored(id.into()))
    }
}

impl FromValue<'_> for Variant {
    fn from_value(value: &Value) -> Option<Self> {
        codes::decode_variant(u32::from_value(value)?)
    }
}

impl FromValue<'_> for ClockLength {
    fn from_value(value: &Value) -> Option<Self> {
        u32::from_value(value).map(Self::from_stored)
    }
}
