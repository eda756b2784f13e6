//! A statement's parameters: for each column, an array with that column's value in many rows.

use std::sync::Arc;

use tokio_postgres::types::{ToSql, Type};

use crate::store::engine::Value;

/// Parameters with their types. With the types given, a statement takes one round trip and is not
/// kept in the session.
#[derive(Clone, Default)]
pub struct Parameters(Vec<(Arc<dyn ToSql + Send + Sync>, Type)>);

impl Parameters {
    /// Adds a parameter, and returns its placeholder.
    pub fn add(&mut self, value: impl ToSql + Send + Sync + 'static, kind: Type) -> String {
        self.0.push((Arc::new(value), kind));
        format!("${}", self.0.len())
    }

    /// Adds one column's values as an array, and returns its placeholder. `None` if all are null,
    /// since the array would then have no type.
    pub fn add_column<'a>(
        &mut self,
        column: impl Iterator<Item = &'a Value> + Clone,
    ) -> Option<String> {
        /// The values, which are all of one variant or null.
        macro_rules! array {
            ($variant:path) => {
                column
                    .map(|value| match value {
                        Value::Null => None,
                        $variant(inner) => Some(inner.clone()),
                        _ => panic!("a column has one type"),
                    })
                    .collect::<Vec<_>>()
            };
        }
        Some(match column.clone().find(|value| **value != Value::Null)? {
            Value::Null => unreachable!("it was passed over"),
            Value::Bool(_) => self.add(array!(Value::Bool), Type::BOOL_ARRAY),
            Value::Integer(_) => self.add(array!(Value::Integer), Type::INT8_ARRAY),
            Value::Text(_) => self.add(array!(Value::Text), Type::TEXT_ARRAY),
            Value::Bytes(_) => self.add(array!(Value::Bytes), Type::BYTEA_ARRAY),
        })
    }

    pub fn typed(&self) -> Vec<(&(dyn ToSql + Sync), Type)> {
        self.0.iter().map(|(value, kind)| (&**value as _, kind.clone())).collect()
    }
}
