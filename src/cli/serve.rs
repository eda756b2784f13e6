//! `picafija serve`.

use std::{
    io::{self, Write},
    net::SocketAddr,
    pin::pin,
    thread,
    time::Duration,
};

use clap::CommandFactory;
use tokio::{
    net::{TcpListener, TcpSocket},
    time::sleep,
};

use super::{
    Arguments, Failure,
    flags::Flags,
    logs,
    signals::{self, Hangups},
    standard_error, variables,
};

/// How often freed memory is returned to the system.
const GIVING_BACK_PERIOD: Duration = Duration::from_secs(5);

pub async fn serve(flags: &Flags) -> Result<(), Failure> {
    #[cfg(feature = "otel")]
    if let Some(exporter) = super::traces::Exporter::start()? {
        logs::start_beside(&flags.operations.logs, Some(exporter.layer()));
        let served = serve_until_stopped(flags).await;
        exporter.stop().await;
        return served;
    }
    logs::start(&flags.operations.logs);
    serve_until_stopped(flags).await
}

async fn serve_until_stopped(flags: &Flags) -> Result<(), Failure> {
    let mut stop = pin!(signals::stop_requested()?);
    let mut hangups = Hangups::new()?;
    // The ports come first, so that a server that cannot listen leaves no database behind.
    let listener = listen(flags.listen, "listen")?;
    let metrics = flags.operations.metrics_listen;
    let metrics = metrics.map(|address| listen(address, "metrics-listen")).transpose()?;
    let console = flags.operations.console_listen;
    let console = console.map(|address| listen(address, "console-listen")).transpose()?;
    let mut server = tokio::select! {
        opened = flags.builder()?.open_on(&listener, metrics.as_ref()) => opened?,
        // An upgrade of the stored format may take minutes, and the next start takes it up again.
        () = &mut stop => return Ok(()),
    };
    if let Some(age) = flags.operations.keep_ended {
        tracing::info!(seconds = age.as_secs(), "each match is deleted this long after its end");
    }
    for variable in variables::unknown(&Arguments::command()) {
        tracing::warn!(variable, "no flag has this variable, so it does nothing");
    }

    let (url, database) = (url_of(&listener, flags)?, server.database());
    let mut greeting = format!("picafija is serving {url} and keeps its matches in {database}");
    if let Some(console) = console {
        greeting += &format!("; its console is at {}", url_of(&console, flags)?);
        server = server.with_console(console);
    }
    if let Some(metrics) = metrics {
        greeting += &format!("; its metrics are at http://{}/metrics", metrics.local_addr()?);
        server = server.with_metrics(metrics).with_dropped_log_lines(standard_error::dropped_lines);
    }
    // A standard output that is closed or full is no reason not to serve.
    thread::spawn(move || writeln!(io::stdout(), "{greeting}"));

    let reloader = server.reloader();
    tokio::spawn(async move {
        loop {
            hangups.next().await;
            reloader.reload().await;
        }
    });
    tokio::spawn(give_back_memory());
    server.serve(listener, stop).await;
    Ok(())
}

/// Returns freed memory to the system. The allocator does so by itself only while it is in use, so a
/// server would otherwise keep all that it had when its crowd left.
async fn give_back_memory() {
    loop {
        sleep(GIVING_BACK_PERIOD).await;
        mimalloc::collect(false);
    }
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
        let flag = variables::both_names(flag);
        format!("cannot listen on {address}: {error}; choose another address with {flag}")
    })
}

/// Where a browser finds a listener.
fn url_of(listener: &TcpListener, flags: &Flags) -> io::Result<String> {
    let scheme = if flags.operations.tls_cert.is_some() { "https" } else { "http" };
    let address = listener.local_addr()?;
    Ok(match address.ip().is_unspecified() {
        true => format!("{scheme}://localhost:{} (listening on {address})", address.port()),
        false => format!("{scheme}://{address}"),
    })
}
