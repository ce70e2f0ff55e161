//! One call to the server, on a thread of its own, so that no frame waits for the network.

use std::sync::mpsc::{self, Receiver, TryRecvError};

use touchline_text::t;

use crate::workflows::online::OnlineError;

pub struct Call<T>(Option<Receiver<Result<T, OnlineError>>>);

impl<T> Default for Call<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Call<T> {
    /// The answer to any earlier one is dropped.
    pub fn start(&mut self, ctx: &egui::Context, call: impl FnOnce() -> Result<T, OnlineError> + Send + 'static) {
        let ((sender, receiver), ctx) = (mpsc::channel(), ctx.clone());
        let work = move || sender.send(call()).map(|()| ctx.request_repaint()).ok();
        // If no thread starts, the channel says so by closing.
        std::thread::Builder::new().name("online".to_owned()).spawn(work).ok();
        self.0 = Some(receiver);
    }

    pub fn is_waiting(&self) -> bool {
        self.0.is_some()
    }

    /// Once, when it has come.
    pub fn answer(&mut self) -> Option<Result<T, OnlineError>> {
        let answer = match self.0.as_ref()?.try_recv() {
            Err(TryRecvError::Empty) => return None,
            received => received.unwrap_or(Err(OnlineError::Refused(t!("online-fault").to_owned()))),
        };
        self.0 = None;
        Some(answer)
    }
}
