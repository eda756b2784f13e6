//! Running a portable query on PostgreSQL, for many callers in one statement.

use std::sync::Arc;

use async_trait::async_trait;
use tokio::time::Instant;
use tokio_postgres::types::Type;

use super::{Address, Connection, DatabaseClock, parameters::Parameters};
use crate::{
    game::Time,
    store::engine::{Failure, Lane, Reader, Row, Value},
};

pub struct PostgresReader {
    connections: [Connection; Lane::ALL.len()],
    clock: Arc<DatabaseClock>,
}

impl PostgresReader {
    pub fn new(address: &Address, clock: Arc<DatabaseClock>) -> Self {
        Self { connections: Lane::ALL.map(|_| Connection::to(address)), clock }
    }

    /// Each list's rows, from one statement.
    async fn read_together(
        &self,
        lane: Lane,
        sql: &str,
        arguments: &[Vec<Value>],
    ) -> Result<Vec<Vec<Row>>, Failure> {
        let (statement, parameters) = for_each_list(sql, arguments);
        let found = self.connections[lane as usize].run_or_repeat(statement, parameters).await?;
        let mut answers = vec![Vec::new(); arguments.len()];
        for row in found {
            let place: i64 = row.get(0);
            let cells = (1..row.len()).map(|column| value(&row, column)).collect();
            answers[place as usize].push(Row(cells));
        }
        Ok(answers)
    }
}

#[async_trait]
impl Reader for PostgresReader {
    async fn read(
        &self,
        lane: Lane,
        sql: &'static str,
        arguments: Vec<Vec<Value>>,
    ) -> Vec<Result<Vec<Row>, Failure>> {
        match self.read_together(lane, sql, &arguments).await {
            Ok(answers) => answers.into_iter().map(Ok).collect(),
            // Only the reads that touch the damaged page may fail.
            Err(Failure::Damaged(_)) if arguments.len() > 1 => {
                let mut answers = Vec::new();
                for list in arguments {
                    answers.extend(self.read(lane, sql, vec![list]).await);
                }
                answers
            }
            Err(failure) => vec![Err(failure); arguments.len()],
        }
    }

    /// Reads the identity. The same statement reads the database's clock.
    async fn identity(&self) -> Result<String, Failure> {
        let sql = "SELECT picafija.identity(), picafija.now()".into();
        let connection = &self.connections[Lane::Status as usize];
        let asked = Instant::now();
        let rows = connection.run_or_repeat(sql, Parameters::default()).await?;
        self.clock.set(Time(rows[0].get(1)), asked);
        Ok(rows[0].get(0))
    }
}

/// A statement that runs `sql` for each list of arguments. Its first column is the list's place.
fn for_each_list(sql: &str, lists: &[Vec<Value>]) -> (String, Parameters) {
    let mut parameters = Parameters::default();
    let places: Vec<i64> = (0..lists.len() as i64).collect();
    let mut arrays = parameters.add(places, Type::INT8_ARRAY);
    let mut names = String::from("place");
    for column in 0..lists[0].len() {
        let array = parameters.add_column(lists.iter().map(|list| &list[column]));
        arrays += &format!(", {}", array.expect("no argument is null"));
        names += &format!(", argument_{}", column + 1);
    }
    let query = sql.replace('$', "argument_");
    // `OFFSET 0` keeps the query whole, so that it is one look-up for each list and never a scan.
    let statement = format!(
        "SELECT place, answer.* FROM unnest({arrays}) AS asked ({names}),
         LATERAL (({query}) OFFSET 0) AS answer"
    );
    (statement, parameters)
}

fn value(row: &tokio_postgres::Row, column: usize) -> Value {
    match *row.columns()[column].type_() {
        Type::BOOL => row.get::<_, Option<bool>>(column).into(),
        Type::INT8 => row.get::<_, Option<i64>>(column).into(),
        Type::TEXT => row.get::<_, Option<&str>>(column).into(),
        _ => row.get::<_, Option<Vec<u8>>>(column).into(),
    }
}
