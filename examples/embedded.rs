//! Two servers in one process, each from a builder: `cargo run --example embedded`.

use std::{error::Error, time::Duration};

use picafija::Server;
use tokio::{net::TcpListener, signal::ctrl_c};

#[tokio::main]
async fn main() -> Result<(), Box<dyn Error>> {
    let casual = Server::builder().database("casual.db").open().await?;
    let practice =
        Server::builder().database(":memory:").computer_delay(Duration::ZERO).open().await?;
    tokio::try_join!(serve("casual", casual), serve("practice", practice))?;
    Ok(())
}

async fn serve(name: &str, server: Server) -> std::io::Result<()> {
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("{name} is at http://{}", listener.local_addr()?);
    server.serve(listener, async { _ = ctrl_c().await }).await;
    Ok(())
}
