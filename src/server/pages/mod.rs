//! The web pages. They are made on the server, and all but the replay work without JavaScript.

mod account;
mod challenges;
mod competitions;
mod home;
mod ladder;
mod layout;
mod match_page;
mod parts;
mod replay;
mod session;
mod teams;

use axum::Router;
use axum::http::header;
use axum::routing::get;
use tower_http::csrf::CsrfLayer;

pub use self::layout::error_page;
use super::Shared;

const FILES: [(&str, &str, &[u8]); 4] = [
    ("/style.css", "text/css; charset=utf-8", include_bytes!("../../../data/web/style.css")),
    ("/site.js", "text/javascript; charset=utf-8", include_bytes!("../../../data/web/site.js")),
    ("/replay.js", "text/javascript; charset=utf-8", include_bytes!("../../../data/web/replay.js")),
    ("/icon.svg", "image/svg+xml", include_bytes!("../../../packaging/touchline.svg")),
];

pub fn routes() -> Router<Shared> {
    let pages = [
        home::routes(),
        account::routes(),
        teams::routes(),
        challenges::routes(),
        ladder::routes(),
        competitions::routes(),
        match_page::routes(),
        replay::routes(),
    ];
    // It refuses any form that a browser says is from another site. Those of a signed-in user also carry a token.
    let pages = pages.into_iter().fold(Router::new(), Router::merge).route_layer(CsrfLayer::new());
    FILES.into_iter().fold(pages, |router, (path, kind, bytes)| {
        router.route(
            path,
            get(async move || ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, "max-age=600")], bytes)),
        )
    })
}
