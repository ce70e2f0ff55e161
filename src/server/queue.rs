//! Slow work that a request sets off, kept from crowding out the rest.

use std::sync::Arc;

use tokio::sync::Semaphore;
use touchline_text::{Language, t};

use super::error::{Error, Result};

/// So many pieces of work run at once, so many more wait their turn, and any others are refused.
pub struct Queue {
    running: Arc<Semaphore>,
    admitted: Arc<Semaphore>,
}

impl Queue {
    pub fn new(running: usize, waiting: usize) -> Self {
        Self { running: Arc::new(Semaphore::new(running)), admitted: Arc::new(Semaphore::new(running + waiting)) }
    }

    /// In the language of the request.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce() -> Result<T> + Send + 'static) -> Result<T> {
        let busy = |_| Error { retry_after: Some(2), ..Error::too_many(t!("server-busy")) };
        let admitted = Arc::clone(&self.admitted).try_acquire_owned().map_err(busy)?;
        let running = Arc::clone(&self.running).acquire_owned().await.map_err(Error::internal)?;
        let language = Language::current();
        // The work goes on if its client leaves, so it holds the permits itself.
        let work = move || (language.scope(work), drop((admitted, running))).0;
        tokio::task::spawn_blocking(work).await.map_err(Error::internal)?
    }
}
