//! Running a portable query on SQLite.

use rusqlite::{Connection, params_from_iter, types::ValueRef};

use crate::store::engine::{Failure, Row, Value};

/// Runs the query once for each list of arguments. A damaged page fails only those that touch it.
pub fn read_each(
    connection: &Connection,
    sql: &str,
    arguments: &[Vec<Value>],
) -> Vec<Result<Vec<Row>, Failure>> {
    // A file has no schema to name, and its arguments are `?1`.
    let sql = sql.replace("picafija.", "").replace('$', "?");
    arguments.iter().map(|arguments| Ok(read(connection, &sql, arguments)?)).collect()
}

fn read(connection: &Connection, sql: &str, arguments: &[Value]) -> rusqlite::Result<Vec<Row>> {
    let mut statement = connection.prepare_cached(sql)?;
    let columns = statement.column_count();
    let to_row = |row: &rusqlite::Row| {
        Ok(Row((0..columns).map(|column| value(row.get_ref_unwrap(column))).collect()))
    };
    statement.query_map(params_from_iter(arguments), to_row)?.collect()
}

/// No column holds a fraction or broken text, so those become bytes, which no reader of it expects.
fn value(cell: ValueRef<'_>) -> Value {
    match cell {
        ValueRef::Null => Value::Null,
        ValueRef::Integer(number) => Value::Integer(number),
        ValueRef::Real(number) => Value::Bytes(number.to_be_bytes().into()),
        ValueRef::Text(text) => {
            str::from_utf8(text).map_or_else(|_| Value::Bytes(text.into()), Value::from)
        }
        ValueRef::Blob(bytes) => Value::Bytes(bytes.into()),
    }
}
