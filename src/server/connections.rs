//! Accepting connections, so that slow or idle ones cannot keep anybody else out.

use std::collections::{BTreeMap, VecDeque};
use std::time::Duration;

use axum::{Extension, Router};
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpListener;
use tokio::task::AbortHandle;
use tower::Layer;

use super::limits::{self, Address};

/// For the requests that are under way when it is told to stop.
const GRACE: Duration = Duration::from_secs(5);
const HEADER_BYTES: usize = 64 << 10;

/// Until `stop` is ready.
pub async fn serve(listener: TcpListener, router: Router, stop: impl Future<Output = ()>) {
    let (graceful, mut open, mut http) = (GracefulShutdown::new(), Open::default(), http1::Builder::new());
    http.timer(TokioTimer::new()).header_read_timeout(limits::HEADER_TIME).max_buf_size(HEADER_BYTES);
    let mut stop = std::pin::pin!(stop);
    loop {
        let accepted = tokio::select! {
            accepted = listener.accept() => accepted,
            () = &mut stop => break,
        };
        match accepted {
            Ok((stream, peer)) => {
                stream.set_nodelay(true).ok();
                let address = Address::of(peer.ip());
                let service = TowerToHyperService::new(Extension(address).layer(router.clone()));
                let connection = graceful.watch(http.serve_connection(TokioIo::new(stream), service));
                open.add(address, tokio::spawn(connection).abort_handle());
            }
            // Most likely it has run out of files.
            Err(error) => {
                tracing::warn!(%error, "cannot accept a connection");
                open.close_one();
                tokio::time::sleep(Duration::from_millis(10)).await;
            }
        }
    }
    drop(listener);
    tokio::time::timeout(GRACE, graceful.shutdown()).await.ok();
}

/// Each address's connections, oldest first. Some may have ended.
#[derive(Default)]
struct Open {
    connections: BTreeMap<Address, VecDeque<AbortHandle>>,
    count: usize,
}

impl Open {
    fn add(&mut self, address: Address, connection: AbortHandle) {
        self.connections.entry(address).or_default().push_back(connection);
        self.count += 1;
        if self.count > limits::CONNECTIONS && self.forget_the_ended() > limits::CONNECTIONS {
            self.close_one();
        }
    }

    /// The oldest of whoever has the most.
    fn close_one(&mut self) {
        self.forget_the_ended();
        let most = self.connections.values_mut().max_by_key(|connections| connections.len());
        most.and_then(VecDeque::pop_front).inspect(|oldest| oldest.abort());
    }

    fn forget_the_ended(&mut self) -> usize {
        self.connections.values_mut().for_each(|connections| connections.retain(|it| !it.is_finished()));
        self.connections.retain(|_, connections| !connections.is_empty());
        self.count = self.connections.values().map(VecDeque::len).sum();
        self.count
    }
}
