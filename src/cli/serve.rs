//! `picafija serve`.

use std::{
    io::{self, Write},
    net::SocketAddr,
    path,
    pin::pin,
    thread,
};

use tokio::net::{TcpListener, TcpSocket};

use super::{Failure, flags::Flags, logs, signals, standard_error};

pub async fn serve(flags: &Flags) -> Result<(), Failure> {
    logs::start(&flags.logs);
    let mut stop = pin!(signals::stop_requested()?);
    // The ports come first, so that a server that cannot listen leaves no database behind.
    let listener = listen(flags.listen, "--listen")?;
    let metrics =
        flags.metrics_listen.map(|address| listen(address, "--metrics-listen")).transpose()?;
    let mut server = tokio::select! {
        opened = flags.builder()?.open() => opened?,
        // An upgrade of the stored format may take minutes, and the next start takes it up again.
        () = &mut stop => return Ok(()),
    };

    let mut greeting = greeting(listener.local_addr()?, flags)?;
    if let Some(metrics) = metrics {
        greeting += &format!("; its metrics are at http://{}/metrics", metrics.local_addr()?);
        server = server.with_metrics(metrics).with_dropped_log_lines(standard_error::dropped_lines);
    }
    // A standard output that is closed or full is no reason not to serve.
    thread::spawn(move || writeln!(io::stdout(), "{greeting}"));
    server.serve(listener, stop).await;
    Ok(())
}

/// `TcpListener::bind` allows a backlog of only 128, and after a restart every player comes at once.
fn listen(address: SocketAddr, flag: &str) -> Result<TcpListener, String> {
    let listen = || {
        let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
        socket.set_reuseaddr(cfg!(unix))?;
        socket.bind(address)?;
        socket.listen(4096)
    };
    listen().map_err(|error| {
        format!("cannot listen on {address}: {error}; choose another address with {flag}")
    })
}

fn greeting(address: SocketAddr, flags: &Flags) -> io::Result<String> {
    let scheme = if flags.tls_cert.is_some() { "https" } else { "http" };
    let url = match address.ip().is_unspecified() {
        true => format!("{scheme}://localhost:{} (listening on {address})", address.port()),
        false => format!("{scheme}://{address}"),
    };
    let place = match flags.database.path.to_str() {
        Some(":memory:") => "memory only".into(),
        Some(url) if url.contains("://") || url.contains("password=") => "PostgreSQL".into(),
        _ => path::absolute(&flags.database.path)?.display().to_string(),
    };
    Ok(format!("picafija is serving {url} and keeps its matches in {place}"))
}
