//! A minute of the spectators' frames, for data/web/replay.js.

use axum::extract::{Path, State};
use axum::http::header;
use axum::response::IntoResponse;
use axum::routing::get;
use axum::{Extension, Json, Router};
use touchline_text::t;

use crate::club::Role;
use crate::engine::{Frame, PlayerFrame};
use crate::formats::Recording;
use crate::server::Shared;
use crate::server::error::{Error, Result};
use crate::server::limits::Address;
use crate::server::store::matches;

/// The script glides between frames, so it needs only one tick in this many.
const STEP: usize = 2;

pub fn routes() -> Router<Shared> {
    Router::new().route("/matches/{id}/minutes/{minute}", get(minute))
}

async fn minute(
    State(server): State<Shared>,
    Extension(address): Extension<Address>,
    Path((id, minute)): Path<(String, usize)>,
) -> Result<impl IntoResponse> {
    server.rates.large_requests.count(&address)?;
    let frames = server.read(move |db| {
        let ticks = Recording::minute_from_bytes(&matches::recording(db, None, &id)?, minute)
            .ok_or_else(|| Error::not_found(t!("server-no-minute")))?;
        Ok(Vec::from_iter(ticks.iter().step_by(STEP).map(|tick| numbers(&tick.frame))))
    });
    Ok(([(header::CACHE_CONTROL, "private, max-age=86400")], Json(frames.await?)))
}

/// The clock's seconds, the score, and the ball's x, y and height; then each player's code, x and y. Lengths are
/// decimetres. A code is his number, with 100 more for a keeper and 200 more for the away side.
fn numbers(frame: &Frame) -> Vec<i32> {
    let tenths = |metres: f32| (10.0 * metres).round() as i32;
    let player = |him: &PlayerFrame| {
        [
            i32::from(him.number) + 100 * i32::from(him.role == Role::Goalkeeper) + 200 * him.side as i32,
            tenths(him.x),
            tenths(him.y),
        ]
    };
    let (ball, [home, away]) = (frame.ball, frame.score.map(i32::from));
    let head = [frame.clock.seconds() as i32, home, away, tenths(ball.x), tenths(ball.y), tenths(ball.z)];
    head.into_iter().chain(frame.players().iter().flat_map(player)).collect()
}
