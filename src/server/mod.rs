//! Online play: a JSON API and web pages over one SQLite database, and the threads that play the matches.

mod accounts;
pub mod admin;
mod api;
mod commentary;
mod connections;
mod error;
mod language;
mod limits;
mod middleware;
mod pages;
mod play;
mod queue;
mod scheduler;
mod secrets;
mod store;
mod teams;

use std::net::TcpListener;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::Router;
use axum::extract::DefaultBodyLimit;
use axum::http::StatusCode;
use axum::routing::get;
use rusqlite::Connection;
use touchline_text::Language;
use tower_http::catch_panic::CatchPanicLayer;
use tower_http::timeout::TimeoutLayer;

pub use self::error::Error;
use self::error::Result;
use self::limits::Rates;
use self::queue::Queue;
use self::scheduler::Scheduler;
use self::store::Database;
use self::store::accounts::User;

/// Between sweeps for what has expired.
const SWEEP: Duration = Duration::from_secs(60);

pub struct Server {
    database: Arc<Database>,
    invite: Option<String>,
    behind_proxy: bool,
    rates: Rates,
    reads: Queue,
    writes: Queue,
    passwords: Queue,
    /// Reading uploads, and playing a match again.
    large_work: Queue,
    scheduler: Scheduler,
}

type Shared = Arc<Server>;

impl Server {
    /// It makes the folder and its database if they are not there.
    pub fn open(folder: &Path, invite: Option<String>, behind_proxy: bool) -> Result<Self> {
        Ok(Self {
            database: Arc::new(Database::open(folder)?),
            invite,
            behind_proxy,
            rates: Rates::default(),
            reads: Queue::new(store::READERS, limits::CONNECTIONS),
            writes: Queue::new(1, limits::CONNECTIONS),
            passwords: Queue::new((cores() / 2).clamp(1, 4), 64),
            large_work: Queue::new(1, 32),
            scheduler: Scheduler::default(),
        })
    }

    /// Until SIGTERM or Ctrl-C. `ready` is called once those would stop it cleanly.
    pub fn run(self, listener: TcpListener, ready: impl FnOnce()) -> Result<()> {
        self.run_until(listener, || stop_signal().inspect(|_| ready()))
    }

    /// `stop` is called inside the runtime, just before the first request is taken.
    pub(crate) fn run_until<F: Future<Output = ()>>(
        self,
        listener: TcpListener,
        stop: impl FnOnce() -> Result<F>,
    ) -> Result<()> {
        let server = Arc::new(self);
        let runtime = tokio::runtime::Builder::new_multi_thread().enable_all().build()?;
        thread::scope(|scope| {
            let served = runtime.block_on(async {
                for nth in 0..cores() {
                    let work = || Language::english().scope(|| server.scheduler.work(&server.database));
                    thread::Builder::new().name(format!("matches-{nth}")).spawn_scoped(scope, work)?;
                }
                listener.set_nonblocking(true)?;
                let listener = tokio::net::TcpListener::from_std(listener)?;
                tokio::spawn(language::scope(Language::english(), Arc::clone(&server).sweep()));
                connections::serve(listener, router(&server), stop()?).await;
                Ok(())
            });
            server.scheduler.stop();
            served
        })
        .inspect(|()| tracing::info!("stopped"))
    }

    async fn read<T: Send + 'static>(&self, work: impl FnOnce(&Connection) -> Result<T> + Send + 'static) -> Result<T> {
        let database = Arc::clone(&self.database);
        self.reads.run(move || database.read(work)).await
    }

    /// All of it is stored, or none.
    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Connection) -> Result<T> + Send + 'static,
    ) -> Result<T> {
        let database = Arc::clone(&self.database);
        self.writes.run(move || database.write(work)).await.inspect(|_| self.scheduler.wake())
    }

    /// The second to reveal waits for the full recording to be made, while the engine is still the same.
    async fn reveal(&self, user: User, id: String) -> Result<()> {
        let database = Arc::clone(&self.database);
        let work = move || {
            let record = database.write(|db| store::matches::reveal(db, &user, &id))?;
            let full = record.map(|record| play::play_again(&record)).transpose()?;
            full.map_or(Ok(()), |bytes| database.write(|db| store::matches::keep_full_recording(db, &id, &bytes)))
        };
        self.large_work.run(work).await
    }

    async fn sweep(self: Shared) {
        loop {
            self.rates.forget_the_idle();
            if let Err(error) = self.write(store::drop_what_has_expired).await {
                tracing::error!(cause = ?error.with_its_cause(), "cannot drop what has expired");
            }
            tokio::time::sleep(SWEEP).await;
        }
    }
}

fn router(server: &Shared) -> Router {
    let routes = Router::new().route("/health", get(api::health)).merge(api::routes()).merge(pages::routes());
    routes
        .layer(DefaultBodyLimit::max(limits::BODY_BYTES))
        .layer(CatchPanicLayer::new())
        .layer(TimeoutLayer::with_status_code(StatusCode::REQUEST_TIMEOUT, limits::REQUEST_TIME))
        .layer(axum::middleware::from_fn_with_state(Arc::clone(server), middleware::around))
        .layer(axum::middleware::from_fn(language::around))
        .with_state(Arc::clone(server))
}

fn cores() -> usize {
    thread::available_parallelism().map_or(1, std::num::NonZero::get)
}

#[cfg(unix)]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut terminate, mut interrupt) = (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    Ok(async move {
        tokio::select! {
            _ = terminate.recv() => {}
            _ = interrupt.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> Result<impl Future<Output = ()>> {
    Ok(async { drop(tokio::signal::ctrl_c().await) })
}
